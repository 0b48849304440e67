// Finds every way that the grammar has to read a sentence.

#ifndef FRONTENDS_BOXES_ENGLISH_SYNTAX_PARSE_H
#define FRONTENDS_BOXES_ENGLISH_SYNTAX_PARSE_H

#include "frontends/boxes/english/syntax/language.h"

typedef struct english_parses {
  VEC(const form *) forms;        // the cheapest that make sense
  size_t reached;                 // how many tokens some parse got past
  const english_token *senseless; // where the last phrase that made no sense starts, or NULL
} english_parses;

// Its depth counts against LIMIT_NESTING and its steps against LIMIT_EXPANSION.
english_parses english_parse(language *english, const english_sentence *sentence);

#endif

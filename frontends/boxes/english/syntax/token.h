// Cuts a statement into words, in two ways: as the grammar wants them, and as a player counts them.

#ifndef FRONTENDS_BOXES_ENGLISH_SYNTAX_TOKEN_H
#define FRONTENDS_BOXES_ENGLISH_SYNTAX_TOKEN_H

#include "base/vec.h"
#include "frontends/boxes/english/english.h"

typedef struct english_token {
  const char *text;      // in lower case
  size_t offset, length; // in the statement's text
  bool quoted;           // `text` is all that stood between quotation marks
  bool is_name;          // an islander's, such as "Will", and so no word of the grammar
  bool after_comma;      // or after a dash or a colon
} english_token;

typedef struct english_sentence {
  const english_statement *statement;
  VEC(english_token) tokens;
} english_sentence;

typedef VEC(const char *) english_words;

// Spells out contractions, parts words at hyphens and drops the final full stop. Punctuation that
// the grammar has no use for becomes a token that it will not know.
english_sentence english_tokenise(task *t, const english_statement *statement);

// What stands between spaces, in lower case and without the punctuation around it.
english_words english_split(task *t, const char *text);

bool english_is_letter(int32_t character);

// Where the token stands in the source; the whole statement if that cannot be told.
span english_locate(const english_statement *statement, const english_token *token);

#endif

// The lexer: from text to tokens, with comments dropped and continued lines joined.

#ifndef FRONTENDS_LANG_SYNTAX_TOKEN_H
#define FRONTENDS_LANG_SYNTAX_TOKEN_H

#include "base/number.h"

typedef enum token_kind {
  TOKEN_END,      // of the text
  TOKEN_LINE_END, // before a line that does not continue the one above
  TOKEN_NAME,     // keywords too
  TOKEN_NUMBER,
  TOKEN_STRING,
  TOKEN_SYMBOL,
} token_kind;

typedef struct token {
  token_kind kind;
  bool starts_line;
  size_t line;
  span where;
  const char *text; // a name, a string's contents, or a symbol in its usual spelling
  number number;
} token;

// The tokens of a stretch of text, up to and including TOKEN_END.
typedef enum lexing {
  LEX_LINES,      // statements
  LEX_EXPRESSION, // line ends are spaces
  LEX_JEXL,       // so too, and a backslash escapes only itself and the quote
} lexing;

const token *tokens_of(task *t, span text, lexing mode) NEVER_NULL;

// Whether it is that symbol or that name.
bool token_is(const token *candidate, const char *text);

#endif

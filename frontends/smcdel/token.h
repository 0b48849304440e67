// The words of an SMCDEL file.

#ifndef FRONTENDS_SMCDEL_TOKEN_H
#define FRONTENDS_SMCDEL_TOKEN_H

#include "base/task.h"

typedef struct smcdel_token {
  enum { WORD_END, WORD_NUMBER, WORD_NAME, WORD_KEY, WORD_STRAY } kind;
  const char *key; // of a keyword or a sign, the usual spelling; otherwise empty
  span where;
} smcdel_token;

// The first that starts at or after `offset`.
smcdel_token smcdel_token_at(const source *text, size_t offset);

#endif

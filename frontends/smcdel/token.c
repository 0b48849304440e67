// The longest token wins, and a keyword wins a tie with a name.

#include "frontends/smcdel/token.h"

#include "base/text.h"

#include <string.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// clang-format off
static const char *const keys[] = {
  "VARS", "LAW", "OBS", "VALID?", "TRUE?", "WHERE?", "Top", "Bot", "~", "&", "|", "->", "iff",
  "AND", "OR", "XOR", "ONEOF", "Forall", "Exists", "K", "Kw", "knows that", "knows whether",
  "comknow that", "comknow whether", "distknow that", "distknow whether",
  "(", ")", "[", "]", "{", "}", "<", ">", ",", ":", "!", "?",
};

static const struct { const char *spelling, *key; } synonyms[] = {
  {"¬", "~"}, {"not", "~"}, {"Not", "~"}, {"∧", "&"}, {"∨", "|"}, {"→", "->"}, {"ForAll", "Forall"},
};
// clang-format on

static const char *skip_blanks(const char *at) {
  for (;;)
    if (strncmp(at, "--", 2) == 0)
      at += strcspn(at, "\n");
    else if ((*at && strchr(" \t\n\f\v", *at)) || strncmp(at, "\u00a0", 2) == 0)
      text_next(&at);
    else
      return at;
}

// Makes the token this key, if its spelling stands there and is no shorter. Any blanks will do for
// the space in one.
static void offer(smcdel_token *found, const char *spelling, const char *key) {
  const char *start = found->where.source->text + found->where.offset, *at = start;
  for (; *spelling; spelling++) {
    const char *next = *spelling == ' ' ? skip_blanks(at) : at + (*at == *spelling);
    if (next == at)
      return;
    at = next;
  }
  if ((size_t)(at - start) >= found->where.length) {
    found->kind = WORD_KEY;
    found->key = key;
    found->where.length = (size_t)(at - start);
  }
}

smcdel_token smcdel_token_at(const source *text, size_t offset) {
  const char *start = skip_blanks(text->text + offset);
  smcdel_token found = {WORD_NUMBER, "", {text, (size_t)(start - text->text), 0}};
  size_t *length = &found.where.length;
  *length = strspn(start, DIGITS);
  if (*length)
    return found;
  found.kind = WORD_NAME;
  *length = strspn(start, LETTERS DIGITS);
  for (size_t i = 0; i < COUNT_OF(keys); i++)
    offer(&found, keys[i], keys[i]);
  for (size_t i = 0; i < COUNT_OF(synonyms); i++)
    offer(&found, synonyms[i].spelling, synonyms[i].key);
  if (*length)
    return found;
  const char *end = start;
  found.kind = text_next(&end) ? WORD_STRAY : WORD_END;
  *length = (size_t)(end - start);
  return found;
}

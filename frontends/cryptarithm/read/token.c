// Questions about tokens, and the tokens that the readers make for what a text only implies.

#include "frontends/cryptarithm/read/token.h"

#include <string.h>

bool crypt_is_one_of(const crypt_token *token, const char *words) {
  if (token->sign != SIGN_WORD)
    return false;
  const char *text = token->word->text;
  size_t length = strlen(text);
  for (const char *at = strstr(words, text); at; at = strstr(at + 1, text))
    if ((at == words || at[-1] == ' ') && (!at[length] || at[length] == ' '))
      return true;
  return false;
}

bool crypt_says(crypt_run run, size_t i, const char *words) {
  return i < run.count && crypt_is_one_of(&run.items[i], words);
}

bool crypt_has_sign(crypt_run run, crypt_sign least, crypt_sign greatest) {
  for (size_t i = 0; i < run.count; i++)
    if (run.items[i].sign >= least && run.items[i].sign <= greatest)
      return true;
  return false;
}

bool crypt_case_differs(const crypt_token *a, const crypt_token *b) {
  unsigned first = a->shape & SHAPE_LETTER;
  unsigned second = b->shape & SHAPE_LETTER;
  if (!first || !second || first == second)
    return false;

  // A lone capital is also how a word with an initial capital looks.
  const crypt_token *upper = first == SHAPE_UPPER ? a : b;
  return (first | second) != (SHAPE_UPPER | SHAPE_LOWER) || !(first & second & SHAPE_UPPER) ||
         upper->word->length > 1;
}

crypt_word *crypt_word_of(task *t, crypt_place *places, size_t length) {
  size_t bytes = 0;
  for (size_t i = 0; i < length; i++)
    bytes += strlen(places[i].text);
  char *text = task_alloc(t, bytes + 1, 1);
  char *end = text;
  for (size_t i = 0; i < length; i++)
    end = stpcpy(end, places[i].text);
  crypt_word *word = NEW(t, crypt_word);
  *word = (crypt_word){.text = text,
                       .places = places,
                       .length = length,
                       .where = span_join(places[0].where, places[length - 1].where)};
  return word;
}

crypt_place crypt_place_of(const char *text, span where) {
  int digit = *text >= '0' && *text <= '9' ? *text - '0' : -1;
  return (crypt_place){.text = text, .unknown = CRYPT_NONE, .digit = digit, .where = where};
}

crypt_token crypt_join_words(task *t, crypt_run words) {
  crypt_token joined = words.items[0];
  VEC(crypt_place) places = {0};
  joined.shape = 0;
  for (const crypt_token *token = words.items; token < words.items + words.count; token++) {
    joined.shape |= token->word ? token->shape : SHAPE_WILDCARD;
    if (!token->word)
      vec_push(t, &places, crypt_place_of("?", token->where));
    for (size_t i = 0; token->word && i < token->word->length; i++)
      vec_push(t, &places, token->word->places[i]);
    joined.end = token->end;
  }
  joined.sign = SIGN_WORD;
  joined.word = crypt_word_of(t, places.items, places.count);
  joined.where = joined.word->where;
  return joined;
}

crypt_token crypt_sign_token(crypt_sign sign, span where) {
  return (crypt_token){.sign = sign, .where = where};
}

crypt_token crypt_number_token(task *t, int value, span where) {
  crypt_word *word = crypt_constant_word(t, number_of(value), 10, where);
  return (crypt_token){.sign = SIGN_WORD, .shape = SHAPE_DIGIT, .word = word, .where = where};
}

crypt_token crypt_spelt_token(task *t, char c, span where) {
  static const char signs[] = "+-*/q%^=#<[>]!()"; // from SIGN_PLUS on
  if (c >= '0' && c <= '9')
    return crypt_number_token(t, c - '0', where);
  return crypt_sign_token((crypt_sign)(SIGN_PLUS + (strchr(signs, c) - signs)), where);
}

crypt_token crypt_piece_token(task *t, const crypt_word *whole, size_t first, size_t length) {
  crypt_word *piece = crypt_word_of(t, whole->places + first, length);
  return (crypt_token){.sign = SIGN_WORD, .word = piece, .where = piece->where};
}

crypt_token crypt_part_token(task *t, const crypt_word *whole, size_t first, size_t length) {
  crypt_token part = crypt_piece_token(t, whole, first, length);
  part.word->stacked = part.word->part = true;
  return part;
}

void crypt_add_operand(task *t, crypt_tokens *out, crypt_run operand) {
  if (operand.count > 1)
    vec_push(t, out, crypt_sign_token(SIGN_OPEN, operand.items->where));
  for (size_t i = 0; i < operand.count; i++)
    vec_push(t, out, operand.items[i]);
  if (operand.count > 1)
    vec_push(t, out, crypt_sign_token(SIGN_CLOSE, vec_last(out).where));
}

// Questions about tokens, and the tokens that the readers make for what a text only implies.

#include "frontends/cryptarithm/read/token.h"

#include <string.h>

bool crypt_listed(const char *word, const char *list) {
  size_t length = strlen(word);
  for (const char *at = length ? strstr(list, word) : NULL; at; at = strstr(at + 1, word))
    if ((at == list || at[-1] == ' ') && (!at[length] || at[length] == ' '))
      return true;
  return false;
}

bool crypt_is_one_of(const crypt_token *token, const char *words) {
  return token->sign == SIGN_WORD && crypt_listed(token->word->text, words);
}

size_t crypt_find_sign(crypt_run run, size_t from, crypt_sign sign) {
  while (from < run.count && run.items[from].sign != sign)
    from++;
  return from;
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

bool crypt_is_query(const crypt_place *place) {
  static const char *const marks[] = {"?", "？", "❓", "❔"};
  for (size_t i = 0; i < COUNT_OF(marks); i++)
    if (!strncmp(place->where.source->text + place->where.offset, marks[i], strlen(marks[i])))
      return true;
  return false;
}

crypt_token crypt_join_words(task *t, crypt_run words) {
  crypt_token joined = words.items[0];
  size_t length = 0;
  for (size_t i = 0; i < words.count; i++)
    length += words.items[i].word ? words.items[i].word->length : 1;
  crypt_place *places = NEW_ARRAY(t, crypt_place, length), *next = places;
  joined.shape = 0;
  for (const crypt_token *token = words.items; token < vec_end(&words); token++) {
    joined.shape |= token->word ? token->shape : SHAPE_WILDCARD;
    if (!token->word)
      *next++ = crypt_place_of("?", token->where);
    for (size_t i = 0; token->word && i < token->word->length; i++)
      *next++ = token->word->places[i];
    joined.end = token->end;
  }
  joined.sign = SIGN_WORD;
  joined.word = crypt_word_of(t, places, length);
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

crypt_token crypt_piece_token(task *t, const crypt_word *whole, size_t first, size_t length) {
  crypt_word *piece = crypt_word_of(t, whole->places + first, length);
  return (crypt_token){.sign = SIGN_WORD, .word = piece, .where = piece->where};
}

crypt_token crypt_part_token(task *t, const crypt_word *whole, size_t first, size_t length) {
  crypt_token part = crypt_piece_token(t, whole, first, length);
  part.word->stacked = part.word->part = true;
  return part;
}

void crypt_append(task *t, crypt_tokens *out, crypt_run run) {
  vec_reserve(t, out, run.count);
  for (size_t i = 0; i < run.count; i++)
    out->items[out->count++] = run.items[i];
}

crypt_run crypt_run_of(task *t, crypt_token token) {
  return (crypt_run){task_copy(t, &token, 1, sizeof token), 1};
}

crypt_run crypt_fill(task *t, const char *shape, const crypt_run *operands, span where) {
  static const crypt_sign signs[] = {
      ['+'] = SIGN_PLUS,  ['-'] = SIGN_MINUS,     ['*'] = SIGN_TIMES,   ['/'] = SIGN_DIVIDE,
      ['^'] = SIGN_POWER, ['%'] = SIGN_REMAINDER, ['='] = SIGN_EQUAL,   ['#'] = SIGN_UNEQUAL,
      ['<'] = SIGN_LESS,  ['>'] = SIGN_GREATER,   ['['] = SIGN_AT_MOST, [']'] = SIGN_AT_LEAST,
      ['('] = SIGN_OPEN,  [')'] = SIGN_CLOSE,     ['|'] = SIGN_BAR};
  crypt_tokens out = {0};
  for (const char *at = shape; *at; at++) {
    if (*at >= '0' && *at <= '9') {
      vec_push(t, &out, crypt_number_token(t, *at - '0', where));
    } else if (*at >= 'a' && *at <= 'd') {
      crypt_run operand = operands[*at - 'a'];
      bool worked = (at[1] && strchr("+-*/^%", at[1])) || (at > shape && strchr("+-*/^%", at[-1]));
      crypt_append(t, &out,
                   worked && operand.count > 1 ? crypt_fill(t, "(a)", &operand, where) : operand);
    } else {
      vec_push(t, &out, crypt_sign_token(signs[(unsigned char)*at], where));
    }
  }
  return crypt_all(&out);
}

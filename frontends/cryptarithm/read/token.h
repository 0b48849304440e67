// A cryptarithm's text as lines of words and signs. Tokens remember their columns and the gaps
// between them, since in a stacked puzzle or among spaced letters the layout has a meaning.

#ifndef FRONTENDS_CRYPTARITHM_READ_TOKEN_H
#define FRONTENDS_CRYPTARITHM_READ_TOKEN_H

#include "frontends/cryptarithm/glyph.h"
#include "frontends/cryptarithm/puzzle.h"

typedef struct crypt_token {
  crypt_sign sign;
  unsigned shape;
  crypt_word *word; // of a SIGN_WORD
  span where;
  size_t column, end; // where it starts and ends on a terminal
  size_t gap;         // blank columns before it
  size_t asked;       // of a SIGN_FORMULA such as A + B = ?: how many tokens after it are A + B
} crypt_token;

typedef VEC(crypt_token) crypt_tokens;

// A stretch of tokens.
typedef struct crypt_run {
  crypt_token *items;
  size_t count;
} crypt_run;

typedef VEC(crypt_run) crypt_lines;

// The lines of a .pzl file, without their comments. Text that was `pasted` keeps them, and loses
// the marks that quote it.
crypt_lines crypt_tokenise(task *t, span text, bool pasted);

// The line without the numbers, letters or bullet that list it: "3.", "Q1:", "(b)", "•".
crypt_run crypt_skip_label(crypt_run line);

// Whether the token is a word such as "Question" or "Q", which a number may follow in a label; and
// whether it is both in one, as "Q3".
bool crypt_names_label(const crypt_token *token);
bool crypt_is_numbered_label(const crypt_token *token);

// A word of one or more places, which it keeps.
crypt_word *crypt_word_of(task *t, crypt_place *places, size_t length);
crypt_place crypt_place_of(const char *text, span where);

// Whether the place is a wildcard that is spelt as a question mark, and not as a box.
bool crypt_is_query(const crypt_place *place);

// The line's words as one, with any sign among them as a wildcard.
crypt_token crypt_join_words(task *t, crypt_run words);

// Tokens that stand for what the text implies.
crypt_token crypt_sign_token(crypt_sign sign, span where);
crypt_token crypt_number_token(task *t, int value, span where);

// Some places of a word: as a word of their own, or as a part of a stack that no rule is about.
crypt_token crypt_piece_token(task *t, const crypt_word *whole, size_t first, size_t length);
crypt_token crypt_part_token(task *t, const crypt_word *whole, size_t first, size_t length);

// The tokens that `shape` spells, in which a to d are the `operands`, in brackets where they need
// them: "a%2=0". There # [ ] are "not equal", "at most" and "at least".
crypt_run crypt_fill(task *t, const char *shape, const crypt_run *operands, span where);

void crypt_append(task *t, crypt_tokens *out, crypt_run run);
crypt_run crypt_run_of(task *t, crypt_token token);

static inline crypt_run crypt_all(const crypt_tokens *tokens) {
  return (crypt_run){tokens->items, tokens->count};
}

static inline crypt_run crypt_slice(crypt_run run, size_t from, size_t to) {
  return (crypt_run){from ? run.items + from : run.items, to - from}; // an empty line has NULL
}

// SIGN_STOP outside the run, so that a caller may look to either side of any token.
static inline crypt_sign crypt_sign_at(crypt_run run, size_t i) {
  return i < run.count ? run.items[i].sign : SIGN_STOP;
}

static inline span crypt_run_span(crypt_run run) {
  return span_join(run.items[0].where, run.items[run.count - 1].where);
}

static inline bool crypt_is_operator(crypt_sign sign) {
  return sign >= SIGN_PLUS && sign <= SIGN_POWER;
}

static inline bool crypt_is_comparison(crypt_sign sign) {
  return sign >= SIGN_EQUAL && sign <= SIGN_AT_LEAST;
}

static inline bool crypt_is_binary(crypt_sign sign) {
  return sign >= SIGN_PLUS && sign <= SIGN_AT_LEAST;
}

static inline bool crypt_is_number(const crypt_token *token) {
  return token->sign == SIGN_WORD && token->shape == SHAPE_DIGIT;
}

static inline bool crypt_is_single(const crypt_token *token) {
  return token->sign == SIGN_WORD && token->word->length == 1;
}

// A word of several places that has a small letter.
static inline bool crypt_is_small_word(const crypt_token *token) {
  return token->shape & SHAPE_LOWER && !crypt_is_single(token);
}

static inline bool crypt_is_x(const crypt_token *token) {
  return crypt_is_single(token) && crypt_is_cross(token->word->text);
}

// Whether the token at `i` can end an operand, or start one.
static inline bool crypt_ends_operand(crypt_run run, size_t i) {
  crypt_sign sign = crypt_sign_at(run, i);
  return sign == SIGN_WORD || sign == SIGN_CLOSE || sign == SIGN_FACTORIAL;
}

static inline bool crypt_starts_operand(crypt_run run, size_t i) {
  crypt_sign sign = crypt_sign_at(run, i);
  return sign == SIGN_WORD || sign == SIGN_OPEN || sign == SIGN_ROOT;
}

// Whether the token at `i` could go on with a formula that starts at `first`.
static inline bool crypt_continues_formula(crypt_run run, size_t first, size_t i) {
  crypt_sign sign = crypt_sign_at(run, i);
  return sign != SIGN_OTHER && sign <= SIGN_CLOSE &&
         !(i > first && crypt_ends_operand(run, i - 1) && crypt_starts_operand(run, i));
}

// The first token from `from` on that has the sign; else the run's end.
size_t crypt_find_sign(crypt_run run, size_t from, crypt_sign sign);

// Whether a token from `least` to `greatest` is among them.
bool crypt_has_sign(crypt_run run, crypt_sign least, crypt_sign greatest);

static inline bool crypt_compares(crypt_run run) {
  return crypt_has_sign(run, SIGN_EQUAL, SIGN_AT_LEAST);
}

// Whether `word` is in the list, which has spaces between.
bool crypt_listed(const char *word, const char *list);

// Whether the token at `i` is there and is one of the words.
bool crypt_says(crypt_run run, size_t i, const char *words);

// Whether the token is a word, and one of those in `words`: "IF THEN WHERE".
bool crypt_is_one_of(const crypt_token *token, const char *words);

// Whether both have letters, and they are written unlike: "Solve" and "SEND", "x" and "A".
bool crypt_case_differs(const crypt_token *a, const crypt_token *b);

#endif

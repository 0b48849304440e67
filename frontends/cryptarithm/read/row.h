// One line of a stacked puzzle, and what the readers of stacks and of long divisions share.

#ifndef FRONTENDS_CRYPTARITHM_READ_ROW_H
#define FRONTENDS_CRYPTARITHM_READ_ROW_H

#include "frontends/cryptarithm/reading.h"

typedef enum crypt_line_kind {
  LINE_OTHER,
  LINE_BLANK,
  LINE_SIGN, // a sign and nothing else
  LINE_RULE,
  LINE_ROW,
} crypt_line_kind;

typedef struct crypt_line {
  crypt_line_kind kind;
  crypt_run cells;                 // of a row: its words and wildcards
  crypt_token before;              // the sign before a row or on a rule, or SIGN_OTHER
  crypt_token after;               // the sign after a row, or SIGN_OTHER
  size_t padding;                  // marks after a row that hold the places it is shifted by
  crypt_run prefix, label, suffix; // other words on the line
} crypt_line;

// A leading x or * is a sign only where the line alone shows it to be.
crypt_line crypt_line_of(crypt_run tokens);

// The row as one word, with the columns that it spans.
crypt_token crypt_row_word(task *t, const crypt_line *row);

// Whether the row's first cell is an x or a *, and others follow.
bool crypt_may_lead_with_times(const crypt_line *row);

// How many places `row` stands to the left of the end of `reference`; CRYPT_NONE if that is no
// whole number, or it stands to the right.
size_t crypt_shift_of(const crypt_token *row, const crypt_token *reference);

// Adds the formula that `shape` spells, as for crypt_fill(), with the `words` as operands: "a*b=c".
void crypt_imply(task *t, crypt_find *out, const crypt_figure *figure, const char *shape,
                 const crypt_token *words);

// Keeps the words beside a row for the reader of sentences.
void crypt_keep_rest(task *t, crypt_find *out, const crypt_line *row);

// long_multiplication.c. The rows: two factors, the partial products and the result.
void crypt_read_product(task *t, const crypt_line *rows, size_t count, crypt_find *out);

#endif

// A cryptarithm once it is read: its unknowns, its words, the equations over them, and the columns
// of those that are sums. The other files of this folder either build one or work from one.

#ifndef FRONTENDS_CRYPTARITHM_PUZZLE_H
#define FRONTENDS_CRYPTARITHM_PUZZLE_H

#include "base/vec.h"
#include "frontends/ignored.h"

#define CRYPT_NONE SIZE_MAX

enum { CRYPT_LEAST_BASE = 2, CRYPT_GREATEST_BASE = 36 };
enum { CRYPT_CIPHER_MAX = 2000, CRYPT_NUMBER_MAX = 999999 };

typedef struct crypt_rules {
  int base;
  bool leading_zeros, shared_digits, forbid_zero_words;
  int64_t whole_numbers; // unless this is 0, the unknowns are no digits but numbers up to it
} crypt_rules;

static inline int64_t crypt_greatest(const crypt_rules *rules) {
  return rules->whole_numbers ? rules->whole_numbers : rules->base - 1;
}

// `rules` as the user's options change them.
crypt_rules crypt_rules_with(crypt_rules rules, const options *given);

// One place of a word.
typedef struct crypt_place {
  const char *text; // a capital letter, "?" or a digit
  size_t unknown;   // or CRYPT_NONE for a digit, which stands for itself
  int digit;        // or else -1
  span where;
} crypt_place;

typedef struct crypt_word {
  const char *text;
  crypt_place *places; // from the left. A part of a word shares the places of the whole.
  size_t length;
  span where;
  bool stacked; // a row of a stack, whose digits are in the puzzle's base even if it has no letter
  bool part;    // of another word, or of a question, so that no rule is about its first place
} crypt_word;

// A letter or a wildcard. They are numbered in reading order, which is also their order in a case.
typedef struct crypt_unknown {
  const char *name; // "S", "?1"
  bool wildcard;
  span where;
  const crypt_word *leads; // the first word of several places that it starts, or NULL
  const crypt_word *alone; // the first word that it makes up alone, or NULL
} crypt_unknown;

// One addend of a sum: `times` * `factor` * `word`, moved `shift` places to the left.
typedef struct crypt_addend {
  const crypt_word *word;
  int64_t times; // positive
  size_t factor; // an unknown, or CRYPT_NONE
  size_t shift;
  bool right; // of the equals sign, once what is subtracted has been moved across
} crypt_addend;

// `coefficient` * `unknown` * `factor` in a column. Either unknown may be CRYPT_NONE.
typedef struct crypt_term {
  int64_t coefficient; // positive
  size_t unknown, factor;
  bool right;
} crypt_term;

// left terms + carry in = right terms + base * carry out. Nothing is carried into an equation's
// first column or out of its last.
typedef struct crypt_column {
  size_t equation;
  size_t place; // from 1, at the right
  const crypt_term *terms;
  size_t term_count;
  const char *carry_in, *carry_out; // "c1"; NULL where there is none
  int64_t least, greatest;          // of the carry out
  const char *name, *sentence;      // "column 2", "S + L + c1 = E + 10*c2"
} crypt_column;

// One comparison. A chain such as A < B < C is several. In its tree a word is an EXPR_NAME, whose
// `number` is its index in `words`.
typedef struct crypt_equation {
  const struct expr *tree;
  const char *name; // "equation 2"
  const char *text; // "SEND + MORE = MONEY"
  span where;
  const crypt_addend *addends; // if it equates two sums; else there are none
  size_t addend_count;
  size_t first_column, column_count; // none unless it is a sum of several columns
} crypt_equation;

// What the `role` of an IR constraint says that it is, and what its `index` then counts from 0.
typedef enum crypt_role {
  CRYPT_DISTINCT,  // different letters are different digits
  CRYPT_LEADING,   // an unknown that starts a word is not 0; `unknowns`
  CRYPT_ZERO_WORD, // under `forbid zero-words`, a word of one place is not 0; `unknowns`
  CRYPT_COLUMN,    // `columns`
  CRYPT_EQUATION,  // one that has no columns; `equations`
} crypt_role;

typedef struct crypt_ask {
  const char *name;        // "A + L + L"
  bool named;              // by the puzzle, as in `ask total = A + B`
  const struct expr *tree; // an EXPR_CALL in it is an absolute value
} crypt_ask;

// A row of a stacked puzzle.
typedef struct crypt_row {
  const crypt_word *word;
  char sign;    // '+', '-', 'x', '/' or 0
  size_t shift; // places that it stands to the left
  bool ruled;   // there is a rule above it
} crypt_row;

// A stacked puzzle. In a long division the first rows are the quotient, divisor and dividend.
typedef struct crypt_figure {
  VEC(crypt_row) rows;
  bool division;
} crypt_figure;

// What was written as one thing, and is shown back as one: a chain of comparisons, or a stack.
typedef struct crypt_statement {
  const char *label;          // or NULL
  const struct expr *chain;   // NULL for a stack of several steps
  const crypt_figure *figure; // or NULL
  size_t first_equation, equation_count;
} crypt_statement;

// One of an exam's choices. Its values answer the questions in order, or else the letters named.
typedef struct crypt_value {
  const char *name; // or NULL
  const char *text; // "12", "-1/3"
} crypt_value;

typedef struct crypt_choice {
  const char *label;
  enum { CHOICE_VALUES, CHOICE_NONE, CHOICE_UNDETERMINED, CHOICE_OTHER } kind;
  VEC(crypt_value) values;
  span where;
} crypt_choice;

// What the text wants to know, beyond the answers.
typedef enum crypt_goal {
  GOAL_SOLVE,
  GOAL_COUNT,        // how many solutions there are
  GOAL_COUNT_VALUES, // how many answers
  GOAL_COMBINE,      // one number made of all the answers
  GOAL_POSSIBLE,     // which choice can be the answer
  GOAL_IMPOSSIBLE,   // which cannot
} crypt_goal;

// Where a text has a rival reading, which is taken if the usual one has no solution.
enum {
  DOUBT_STARS = 1 << 0,   // each ★ is a missing digit of its own
  DOUBT_SHIFT = 1 << 1,   // partial products end in the zeros that shift them, or do not
  DOUBT_NUMBERS = 1 << 2, // pictures are whole numbers
  DOUBT_STEPS = 1 << 3,   // A * B = C + D = E is a long multiplication
};

typedef struct cryptarithm {
  task *task;
  const char *title; // or NULL
  crypt_rules rules;
  VEC(crypt_unknown) unknowns;
  size_t letter_count; // the unknowns that are not wildcards
  VEC(const crypt_word *) words;
  VEC(crypt_statement) statements;
  VEC(crypt_equation) equations;
  VEC(crypt_column) columns;
  VEC(crypt_ask) asks;
  const struct expr *objective; // a whole number to make least, or NULL
  bool maximize;

  crypt_goal goal;
  const char *combination; // for GOAL_COMBINE: "sum", "product", "mean" or "range"
  VEC(crypt_choice) choices;
  const char *cipher; // digits and spaces, to be decoded into letters; or NULL
  ignored_list ignored;
  unsigned doubts;
} cryptarithm;

// read/read.c. Reads a cryptarithm in any of its forms. `changes` may be NULL.
cryptarithm *crypt_read(task *t, const source *text, const settings *changes) NEVER_NULL;

// The same, with the `rivals` among its doubts settled the other way. It warns of nothing, and
// gives NULL for bad input.
cryptarithm *crypt_try_read(task *t, const source *text, const settings *changes, unsigned rivals);

// settle.c. What takes a solver to read: which of two rival readings is meant.
cryptarithm *crypt_settle(cryptarithm *puzzle, const source *text, const settings *changes,
                          oracle *ask) NEVER_NULL;

// exam.c. Says how many answers there are, which choice is right and what the cipher spells, as
// far as the text asks.
void crypt_answer_exam(const cryptarithm *puzzle, const findings *found, oracle *ask,
                       const report *out);

// columns.c. Finds the addends and columns of the equations that have them.
void crypt_find_columns(cryptarithm *puzzle);

// lower.c. Declares the unknowns and the carries, and requires the rules and the equations.
void crypt_lower(const cryptarithm *puzzle, ir *g);

// recheck.c. Whether the digits solve the puzzle; and what an expression comes to with them, unless
// it is undefined.
bool crypt_recheck(const cryptarithm *puzzle, task *t, const int64_t *values);
bool crypt_evaluate(const cryptarithm *puzzle, task *t, const int64_t *values,
                    const struct expr *tree, number *result);

// print.c. Text with each unknown replaced by its digit in `values`. It is left as it is where that
// is negative, or `values` is NULL.
const char *crypt_place_text(const crypt_place *place, const int64_t *values);
const char *crypt_word_digits(task *t, const crypt_word *word, const int64_t *values);
const char *crypt_tree_text(const cryptarithm *puzzle, task *t, const struct expr *tree,
                            const int64_t *values);

// "7" or "F"; and a constant, not negative, written out in such digits.
const char *crypt_digit_text(int digit);
crypt_word *crypt_constant_word(task *t, number value, int base, span where);

// Whether every place is a wildcard.
bool crypt_is_blank_word(const crypt_word *word);

// draw.c. The lines of a stacked puzzle, with `values` as above.
typedef VEC(const char *) crypt_drawing;
crypt_drawing crypt_draw(task *t, const crypt_figure *figure, const int64_t *values);

// The statement as a stack, if it was written as one or can be; else NULL.
const crypt_figure *crypt_figure_of(const cryptarithm *puzzle, task *t,
                                    const crypt_statement *statement);

// show.c
void crypt_show_answer(const cryptarithm *puzzle, task *t, const int64_t *values, page *out);
void crypt_show_reading(const cryptarithm *puzzle, const report *out);
const char *crypt_to_pzl(const cryptarithm *puzzle, task *t);

// display.c
void crypt_display(void *puzzle, bool cut_short, const report *out);

// convert.c. The text of crypt_to_pzl(), refused unless it reads back as the same equations.
const char *crypt_convert(const cryptarithm *puzzle, task *t);

// diagnosis.c. Says why a puzzle has no solution, and which relaxed rule would give it one.
void crypt_show_obstacle(const cryptarithm *puzzle, oracle *ask, const report *out);

#endif

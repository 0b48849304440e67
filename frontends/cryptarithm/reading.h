// The stages of reading, and what they hand on. Stacks (stack.c, grid.c and the like) and sentences
// (sentence.c, remark.c) both come down to formulas, which are runs of tokens. Only then does
// parser.c parse them, once the base and every other rule is known.

#ifndef FRONTENDS_CRYPTARITHM_READING_H
#define FRONTENDS_CRYPTARITHM_READING_H

#include "base/intern.h"
#include "frontends/cryptarithm/read/token.h"

typedef struct crypt_formula {
  crypt_run tokens;
  const char *label;
  const crypt_figure *figure; // the stack that it comes from, or NULL
} crypt_formula;

// What is no equation, from one full stop or equation to the next.
typedef struct crypt_remark {
  crypt_run tokens;
  bool touches;  // a formula, with no punctuation between
  bool question; // it ends in a question mark
  bool opening;  // it is in the first line, and that has no equation
} crypt_remark;

typedef VEC(crypt_formula) crypt_formulas;

enum { CRYPT_WARNINGS_MAX = 5 };

typedef struct crypt_reading {
  task *task;
  bool pasted;  // it is no .pzl file
  span heading; // the first line, if that has no equation
  const char *title;
  crypt_rules rules;
  span base_at; // where the text gives the base
  crypt_formulas formulas, asks;
  VEC(crypt_remark) remarks;
  size_t warnings;

  // Known once the formulas are: their letters, their words, and the cases that those are in.
  intern *names;
  crypt_tokens letters;
  unsigned shape;
} crypt_reading;

// stack.c, long_division.c, grid.c. Each looks for a figure at line `at`, which may reach back as
// far as line `floor`. What stands beside its rows, such as a hint, is left in `rest`.
typedef struct crypt_find {
  size_t first, end; // the lines that it takes
  crypt_formulas formulas;
  crypt_lines rest;
} crypt_find;

bool crypt_find_stack(task *t, const crypt_lines *lines, size_t floor, size_t at, crypt_find *out);
bool crypt_find_division(task *t, const crypt_lines *lines, size_t floor, size_t at,
                         crypt_find *out);
bool crypt_find_grid(task *t, const crypt_lines *lines, size_t floor, size_t at, crypt_find *out);

// signs.c. Settles which tokens of a line are which signs, and joins spaced letters into words.
crypt_run crypt_settle_signs(task *t, crypt_run line, bool pasted);

// punctuation.c. Settles which colons, dashes, dots and brackets belong to prose.
crypt_run crypt_settle_punctuation(task *t, crypt_run line, bool pasted);

// The line without the stars that make it bold, and without the choices that an exam offers.
crypt_run crypt_undress(crypt_run line);

// sentence.c. Adds a settled line's formulas and remarks.
void crypt_read_sentences(crypt_reading *r, crypt_run line);

// The end of the longest run from `first` that could be one formula.
size_t crypt_formula_end(crypt_run line, size_t first);

// Makes a question of each formula such as `A + B = ?`, so long as a puzzle is left.
void crypt_find_questions(crypt_reading *r);

// setting.c. Reads the `ask`, `allow` or `forbid` statement at `first`, and gives its end, or else
// `first`.
size_t crypt_read_setting(crypt_reading *r, crypt_run line, size_t first);

// Adds the questions of an `ask` statement, given what follows the keyword.
void crypt_read_asks(crypt_reading *r, crypt_run list);

// remark.c. Turns the remarks into rules, hints and questions, or refuses them.
void crypt_read_remarks(crypt_reading *r);

// parser.c. Adds the formulas and the questions to an empty puzzle that has its rules.
void crypt_parse_formulas(cryptarithm *puzzle, const crypt_formulas *formulas,
                          const crypt_formulas *asks);

#endif

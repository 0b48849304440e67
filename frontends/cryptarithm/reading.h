// Reading has two stages. The first (pieces.c) cuts the text into pieces and gives each a role: it
// is a formula, a sentence, an exam's choice, or ignored. Stacks and grids come down to formulas,
// which are runs of tokens. The second reads the sentences by a grammar (prose.c), and parses the
// formulas once the base and every other rule is known (parser.c).

#ifndef FRONTENDS_CRYPTARITHM_READING_H
#define FRONTENDS_CRYPTARITHM_READING_H

#include "frontends/cryptarithm/read/token.h"

typedef struct crypt_formula {
  crypt_run tokens;
  const char *label;
  const crypt_figure *figure; // the stack that it comes from, or NULL
} crypt_formula;

// Prose, as far as a full stop. A SIGN_FORMULA holds the place of each formula in it, and is of
// SHAPE_DIGIT if that may be only a hint.
typedef struct crypt_sentence {
  crypt_run tokens;
  bool question; // it ends in a question mark
  bool heading;  // its line has no formula, and nor has any before it
} crypt_sentence;

typedef VEC(crypt_formula) crypt_formulas;

enum { CRYPT_WARNINGS_MAX = 5 };

typedef struct crypt_reading {
  task *task;
  bool pasted;     // it is no .pzl file
  unsigned rivals; // the doubts to settle the other way
  unsigned blanks; // SHAPE_STAR, SHAPE_DOT or SHAPE_BLANK: marks that the text calls missing digits
  size_t warnings;
  bool capitals; // its arithmetic is written in them
  span example;  // where it speaks of one

  crypt_formulas formulas, asks;
  crypt_run objective;
  bool only_questions; // every formula is like A + B = ?, so that the ? is a digit
  VEC(crypt_sentence) sentences;
  span first_line;    // if that has no formula, and so may be the title
  span choices_at;    // the first
  bool plain_choices; // they have no labels that show them to be choices
  crypt_rules rules;
  bool said_digits, said_numbers, said_different; // in so many words
  cryptarithm *puzzle; // with its title, choices and ignored pieces, until the formulas are parsed
} crypt_reading;

// pieces.c. The first stage, on the lines from `first` on.
void crypt_cut_pieces(crypt_reading *r, crypt_lines *lines, size_t first);
void crypt_ignore(crypt_reading *r, crypt_run tokens);

// blanks.c. Settles what # ★ and □ mean in the whole text, and takes out its comments; and then,
// in a line that is no row of a stack, which of * • and _ are missing digits.
void crypt_settle_symbols(crypt_reading *r, crypt_lines *lines);
crypt_run crypt_settle_blanks(const crypt_reading *r, crypt_run line);

// choices.c. Takes an exam's choices out of the lines.
void crypt_take_choices(crypt_reading *r, crypt_lines *lines);

// stack.c, long_division.c, grid.c and one_line.c. Each looks for a figure at line `at`, which may
// reach back as far as line `floor`. What stands beside its rows, such as a hint, is left in
// `rest`.
typedef struct crypt_find {
  size_t first, end; // the lines that it takes
  crypt_formulas formulas;
  crypt_lines rest;
  unsigned rivals, doubts; // those given, and those met
} crypt_find;

bool crypt_find_stack(task *t, const crypt_lines *lines, size_t floor, size_t at, crypt_find *out);
bool crypt_find_division(task *t, const crypt_lines *lines, size_t floor, size_t at,
                         crypt_find *out);
bool crypt_find_grid(task *t, const crypt_lines *lines, size_t floor, size_t at, crypt_find *out);
bool crypt_find_one_line(task *t, crypt_run line, crypt_find *out);

// signs.c. Settles which tokens of a line are which signs, and joins spaced letters into words.
crypt_run crypt_settle_signs(task *t, crypt_run line, bool pasted);

// punctuation.c. Settles which colons, dashes, dots and brackets belong to prose.
crypt_run crypt_settle_punctuation(task *t, crypt_run line, bool pasted);

// The line without the stars that make it bold.
crypt_run crypt_without_emphasis(crypt_run line);

// sentence.c. Adds a settled line's formulas and sentences.
void crypt_read_sentences(crypt_reading *r, crypt_run line);

// The end of the longest run from `first` that could be one formula.
size_t crypt_formula_end(crypt_run line, size_t first);

// Takes out each formula that is a question, such as `A + B = ?`, so long as a puzzle is left.
void crypt_find_questions(crypt_reading *r);

// setting.c. Reads the `ask`, `allow` or `forbid` statement at `first`, and gives its end, or else
// `first`.
size_t crypt_read_setting(crypt_reading *r, crypt_run line, size_t first);

// Adds the questions of an `ask` statement, given what follows the keyword.
void crypt_read_asks(crypt_reading *r, crypt_run list);

// prose.c. Turns the sentences into rules, hints and questions, or ignores or refuses them.
void crypt_read_prose(crypt_reading *r);

// coefficient.c. Each makes a product of 2A where that is what it means, and refuses it in doubt:
// in what a sentence asks for, and in the formulas.
crypt_run crypt_settle_asked_coefficients(const crypt_reading *r, crypt_run asked);
void crypt_settle_hinted_coefficients(crypt_reading *r);

// parser.c. Adds the formulas and the questions to an empty puzzle that has its rules.
void crypt_parse_formulas(const crypt_reading *r);

#endif

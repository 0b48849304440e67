// Reads the English on a puzzle's boxes and says what it means as formulas of the puzzle language.
// Statements speak of each other's words and claims, so a whole puzzle is read at once.

#ifndef FRONTENDS_BOXES_ENGLISH_ENGLISH_H
#define FRONTENDS_BOXES_ENGLISH_ENGLISH_H

#include "base/task.h"

typedef struct english_statement {
  const char *text; // never NULL; "" for a formula without a label
  span where;       // holds `text`, perhaps in quotes; errors point at the word inside it
  bool is_english;  // if not, `text` is the label of a formula, and only its words matter
} english_statement;

typedef struct english_box {
  const char *name; // as a formula spells it
  const english_statement *statements;
  size_t count;
} english_box;

typedef struct english_reading {
  // True exactly when the statement is. It names boxes rather than `this`, and uses only what JEXL
  // has, with the same meaning in either order of operators. NULL for an opinion, and for a
  // statement that is not English.
  const char *formula;

  // Logic cannot settle the statement, so it is free to be true or false.
  bool is_opinion;
} english_reading;

// `boxes` are in their row from left to right. Returns a reading for every statement, the first
// box's first. A statement that is not understood, or could mean two things, is bad input.
// Formulas may rely on exactly one box holding the gems, but on no other rule.
//
// `parlor` promises that the cases are just those that the statements and the Parlor's rules allow.
// Two meanings are then let pass if the answer is the same with either.
const english_reading *english_read(task *t, const english_box *boxes, size_t count,
                                    bool parlor) NEVER_NULL;

#endif

// A logic puzzle as its frontend's parse() returns it.

#ifndef FRONTENDS_LOGIC_LOGIC_H
#define FRONTENDS_LOGIC_LOGIC_H

#include "frontends/lang/program.h"

// A `given`, a `clue` or a `where`, or one side of an && at its top. Each becomes one constraint of
// the IR, in order, whose `index` is the clue's number.
typedef struct clue {
  const step *step;
  const expr *condition; // evaluate it in the step's scope
  const term *holds;
  const char *name;      // "line 5", "line 5 (i = 2)", "line 5, part 2"
  const char *sentence;  // its label, or else its text with the loop variables written in
  const char *droppable; // the name that the setter knows a `clue` statement by, or NULL
} clue;

typedef struct logic_puzzle {
  program *program;
  VEC(clue) clues;
  const step *objective; // `minimize` or `maximize`, or NULL
  const value *goal;     // what that comes to
  const struct drawings *drawings;
} logic_puzzle;

void logic_display(void *puzzle, bool cut_short, const report *out);

#endif

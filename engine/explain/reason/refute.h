// Arguments by cases: suppose a value, and follow it to a contradiction.

#ifndef ENGINE_EXPLAIN_REASON_REFUTE_H
#define ENGINE_EXPLAIN_REASON_REFUTE_H

#include "engine/explain/reason/argument.h"

// The cases of one variable that fail, in order.
typedef struct split {
  int variable;
  VEC(branch) cases;
  int cost;
} split;

// Whether the atom can be refuted at a cost of at most `cap`. Leaves the trail as it was.
bool refute_atom(trail *tr, int atom, int cap, branch *found);

// About how many words it takes to tell what has been logged past `keep` entries, and then to
// finish.
int refute_guess(const trail *tr, size_t keep, bool consistent);

// A guess at the cost of narrowing a variable, refuting its atoms but for those in `spared`, if not
// NULL, and finishing the argument. The cases of `guessed` get their guessed costs, and no moves.
int refute_forecast(trail *tr, int variable, const bool *spared, split *guessed);

// Refutes those cases, once the variable is narrowed, and corrects the guesses.
bool refute_cases(trail *tr, split *guessed, int cap, split *found);

// Logs that the split's atoms are ruled out. Returns false if that leaves none.
bool split_apply(trail *tr, const split *s);

#endif

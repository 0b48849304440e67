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

// The same for all the atoms that a variable has left, but for those in `spared`, if not NULL.
bool refute_values(trail *tr, int variable, const bool *spared, int cap, split *found);

// A guess at the cost of that, for comparing variables. It stops counting past `enough`.
uint64_t refute_forecast(trail *tr, int variable, const bool *spared, uint64_t enough);

// Logs that the split's atoms are ruled out. Returns false if that leaves none.
bool split_apply(trail *tr, const split *s);

#endif

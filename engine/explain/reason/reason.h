// Finds an argument for what the solver already knows, one easiest fact after another.

#ifndef ENGINE_EXPLAIN_REASON_REASON_H
#define ENGINE_EXPLAIN_REASON_REASON_H

#include "engine/explain/reason/argument.h"
#include "engine/explain/reason/core_finder.h"

// Atoms outside `possible` must be false wherever the constraints and the premises hold.
typedef struct proposition {
  const bool *constraints; // that may be used; NULL for all
  int_list denied;         // atoms that are supposed false, though not all of one variable
  int_list choices;        // atoms that are then chosen in turn, each after what follows so far
  const bool *possible;    // NULL if nothing is: the argument is to end in a contradiction
  int_list goal;           // otherwise, the atoms that it is to rule out
  uint64_t effort;         // that may go into it; 0 for BUDGET_ARGUMENT
} proposition;

// Always succeeds: where it finds no argument short enough, or is running out of time, it leaves
// cases on the solver's word.
argument reason(const model *m, core_finder *finder, const proposition *claim);

#endif

// Puts questions about a model to PicoSAT. No constraint is asserted: each has a literal, and a
// question assumes those that it is about, so that the failed assumptions are a core.

#ifndef ENGINE_EXPLAIN_REASON_CORE_FINDER_H
#define ENGINE_EXPLAIN_REASON_CORE_FINDER_H

#include "backends/solver.h"
#include "engine/explain/reason/model.h"

typedef struct core_finder core_finder;

// Can all of this hold at once?
typedef struct question {
  const bool *constraints; // a flag for each; NULL for all
  const bool *out;         // atoms that are false; may be NULL
  ir_bool also;            // IR_TRUE if there is nothing more
  uint64_t effort;         // for each call of the solver, as in backends/solver.h
} question;

// Encodes nothing until it is asked something.
core_finder *core_finder_new(const model *m) NEVER_NULL;

solver_result core_finder_ask(core_finder *r, question q);

// After SOLVER_SAT: the case that it found.
const int64_t *core_finder_case(core_finder *r) NEVER_NULL;

// After SOLVER_SAT: sets the flag of each atom that is true in it, those of derived variables too.
void core_finder_mark_case(core_finder *r, bool *atoms);

// The work done so far, in the unit of a question's `effort`.
uint64_t core_finder_effort(const core_finder *r);

typedef struct core {
  bool *constraints; // NULL if the question was not refuted
  int size;
  bool minimal; // none can be left out; false if the effort ran out on the way
} core;

// Constraints that are enough to refute the question. Those in `free`, which may be NULL, are
// always among them and not counted.
core core_finder_core(core_finder *r, question q, const bool *free);

// That the variable's atom is one of those with a flag.
ir_bool core_finder_among(const model *m, int variable, const bool *flags);

#endif

// A clause-learning solver that also takes linear inequalities as they are. As clauses, a sum of
// large weights is either huge or propagates next to nothing.

#ifndef BACKENDS_BOUNDED_H
#define BACKENDS_BOUNDED_H

#include "backends/cuts.h"
#include "backends/solver.h"

// A term whose value is the height of its last true literal, or 0. The heights ascend from above 0,
// and by the formula each literal implies the one before it. A literal may be constant.
typedef struct staircase {
  lit_span literals;
  const int64_t *heights;
} staircase;

// The sum of the terms, which cannot reach 2^62, is at most the limit.
typedef struct inequality {
  VEC(staircase) terms;
  int64_t limit; // it may be lowered between calls, but never raised
} inequality;

typedef VEC(inequality) inequality_list;

typedef struct bounded_solver bounded_solver;

// The formula is read at once. The items of `bounds` are not copied.
bounded_solver *bounded_new(task *t, const cnf *formula, inequality_list bounds,
                            cut_source cuts) NEVER_NULL;

void bounded_add(bounded_solver *b, lit_span clause);

// Gives SOLVER_UNKNOWN after about so many steps, and the next call goes on from there.
solver_result bounded_solve(bounded_solver *b, uint64_t steps);

// After SOLVER_SAT, and good until the next call.
const bool *bounded_model(const bounded_solver *b) NEVER_NULL;

#endif

// One incremental solver for an encoded puzzle, whose formula may be relaxed. Its models are cases.

#ifndef ENGINE_CUTS_H
#define ENGINE_CUTS_H

#include "backends/solver.h"
#include "encoder/encoder.h"

typedef struct case_solver {
  encoded *code;
  solver *solver; // for its model, its failed assumptions, and further clauses
  cnf *cuts;
} case_solver;

case_solver case_solver_new(task *t, encoded *code);

// As solver_solve(). The effort is for each round of cuts.
solver_result case_solver_solve(case_solver *s, lit_span assumptions, uint64_t effort);

#endif

// Solving an encoded puzzle whose formula may be relaxed, so that the models found are cases.

#ifndef ENGINE_CUTS_H
#define ENGINE_CUTS_H

#include "backends/allsat.h"
#include "encoder/encoder.h"

// For the backends' listings. It cuts nothing if the formula is not relaxed.
cut_source cuts_for(encoded *code);

// A listing of the answers by cuts, or NULL if the formula is not relaxed.
allsat *cuts_listing(task *t, encoded *code);

// One incremental solver.
typedef struct case_solver {
  encoded *code;
  solver *solver; // for its model, its failed assumptions, and further clauses
  cnf *cuts;
} case_solver;

case_solver case_solver_new(task *t, encoded *code);

// As solver_solve(). The effort is for each round of cuts.
solver_result case_solver_solve(case_solver *s, lit_span assumptions, uint64_t effort);

#endif

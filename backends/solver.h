// An incremental SAT solver: PicoSAT, made safe. Its memory is the task's, it stops at the task's
// deadline or interrupt, and no order of calls aborts the process.
//
// A solver needs no closing. Once any call has failed, do not use it again.

#ifndef BACKENDS_SOLVER_H
#define BACKENDS_SOLVER_H

#include "cnf/cnf.h"

typedef struct solver solver;

typedef enum solver_result { SOLVER_UNKNOWN, SOLVER_SAT, SOLVER_UNSAT } solver_result;

// A solver for `formula`, which may go on growing: each call below first loads the variables and
// clauses that were appended since the last. The solver never changes the formula.
solver *solver_new(task *t, const cnf *formula) NEVER_NULL;

// Adds a clause to this solver alone. It may hold LIT_TRUE and LIT_FALSE.
void solver_add(solver *s, lit_span clause);

// Solves with the assumptions taken as true, for this call only. They may repeat, clash or be
// constants. Unless `effort` is 0, it gives SOLVER_UNKNOWN after about so many propagations, of
// which some millions take a second. The same calls always give the same results.
solver_result solver_solve(solver *s, lit_span assumptions, uint64_t effort);

// After SOLVER_SAT: the model, for the variables that the formula had then.
// After SOLVER_UNSAT: assumptions, in the order given, that cannot all hold. They need not be
// minimal, and are none when the clauses alone are found to conflict.
// Both are good until the next solver_solve().
const bool *solver_model(const solver *s);
lit_span solver_failed(const solver *s);

// The propagations made so far, over all calls: a measure of work that repeats exactly.
uint64_t solver_effort(const solver *s);

#endif

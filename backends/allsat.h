// Lists the models of a formula that differ on some variables, with no clause for each: time is
// linear in their number and memory does not depend on it. The search can be paused.

#ifndef BACKENDS_ALLSAT_H
#define BACKENDS_ALLSAT_H

#include "backends/cuts.h"
#include "backends/solver.h"

typedef struct allsat allsat;

// `shown` is a bool for each variable, from 1. Only models that `cuts` lets pass are listed.
allsat *allsat_new(task *t, const cnf *formula, const bool *shown, cut_source cuts) NEVER_NULL;

// Rules models out. Only before the first allsat_next().
void allsat_add(allsat *a, const cnf *clauses);

// SOLVER_UNKNOWN if there is no news by the time that allsat_steps() reaches `until`.
solver_result allsat_next(allsat *a, uint64_t until);
uint64_t allsat_steps(const allsat *a);

// After SOLVER_SAT, and good until the next call.
const bool *allsat_model(allsat *a) NEVER_NULL;

#endif

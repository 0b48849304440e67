// One model after another of a formula, from PicoSAT or from an external solver.

#ifndef BACKENDS_BLOCKING_H
#define BACKENDS_BLOCKING_H

#include "cnf/cnf.h"

typedef struct blocking_solver blocking_solver;

// `command` names an external solver, or is NULL for PicoSAT. For `trusted`, see external_solve().
blocking_solver *blocking_new(task *t, const cnf *formula, const char *command,
                              bool *trusted) NEVER_NULL;

// Rules models out from now on. The clause may hold constants.
void blocking_add(blocking_solver *l, lit_span clause);

// A model that is good until the next call, or NULL if there is none left.
const bool *blocking_next(blocking_solver *l);

#endif

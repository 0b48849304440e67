// SAT solvers that are other programs, and how far they are believed.

#ifndef BACKENDS_EXTERNAL_H
#define BACKENDS_EXTERNAL_H

#include "cnf/cnf.h"

// Runs `command` (see backends/solver_command.h) on the formula. A solver that is missing, does not
// end by itself, gives no result or is caught in a lie is FAULT_SOLVER. No process or file is left
// behind.
// Returns a model, checked against every clause, or NULL for UNSAT; and sets `trusted` if that
// could not be confirmed.
const bool *external_solve(task *t, const char *command, const cnf *formula, bool *trusted);

// UNSAT comes with nothing to check, so PicoSAT looks for a model too, within a budget. Finding
// one is FAULT_SOLVER, and blames `who`. Returns false if it cannot tell.
bool external_confirm_unsat(task *t, const cnf *formula, const char *who);

// For whoever then goes on as if it were confirmed.
void external_warn_of_trust(task *t);

#endif

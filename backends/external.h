// SAT solvers that are other programs, and how far they are believed.

#ifndef BACKENDS_EXTERNAL_H
#define BACKENDS_EXTERNAL_H

#include "cnf/cnf.h"

// Runs `command` (see backends/command.h) on the formula. Gives a model that has been checked
// against every clause, or NULL for UNSAT. A solver that is missing, does not end by itself, gives
// no result or is caught in a lie is FAULT_SOLVER. No process or file is left behind.
const bool *external_solve(task *t, const char *command, const cnf *formula);

// UNSAT comes with nothing to check, so PicoSAT looks for a model too, for about a second. Finding
// one is FAULT_SOLVER, and blames `who`. If it cannot tell in that time, there is a warning.
void external_doubt_unsat(task *t, const cnf *formula, const char *who);

#endif

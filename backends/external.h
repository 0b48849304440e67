// SAT solvers that are other programs, and how far they are believed.

#ifndef BACKENDS_EXTERNAL_H
#define BACKENDS_EXTERNAL_H

#include "cnf/cnf.h"

typedef struct external_output {
  const char *who; // as in "the solver 'cadical'"
  const char *text;
  size_t length;
  const char *last_words; // ": " and the last thing that it said, for a message; or ""
  int exit_code;
} external_output;

// Runs `command` (see backends/solver_command.h) on the formula, with a projection if `shown` is
// not NULL. A program that is missing or does not end well by itself is FAULT_SOLVER. No process or
// file is left behind.
external_output external_run(task *t, const char *role, const char *command, const cnf *formula,
                             const lit_span *shown);

// Returns a model, checked against every clause, or NULL for UNSAT; and sets `trusted` if that
// could not be confirmed. A solver that gives no result or is caught in a lie is FAULT_SOLVER.
const bool *external_solve(task *t, const char *command, const cnf *formula, bool *trusted);

// UNSAT comes with nothing to check, so PicoSAT looks for a model too, within a budget. Finding
// one is FAULT_SOLVER, and blames `who`. Returns false if it cannot tell.
bool external_confirm_unsat(task *t, const cnf *formula, const char *who);

// For whoever then goes on as if it were confirmed.
void external_warn_of_trust(task *t);

#endif

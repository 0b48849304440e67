// PicoSAT keeps what it has learnt from one model to the next. An external solver is started afresh
// for each, on a copy of the formula that grows by the blocking clauses.

#include "backends/blocking.h"

#include "backends/external.h"
#include "backends/solver.h"

struct blocking_solver {
  solver *built_in; // or else the rest
  const char *command;
  cnf *blocked;
  task *last_run;
  bool *trusted;
};

blocking_solver *blocking_new(task *t, const cnf *formula, const char *command, bool *trusted) {
  blocking_solver *l = NEW(t, blocking_solver);
  if (command)
    *l = (blocking_solver){.command = command,
                           .blocked = cnf_copy(t, formula),
                           .last_run = task_open(t),
                           .trusted = trusted};
  else
    l->built_in = solver_new(t, formula);
  return l;
}

void blocking_add(blocking_solver *l, lit_span clause) {
  if (l->built_in)
    solver_add(l->built_in, clause);
  else
    cnf_add(l->blocked, clause);
}

const bool *blocking_next(blocking_solver *l) {
  if (l->built_in)
    return solver_solve(l->built_in, (lit_span){0}, 0) == SOLVER_SAT ? solver_model(l->built_in)
                                                                     : NULL;
  task_reset(l->last_run);
  return external_solve(l->last_run, l->command, l->blocked, l->trusted);
}

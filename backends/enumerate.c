// Lists models by blocking each one found until the solver says UNSAT.

#include "backends/enumerate.h"
#include "backends/solver.h"

bool enumerate(task *t, const enumeration *request) {
  task *own = task_open(t);
  solver *s = solver_new(own, request->formula);
  int *clause = NEW_ARRAY(own, int, request->distinct.count);
  uint64_t found = 0;
  bool complete = false;
  while (!request->most || found < request->most) {
    complete = solver_solve(s, (lit_span){0}, 0) == SOLVER_UNSAT;
    if (complete)
      break;
    request->found(request->context, solver_model(s));
    solver_add(s, projection_block(request->distinct, solver_model(s), clause));
    found++;
  }
  task_close(own);
  return complete;
}

// The solver has shown that it copes once it has found all the answers that are wanted, or so many
// that they are better counted or listed by the backends.

#include "engine/trial.h"

#include "base/budget.h"

enum { MANY_ANSWERS = 256 };

bool trial_solves(void *context, task *scratch, const csp *problem, uint64_t steps) {
  trial *r = context;
  if (!r->code) {
    r->code = encode(r->graph, &(encode_options){.csp = problem});
    r->solver = solver_new(scratch, r->code->formula);
    r->clause = NEW_ARRAY(scratch, int, r->code->answers.count);
  }
  uint64_t end = steps / STEPS_PER_PROPAGATION;
  while (solver_effort(r->solver) < end) {
    solver_result result = solver_solve(r->solver, (lit_span){0}, end - solver_effort(r->solver));
    if (result != SOLVER_SAT)
      return result == SOLVER_UNSAT;
    if (++r->answers == MANY_ANSWERS || r->answers == r->goal->most_answers)
      return true;
    solver_add(r->solver, projection_block(r->code->answers, solver_model(r->solver), r->clause));
  }
  return false;
}

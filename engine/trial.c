// The solver has shown that it copes once it has found all the answers that are wanted, or so many
// that they are better counted or listed by the backends.

#include "engine/trial.h"

#include "backends/count/count.h"
#include "base/budget.h"

enum { MANY_ANSWERS = 256, STEPS_PER_CLAUSE = 20 };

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

static void encode_and_count(task *t, void *context) {
  trial *r = context;
  if (!r->counted)
    r->counted = encode(r->graph, &(encode_options){.csp = r->stated});
  const cnf *formula = r->counted->formula;
  counting request = {formula, .shown = projection_variables(t, formula, r->counted->answers)};
  r->count = count_models(t, &request);
}

// Encoding counts no steps, so the limit on clauses keeps it within the turn.
bool trial_counts(void *context, task *scratch, uint64_t steps, number *count) {
  trial *r = context;
  task_spend(scratch, steps);
  task *own = task_open(scratch);
  task_terms *terms = task_terms_of(own), usual = *terms;
  terms->steps = steps;
  if (steps / STEPS_PER_CLAUSE < task_allowance(own, LIMIT_CLAUSES))
    terms->limits[LIMIT_CLAUSES] = steps / STEPS_PER_CLAUSE;
  bool ended = task_try(own, encode_and_count, r);
  *terms = usual;
  if (ended)
    *count = number_copy(scratch, r->count);
  task_close(own);
  if (!ended && task_failure(scratch)->fault != FAULT_LIMIT)
    fail_with(scratch, task_failure(scratch));
  return ended;
}

// A model that is in several pieces is cut off, and the solver asked again. That takes a few dozen
// rounds on a pencil puzzle, and far less time than solving the full encoding.

#include "engine/cuts.h"

static void find_cuts(void *code, const bool *model, cnf *cuts) {
  encoded_cut(code, model, cuts);
}

cut_source cuts_for(encoded *code) {
  return (cut_source){encoded_is_relaxed(code) ? find_cuts : NULL, code};
}

allsat *cuts_listing(task *t, encoded *code) {
  if (!encoded_is_relaxed(code))
    return NULL;
  const bool *shown = projection_variables(t, code->formula, code->answers);
  return allsat_new(t, code->formula, shown, cuts_for(code));
}

case_solver case_solver_new(task *t, encoded *code) {
  return (case_solver){code, solver_new(t, code->formula), cnf_new(t)};
}

// Returns false if the model needed no cut.
static bool cut_model(case_solver *s) {
  cnf *cuts = s->cuts;
  cuts->variable_count = s->code->formula->variable_count;
  cnf_drop_clauses(cuts);
  encoded_cut(s->code, solver_model(s->solver), cuts);
  for (size_t at = 0; at < cuts->literals.count;)
    solver_add(s->solver, cnf_next_clause(cuts, &at));
  return cuts->clause_count > 0;
}

solver_result case_solver_solve(case_solver *s, lit_span assumptions, uint64_t effort) {
  solver_result result;
  do
    result = solver_solve(s->solver, assumptions, effort);
  while (result == SOLVER_SAT && cut_model(s));
  return result;
}

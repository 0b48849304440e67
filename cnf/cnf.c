// The clause store. Clauses are tidied as they come in, because the solvers and the DRAT
// format want no repeated literal and no tautology, and because it lets the encodings treat
// constants like any other literal.

#include "cnf/cnf.h"

#include <stdlib.h>
#include <string.h>

cnf *cnf_new(task *t) {
  cnf *formula = NEW(t, cnf);
  formula->task = t;
  return formula;
}

cnf *cnf_new_over(task *t, const cnf *formula) {
  cnf *empty = cnf_new(t);
  empty->variable_count = formula->variable_count;
  return empty;
}

cnf *cnf_copy(task *t, const cnf *formula) {
  cnf *copy = cnf_new_over(t, formula);
  copy->clause_count = formula->clause_count;
  copy->literals.items =
      task_copy(t, formula->literals.items, formula->literals.count, sizeof(int));
  copy->literals.count = copy->literals.capacity = formula->literals.count;
  return copy;
}

void cnf_drop_clauses(cnf *formula) {
  formula->clause_count = formula->literals.count = 0;
}

int cnf_new_variable(cnf *formula) {
  if (formula->variable_count == LIT_TRUE - 1)
    fail(formula->task, FAULT_LIMIT, "the formula needs more variables than DIMACS can number");
  return ++formula->variable_count;
}

static signed char *workspace(cnf *formula) {
  size_t wanted = (size_t)formula->variable_count + 1;
  if (formula->seen.count < wanted) {
    size_t missing = wanted - formula->seen.count;
    vec_reserve(formula->task, &formula->seen, missing);
    memset(formula->seen.items + formula->seen.count, 0, missing);
    formula->seen.count = wanted;
  }
  return formula->seen.items;
}

void cnf_add(cnf *formula, lit_span clause) {
  task *t = formula->task;
  task_poll(t);
  signed char *seen = workspace(formula);
  vec_reserve(t, &formula->literals, clause.count + 1);
  int *kept = formula->literals.items + formula->literals.count;
  size_t count = 0;
  bool always_true = false;
  for (size_t i = 0; i < clause.count && !always_true; i++) {
    int literal = clause.items[i];
    signed char sign = literal > 0 ? 1 : -1;
    if (literal == LIT_FALSE)
      continue;
    always_true = literal == LIT_TRUE || seen[abs(literal)] == -sign;
    if (!always_true && !seen[abs(literal)]) {
      seen[abs(literal)] = sign;
      kept[count++] = literal;
    }
  }
  for (size_t i = 0; i < count; i++)
    seen[abs(kept[i])] = 0;
  if (always_true)
    return;
  task_limit(t, LIMIT_CLAUSES, formula->clause_count + 1, NOWHERE);
  kept[count] = 0;
  formula->literals.count += count + 1;
  formula->clause_count++;
}

size_t cnf_first_false_clause(const cnf *formula, const bool *model) {
  for (size_t at = 0, number = 1; at < formula->literals.count; number++) {
    lit_span clause = cnf_next_clause(formula, &at);
    bool holds = false;
    for (size_t i = 0; i < clause.count && !holds; i++)
      holds = lit_holds(model, clause.items[i]);
    if (!holds)
      return number;
  }
  return 0;
}

size_t projection_taken(lit_span choice, const bool *model) {
  size_t taken = 0;
  while (taken + 1 < choice.count && !lit_holds(model, choice.items[taken]))
    taken++;
  return taken;
}

lit_span projection_block(projection distinct, const bool *model, int *clause) {
  for (size_t i = 0; i < distinct.count; i++)
    clause[i] = -distinct.choices[i].items[projection_taken(distinct.choices[i], model)];
  return (lit_span){clause, distinct.count};
}

const bool *projection_variables(task *t, const cnf *formula, projection distinct) {
  bool *shown = NEW_ARRAY(t, bool, (size_t)formula->variable_count + 1);
  for (size_t i = 0; i < distinct.count; i++)
    for (size_t k = 0; k < distinct.choices[i].count; k++)
      shown[abs(distinct.choices[i].items[k])] = true;
  return shown;
}

lit_span true_variables(task *t, const cnf *formula, const bool *model) {
  VEC(int) variables = {0};
  for (int variable = 1; variable <= formula->variable_count; variable++)
    if (model[variable])
      vec_push(t, &variables, variable);
  return (lit_span){variables.items, variables.count};
}

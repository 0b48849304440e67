#include "tests/cnf/formulas.h"

#include "cnf/dimacs.h"
#include "tests/support/test.h"

cnf *formula_of(task *t, const char *dimacs_text) {
  return dimacs_read(t, test_source(t, dimacs_text)).formula;
}

const char *formula_text(task *t, const cnf *formula) {
  buffer text = {.task = t};
  dimacs_write_clauses(t, sink_to_buffer(&text), formula);
  return buffer_text(&text);
}

int formula_random_literal(random_state *random, int variables) {
  int variable = random_between(random, 1, variables);
  return random_between(random, 0, 1) ? variable : -variable;
}

cnf *formula_random(task *t, random_state *random, int variables, int clauses) {
  static const size_t sizes[] = {1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4};
  cnf *formula = cnf_new(t);
  formula->variable_count = variables;
  for (int i = 0; i < clauses; i++) {
    int clause[4];
    size_t size = sizes[random_next(random) % COUNT_OF(sizes)];
    for (size_t j = 0; j < size; j++)
      clause[j] = formula_random_literal(random, variables);
    cnf_add(formula, (lit_span){clause, size});
  }
  return formula;
}

cnf *formula_pigeons(task *t, int pigeons, int holes, projection *seats) {
  cnf *formula = cnf_new(t);
  lit_span *choices = NEW_ARRAY(t, lit_span, (size_t)pigeons);
  for (int p = 0; p < pigeons; p++) {
    int *sits = NEW_ARRAY(t, int, (size_t)holes);
    for (int h = 0; h < holes; h++) {
      sits[h] = cnf_new_variable(formula);
      for (int other = 0; other < h; other++)
        cnf_add(formula, LITS(-sits[h], -sits[other]));
      for (int other = 0; other < p; other++)
        cnf_add(formula, LITS(-sits[h], -choices[other].items[h]));
    }
    choices[p] = (lit_span){sits, (size_t)holes};
    cnf_add(formula, choices[p]);
  }
  if (seats)
    *seats = (projection){choices, (size_t)pigeons};
  return formula;
}

projection formula_first_variables(task *t, int count) {
  lit_span *choices = NEW_ARRAY(t, lit_span, (size_t)count);
  for (int v = 1; v <= count; v++)
    choices[v - 1] = (lit_span){task_copy(t, (int[]){-v, v}, 2, sizeof(int)), 2};
  return (projection){choices, (size_t)count};
}

static bool satisfies(const bool *model, const cnf *formula, lit_span assumed) {
  for (size_t i = 0; i < assumed.count; i++)
    if (!lit_holds(model, assumed.items[i]))
      return false;
  return cnf_first_false_clause(formula, model) == 0;
}

uint64_t formula_count(task *t, const cnf *formula, lit_span assumed, int shown) {
  bool *model = NEW_ARRAY(t, bool, (size_t)formula->variable_count + 1);
  bool *seen = NEW_ARRAY(t, bool, (size_t)1 << shown);
  uint64_t count = 0;
  for (uint32_t bits = 0; bits < 1U << formula->variable_count; bits++) {
    uint32_t answer = bits % (1U << shown);
    for (int v = 1; v <= formula->variable_count; v++)
      model[v] = bits >> (v - 1) & 1;
    if (!seen[answer] && satisfies(model, formula, assumed)) {
      seen[answer] = true;
      count++;
    }
  }
  return count;
}

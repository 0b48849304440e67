#include "backends/count/canonical.h"
#include "backends/count/count.h"
#include "backends/count/dpll.h"
#include "backends/enumerate.h"
#include "tests/cnf/formulas.h"
#include "tests/support/test.h"

static const bool *first_shown(task *t, const cnf *formula, int shown) {
  return projection_variables(t, formula, formula_first_variables(t, shown));
}

static const char *count_text(task *t, const cnf *formula, int shown) {
  return number_text(
      t, count_models(t, &(counting){formula, .shown = first_shown(t, formula, shown)}), 10);
}

static uint64_t count_by_listing(task *t, const cnf *formula, const bool *shown) {
  allsat *models = allsat_new(t, formula, shown, (cut_source){0});
  uint64_t count = 0;
  while (allsat_next(models, UINT64_MAX) == SOLVER_SAT)
    count += EXPECT(cnf_first_false_clause(formula, allsat_model(models)) == 0);
  return count;
}

// One search alone, where the race would hear only from the quickest. Its caches are so small that
// they overflow.
static uint64_t count_by_rule(task *t, const cnf *formula, const bool *shown, branching_rule rule) {
  const graph *g = graph_new(t, formula, shown, NULL);
  shared_caches caches = {count_cache_new(t, 1 << 14), count_cache_new(t, 1 << 18),
                          canonical_symmetries(t, g)};
  dpll *search = dpll_new(t, g, rule, &caches);
  while (!dpll_run(search, 1000))
    continue;
  natural count = dpll_count(search);
  return count.size ? count.limbs[0] : 0;
}

// Connected, and with no unit: each variable shares a clause with the one before it.
static cnf *random_connected(task *t, random_state *random, int variables, int extra) {
  cnf *formula = cnf_new(t);
  formula->variable_count = variables;
  for (int i = 1; i < variables + extra; i++) {
    int first = i < variables ? i : random_between(random, 1, variables - 1), clause[4];
    size_t size = (size_t)random_between(random, 2, 4);
    for (size_t k = 0; k < size; k++) {
      int step = k < 2 ? (int)k : 3 * (int)k - random_between(random, 2, 4);
      clause[k] = (1 + (first - 1 + step) % variables) * (random_between(random, 0, 1) ? 1 : -1);
    }
    cnf_add(formula, (lit_span){clause, size});
  }
  return formula;
}

TEST(counts_agree_with_brute_force) {
  random_state random = test_random();
  for (int round = 0; round < 300; round++) {
    task *own = task_open(t);
    int variables = random_between(&random, 1, 12);
    cnf *formula =
        formula_random(own, &random, variables, random_between(&random, 0, 3 * variables));
    int shown = round % 2 ? variables : random_between(&random, 0, variables);
    uint64_t wanted = formula_count(own, formula, (lit_span){0}, shown);
    EXPECT_TEXT(count_text(own, formula, shown), number_text(own, number_of((int64_t)wanted), 10));
    EXPECT_INT(count_by_listing(own, formula, first_shown(own, formula, shown)), wanted);
    task_close(own);
  }
}

TEST(every_branching_rule_agrees_with_listing) {
  random_state random = test_random();
  for (int round = 0; round < 80; round++) {
    task *own = task_open(t);
    bool wide = round % 4 == 0; // past one word of variables
    int variables = wide ? random_between(&random, 60, 90) : random_between(&random, 10, 20);
    cnf *formula = random_connected(own, &random, variables, random_between(&random, 0, variables));
    bool *shown = NEW_ARRAY(own, bool, (size_t)variables + 1);
    for (int variable = 1; variable <= variables; variable++)
      shown[variable] = round % 2 || random_between(&random, 1, variables) <= 9;
    uint64_t wanted = count_by_listing(own, formula, shown);
    for (branching_rule rule = 0; rule < BRANCHING_RULES; rule++)
      EXPECT_INT(count_by_rule(own, formula, shown, rule), wanted);
    task_close(own);
  }
}

// 9! / 2!, and the 9 * 8 * 7 seatings of the first three.
TEST(components_that_differ_only_in_their_names_count_alike) {
  projection seats;
  cnf *formula = formula_pigeons(t, 7, 9, &seats);
  const bool *all = projection_variables(t, formula, seats);
  seats.count = 3;
  for (branching_rule rule = 0; rule <= BRANCH_ON_SHORTEST; rule++) {
    EXPECT_INT(count_by_rule(t, formula, all, rule), 181440);
    EXPECT_INT(count_by_rule(t, formula, projection_variables(t, formula, seats), rule), 504);
  }
}

TEST(free_variables_double_the_count_unless_they_are_hidden) {
  cnf *formula = formula_of(t, "p cnf 103 2\n1 -2 0\n2 3 0\n");
  EXPECT_TEXT(count_text(t, formula, 103), "5070602400912917605986812821504");
  EXPECT_TEXT(count_text(t, formula, 5), "16");
  EXPECT_TEXT(count_text(t, formula, 0), "1");
}

// No two neighbours on a path of 300: the Fibonacci number F(302).
TEST(a_long_path_is_counted_past_64_bits) {
  cnf *formula = formula_of(t, "p cnf 300 0");
  for (int variable = 1; variable < 300; variable++)
    cnf_add(formula, LITS(-variable, -variable - 1));
  EXPECT_TEXT(count_text(t, formula, 300),
              "581811569836004006491505558634099066259034153405766997246569401");
}

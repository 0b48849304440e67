#include "backends/cube.h"
#include "tests/cnf/formulas.h"
#include "tests/support/test.h"

TEST(a_residual_is_what_propagation_leaves) {
  const residual *whole = residual_whole(t, formula_of(t, "p cnf 5 3\n-1 2 0\n-2 3 -5 0\n1 4 0"));
  const residual *left = residual_under(t, whole, LITS(1));
  REQUIRE(left);
  EXPECT_TEXT(formula_text(t, left->formula), "1 -3 0\n");
  EXPECT_INT(residual_literal(left, -2), LIT_FALSE);
  EXPECT_INT(residual_literal(left, -5), -3);
  EXPECT(!residual_under(t, whole, LITS(1, 5, -3)));
  EXPECT(!residual_under(t, whole, LITS(1, -2)));
  EXPECT_INT(residual_literal(residual_under(t, whole, LITS(1, 5, 2)), 3), LIT_TRUE);
}

TEST(the_counts_of_cubes_add_up) {
  enum { VARIABLES = 8 };
  random_state random = test_random();
  for (int round = 0; round < 100; round++) {
    task *own = task_open(t);
    cnf *formula = formula_random(own, &random, VARIABLES, random_between(&random, 0, 30));
    int shown = random_between(&random, 0, VARIABLES);
    size_t count = (size_t)random_between(&random, 1, 20);
    const lit_span *cubes =
        cube_partition(own, formula, formula_first_variables(own, shown), round % 2, count);
    uint64_t answers = 0, cases = 0;
    for (size_t i = 0; i < count; i++) {
      answers += formula_count(own, formula, cubes[i], shown);
      cases += formula_count(own, formula, cubes[i], VARIABLES);
    }
    EXPECT_INT(answers, formula_count(own, formula, (lit_span){0}, shown));
    EXPECT_INT(cases, formula_count(own, formula, (lit_span){0}, VARIABLES));
    task_close(own);
  }
}

TEST(an_even_formula_is_split_evenly) {
  projection seats;
  cnf *formula = formula_pigeons(t, 3, 4, &seats);
  const lit_span *cubes = cube_partition(t, formula, seats, false, 4);
  for (size_t i = 0; i < 4; i++) {
    uint64_t count = formula_count(t, formula, cubes[i], formula->variable_count);
    EXPECT(count >= 4 && count <= 8); // of 24
  }
}

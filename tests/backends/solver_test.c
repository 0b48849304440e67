#include "backends/solver.h"
#include "tests/cnf/formulas.h"
#include "tests/support/test.h"

static const lit_span none;

TEST(agrees_with_brute_force_as_the_formula_grows_and_assumptions_change) {
  random_state random = test_random();
  for (int round = 0; round < 100; round++) {
    task *own = task_open(t);
    cnf *formula = formula_random(own, &random, 3, 2);
    solver *s = solver_new(own, formula);
    for (int step = 0; step < 20; step++) {
      int count = step % 4 ? formula->variable_count : cnf_new_variable(formula);
      int pick[6];
      for (size_t i = 0; i < COUNT_OF(pick); i++)
        pick[i] = formula_random_literal(&random, count);
      cnf_add(formula, (lit_span){pick + 3, (size_t)random_between(&random, 2, 3)});
      lit_span assumed = {pick, (size_t)random_between(&random, 0, 3)};
      bool satisfiable = solver_solve(s, assumed, 0) == SOLVER_SAT;
      EXPECT_INT(satisfiable, formula_count(own, formula, assumed, 0));
      if (satisfiable)
        EXPECT_INT(cnf_first_false_clause(formula, solver_model(s)), 0);
      else
        EXPECT_INT(formula_count(own, formula, solver_failed(s), 0), 0);
    }
    task_close(own);
  }
}

TEST(constants_may_be_assumed_and_added) {
  solver *s = solver_new(t, formula_of(t, "p cnf 2 0"));
  solver_add(s, LITS(LIT_TRUE, -1));
  solver_add(s, LITS(LIT_FALSE, 1));
  EXPECT_INT(solver_solve(s, LITS(LIT_TRUE), 0), SOLVER_SAT);
  EXPECT(solver_model(s)[1]);
  EXPECT_INT(solver_solve(s, LITS(2, LIT_FALSE), 0), SOLVER_UNSAT);
  EXPECT_INT(solver_failed(s).items[0], LIT_FALSE);
  EXPECT_INT(solver_solve(s, LITS(2, LIT_TRUE, -1), 0), SOLVER_UNSAT);
  REQUIRE(solver_failed(s).count == 1);
  EXPECT_INT(solver_failed(s).items[0], -1);
}

TEST(a_model_outlasts_the_clause_that_blocks_it) {
  solver *s = solver_new(t, formula_of(t, "p cnf 1 1\n1 0"));
  EXPECT_INT(solver_solve(s, none, 0), SOLVER_SAT);
  solver_add(s, LITS(-1));
  EXPECT(solver_model(s)[1]);
  EXPECT_INT(solver_solve(s, LITS(1), 0), SOLVER_UNSAT);
  EXPECT_INT(solver_failed(s).count, 0);
}

TEST(the_effort_limit_is_for_one_call) {
  solver *s = solver_new(t, formula_pigeons(t, 7, 6, NULL));
  EXPECT_INT(solver_solve(s, none, 100), SOLVER_UNKNOWN);
  EXPECT(solver_effort(s) >= 100);
  EXPECT_INT(solver_solve(s, none, 0), SOLVER_UNSAT);
}

static void seat_too_many_pigeons(task *t, void *unused) {
  (void)unused;
  solver *s = solver_new(t, formula_pigeons(t, 16, 15, NULL));
  task_terms_of(t)->deadline = task_clock() + 0.02;
  solver_solve(s, none, 0);
}

TEST(the_deadline_ends_a_long_call) {
  EXPECT(!task_try(t, seat_too_many_pigeons, NULL));
  EXPECT_INT(task_failure(t)->fault, FAULT_TIME);
}

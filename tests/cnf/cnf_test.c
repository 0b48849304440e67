#include "tests/cnf/formulas.h"
#include "tests/support/test.h"

TEST(clauses_lose_repeats_and_false_constants) {
  cnf *formula = formula_of(t, "p cnf 3 0");
  cnf_add(formula, LITS(2, -1, 2, LIT_FALSE, -1, 3));
  cnf_add(formula, LITS(LIT_FALSE));
  EXPECT_TEXT(formula_text(t, formula), "2 -1 3 0\n0\n");
  EXPECT_INT(formula->clause_count, 2);
}

TEST(a_clause_that_is_always_true_leaves_no_trace) {
  cnf *formula = formula_of(t, "p cnf 3 0");
  cnf_add(formula, LITS(1, 2, -1));
  cnf_add(formula, LITS(3, LIT_TRUE));
  cnf_add(formula, LITS(-1, -2, -3));
  EXPECT_TEXT(formula_text(t, formula), "-1 -2 -3 0\n");
}

TEST(a_copy_grows_apart_from_its_original) {
  cnf *formula = formula_of(t, "p cnf 2 1\n1 2 0");
  cnf *copy = cnf_copy(t, formula);
  cnf_add(copy, LITS(-1, cnf_new_variable(copy)));
  EXPECT_TEXT(formula_text(t, formula), "1 2 0\n");
  EXPECT_TEXT(formula_text(t, copy), "1 2 0\n-1 3 0\n");
}

static void add_three_clauses(task *t, void *unused) {
  (void)unused;
  formula_pigeons(t, 2, 1, NULL);
}

TEST(the_clause_limit_is_enforced) {
  task_terms_of(t)->limits[LIMIT_CLAUSES] = 2;
  EXPECT_CONTAINS(test_failure(t, add_three_clauses, NULL), "the limit is 2");
}

TEST(the_first_false_clause_is_named) {
  cnf *formula = formula_of(t, "p cnf 2 3\n1 2 0\n-1 0\n-1 2 0");
  EXPECT_INT(cnf_first_false_clause(formula, (bool[]){false, true, false}), 2);
  EXPECT_INT(cnf_first_false_clause(formula, (bool[]){false, false, true}), 0);
}

#include "cnf/result.h"
#include "tests/cnf/formulas.h"
#include "tests/support/test.h"

#include <string.h>

// Against (1 or 2) and not 1, with 3 unused.
static result read_text(task *t, const char *text) {
  return result_read(t, formula_of(t, "p cnf 3 2\n1 2 0\n-1 0"), text, strlen(text));
}

TEST(each_solvers_way_of_giving_a_model_is_read) {
  static const char *const outputs[] = {
      "c banner\ns SATISFIABLE\nv -1 2\nv -3 0\n",
      "c Answer: 1\nv -1 2 -3 0\ns SATISFIABLE\nc Models : 1+\n", // clasp
      "s SATISFIABLE\nv -1 2 \n",                                 // z3
      "sat\n-1 2 \n",                                             // an older z3
      "SAT\n-1 2 0\n",                                            // minisat's file
      "Version 4 of 5\r\n7 threads\r\ns SATISFIABLE\r\nv 2 0\r\n",
  };
  for (size_t i = 0; i < COUNT_OF(outputs); i++) {
    result said = read_text(t, outputs[i]);
    REQUIRE(!said.flaw && said.status == RESULT_SAT && said.models.count == 1);
    EXPECT(memcmp(said.models.items[0], (bool[]){false, false, true, false}, 4) == 0);
  }
}

TEST(a_list_of_models_may_end_in_unsatisfiable) {
  result said =
      read_text(t, "s SATISFIABLE\nv -1 2 3 0\ns SATISFIABLE\nv -1 2 -3 0\ns UNSATISFIABLE\n");
  EXPECT(!said.flaw && said.status == RESULT_SAT);
  EXPECT_INT(said.models.count, 2);
}

TEST(the_other_statuses_are_told_apart) {
  EXPECT_INT(read_text(t, "s UNSATISFIABLE\n").status, RESULT_UNSAT);
  EXPECT_INT(read_text(t, "UNSAT").status, RESULT_UNSAT);
  EXPECT_INT(read_text(t, "s UNKNOWN\n").status, RESULT_UNKNOWN);
  EXPECT_INT(read_text(t, "INDET\n").status, RESULT_UNKNOWN);
  EXPECT_INT(read_text(t, "c UNSATISFIABLE\nUNSAT core: 3\n").status, RESULT_MISSING);
  EXPECT_INT(read_text(t, "").status, RESULT_MISSING);
}

TEST(an_interrupted_clasp_is_not_believed) {
  EXPECT_INT(read_text(t, "s UNSATISFIABLE\nc\nc INTERRUPTED    : 1\n").status, RESULT_UNKNOWN);
  EXPECT_INT(read_text(t, "s UNSATISFIABLE\nc TIME LIMIT     : 1\n").status, RESULT_UNKNOWN);
}

TEST(each_lie_is_a_flaw) {
  static const char *const rows[][2] = {
      {"s SATISFIABLE\nv 1 2 3 0\n", "makes clause 2 false"},
      {"s SATISFIABLE\nv -1\n", "makes clause 1 false"},
      {"s SATISFIABLE\n", "gave no model"},
      {"s SATISFIABLE\nv -1 2 4 0\n", "past the formula's 3"},
      {"s SATISFIABLE\nv 1 2 -1 0\n", "variable 1 both true and false"},
      {"s SATISFIABLE\nv -1 two 0\n", "not a number"},
      {"s UNSATISFIABLE\nv -1 2 0\n", "but gave a model"},
  };
  for (size_t i = 0; i < COUNT_OF(rows); i++) {
    const char *flaw = read_text(t, rows[i][0]).flaw;
    EXPECT_CONTAINS(flaw ? flaw : "no flaw", rows[i][1]);
  }
}

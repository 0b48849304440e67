#include "base/text.h"
#include "cnf/checker.h"
#include "cnf/proof.h"
#include "tests/cnf/formulas.h"
#include "tests/support/test.h"

#include <string.h>

// Every clause over two variables: propagation alone does not refute it.
static const char square[] = "p cnf 2 4\n1 2 0\n1 -2 0\n-1 2 0\n-1 -2 0\n";

static const char *judge_bytes(task *t, const char *formula, const char *proof, size_t length) {
  const char *flaw = proof_check(t, formula_of(t, formula), proof, length).flaw;
  return flaw ? flaw : "accepted";
}

static const char *judge(task *t, const char *formula, const char *proof) {
  return judge_bytes(t, formula, proof, strlen(proof));
}

TEST(a_proof_by_propagation_is_accepted_in_any_layout) {
  EXPECT_TEXT(judge(t, square, "1 0\n0\n"), "accepted");
  EXPECT_TEXT(judge(t, square, "c first\r\n1 1\n0 d 2 1 0\n\n0\nd 1 0"), "accepted");
}

TEST(a_proof_must_reach_the_empty_clause) {
  EXPECT_TEXT(judge(t, square, ""), "it ends before the empty clause");
  EXPECT_TEXT(judge(t, square, "1 0\n"), "it ends before the empty clause");
  EXPECT_TEXT(judge(t, square, "0\n"), "line 1 has a lemma that does not follow");
  EXPECT_TEXT(judge(t, square, "1 0\n0\n2 0\n"), "accepted"); // CaDiCaL finishes its step
  EXPECT_TEXT(judge(t, "p cnf 1 1\n0\n", ""), "accepted");
}

TEST(what_is_not_drat_is_refused) {
  EXPECT_TEXT(judge(t, square, "1 0\n-2"), "line 2 is cut short, or is not DRAT");
  EXPECT_TEXT(judge(t, square, "x 0\n"), "line 1 is cut short, or is not DRAT");
  EXPECT_TEXT(judge(t, square, "99999999999 0\n"), "line 1 is cut short, or is not DRAT");
}

TEST(a_deleted_clause_supports_nothing) {
  EXPECT_TEXT(judge(t, square, "d 2 1 0\n1 0\n0\n"), "line 2 has a lemma that does not follow");
  EXPECT_TEXT(judge(t, square, "1 2 0\nd 2 1 0\n1 0\n0\n"), "accepted"); // one copy is left
}

TEST(a_new_variable_may_be_defined) {
  EXPECT_TEXT(judge(t, square, "2000000000 -1 0\n-2000000000 1 0\n2000000000 0\n0\n"), "accepted");
}

TEST(the_first_literal_is_the_pivot) {
  const char *formula = "p cnf 3 2\n-1 2 0\n-2 3 0\n";
  EXPECT_TEXT(judge(t, formula, "3 1 0\n"), "it ends before the empty clause");
  EXPECT_TEXT(judge(t, "p cnf 3 1\n-1 2 0\n", "3 1 0\n"), "it ends before the empty clause");
  EXPECT_TEXT(judge(t, "p cnf 3 1\n-1 2 0\n", "1 3 0\n"),
              "line 1 has a lemma that does not follow");
}

TEST(deleting_a_unit_does_not_let_its_opposite_in) {
  EXPECT_TEXT(judge(t, "p cnf 1 1\n1 0\n", "d 1 0\n-1 0\n0\n"),
              "line 2 has a lemma that does not follow");
}

// The checker sets aside clauses that thousands of lemmas have not needed.
TEST(a_clause_long_unused_still_supports_a_lemma) {
  cnf *formula = formula_of(t, "p cnf 5 6\n1 2 0 1 -2 0 -1 2 0 -1 -2 0 3 4 0 3 -4 0");
  buffer proof = {.task = t};
  buffer_repeat(&proof, "3 5 0\nd 3 5 0\n", 10000);
  buffer_add(&proof, "1 5 0\nd 1 5 0\n1 0\n0\n");
  EXPECT(!proof_check(t, formula, buffer_text(&proof), proof.length).flaw);
}

TEST(binary_proofs_are_read) {
  const char whole[] = {'a', (char)0x90, 3, 3, 0, 'd', (char)0x90, 3, 3, 0, 'a', 2, 0, 'a', 0};
  EXPECT_TEXT(judge_bytes(t, square, whole, sizeof whole), "accepted");
  EXPECT_TEXT(judge_bytes(t, square, whole, 7), "step 2 is cut short, or is not DRAT");
  EXPECT_TEXT(judge_bytes(t, square, (char[]){'x', 0}, 2), "step 1 is cut short, or is not DRAT");
  EXPECT_TEXT(judge_bytes(t, square, (char[]){'a', 1, 0}, 3),
              "step 1 is cut short, or is not DRAT");
}

TEST(no_run_of_random_steps_refutes_a_formula_that_has_a_model) {
  enum { VARIABLES = 6, STEPS = 120 };
  random_state random = test_random();
  int accepted = 0;
  for (int round = 0; round < 400; round++) {
    task *own = task_open(t);
    cnf *formula = formula_random(own, &random, VARIABLES, random_between(&random, 4, 24));
    bool satisfiable = formula_count(own, formula, (lit_span){0}, 0) > 0;
    checker *c = checker_new(own);
    lit_span clauses[2 * STEPS];
    size_t count = 0;
    for (size_t at = 0; at < formula->literals.count; count++)
      checker_assume(c, clauses[count] = cnf_next_clause(formula, &at));
    for (int step = 0; step < STEPS && satisfiable; step++) {
      int *lemma = NEW_ARRAY(own, int, 3);
      for (int i = 0; i < 3; i++)
        lemma[i] = formula_random_literal(&random, VARIABLES + 2);
      clauses[count] = (lit_span){lemma, (size_t)random_between(&random, 1, 3)};
      accepted += checker_derive(c, clauses[count++]);
      if (step % 3 == 0)
        checker_delete(c, clauses[random_next(&random) % count]);
    }
    EXPECT(!satisfiable || !checker_derive(c, (lit_span){0}));
    task_close(own);
  }
  EXPECT(accepted > 1000);
}

// It starts as `model` does, and has two variables at least, so that no literal is ever fixed.
static lit_span lemma_like(task *t, random_state *random, lit_span model, int variables) {
  size_t count = (size_t)random_between(random, 2, 5);
  size_t shared = (size_t)random_between(random, 0, 6);
  int *lemma = NEW_ARRAY(t, int, count);
  for (size_t i = 0; i < count; i++) {
    bool copied = i < shared && i < model.count;
    lemma[i] = copied ? model.items[i] : formula_random_literal(random, variables);
    i -= i == 1 && lemma[1] == lemma[0];
  }
  return (lit_span){lemma, count};
}

TEST(lemmas_that_start_alike_are_judged_as_a_fresh_checker_would) {
  enum { VARIABLES = 9, CLAUSES = 40, STEPS = 80 };
  random_state random = test_random();
  int accepted = 0;
  for (int round = 0; round < 150; round++) {
    task *own = task_open(t);
    checker *c = checker_new(own);
    lit_span clauses[CLAUSES + STEPS], lemma = {0};
    size_t count = 0;
    for (; count < CLAUSES; count++)
      checker_assume(c, clauses[count] = lemma_like(own, &random, lemma, VARIABLES));
    for (int step = 0; step < STEPS && count > 0; step++) {
      checker *fresh = checker_new(own);
      for (size_t i = 0; i < count; i++)
        checker_assume(fresh, clauses[i]);
      clauses[count] = lemma = lemma_like(own, &random, lemma, VARIABLES);
      bool follows = checker_derive(fresh, lemma);
      REQUIRE(checker_derive(c, lemma) == follows);
      count += follows;
      accepted += follows;
      if (step % 2) {
        size_t doomed = (size_t)(random_next(&random) % count);
        checker_delete(c, clauses[doomed]);
        clauses[doomed] = clauses[--count];
      }
    }
    task_close(own);
  }
  EXPECT(accepted > 2000 && accepted < 11000);
}

static const char *format_of(task *t, const char *proof, size_t length) {
  const char *format = proof_check(t, formula_of(t, square), proof, length).other_format;
  return format ? format : "DRAT";
}

TEST(other_formats_are_named) {
  static const char *const samples[][2] = {
      {"c hints\n5 1 0 1 2 0\n6 0 5 3 4 0\n", "LRAT"},
      {"4 d 0\n5 1 0 1 2 0\n", "LRAT"},
      {"o 1 1 2 0\na 5 1 0 l 1 2 0\n", "FRAT"},
      {"1 1 2 0 0\n", "TraceCheck"},
      {"pseudo-Boolean proof version 2.0\n", "VeriPB"},
      {"\x1f\x8b\x08", "a gzip file"},
      {"1 0\n-2", "DRAT"},
      {"c nothing\n", "DRAT"},
  };
  for (size_t i = 0; i < COUNT_OF(samples); i++)
    EXPECT_TEXT(format_of(t, samples[i][0], strlen(samples[i][0])), samples[i][1]);
  EXPECT_TEXT(format_of(t, (char[]){'a', 10, 2, 0, 2, 4, 0}, 7), "LRAT");
  EXPECT_TEXT(format_of(t, (char[]){'o', 1, 2, 4, 0}, 5), "FRAT");
  EXPECT_TEXT(format_of(t, (char[]){'a', 10, 2, 0, 'a', 4}, 6), "DRAT");
}

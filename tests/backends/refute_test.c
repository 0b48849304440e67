#include "backends/refute.h"
#include "base/text.h"
#include "cnf/proof.h"
#include "tests/cnf/formulas.h"
#include "tests/support/test.h"

static bool refuted_with_a_sound_proof(task *t, const cnf *formula) {
  buffer proof = {.task = t};
  if (!refute(t, formula, (projection){0}, sink_to_buffer(&proof)))
    return false;
  const char *flaw = proof_check(t, formula, buffer_text(&proof), proof.length).flaw;
  return EXPECT_THAT(!flaw, "%s in\n%s", flaw, formula_text(t, formula));
}

TEST(every_formula_without_a_model_gets_a_proof_that_checks) {
  random_state random = test_random();
  for (int round = 0; round < 500; round++) {
    task *own = task_open(t);
    cnf *formula = formula_random(own, &random, 9, random_between(&random, 20, 50));
    EXPECT_INT(refuted_with_a_sound_proof(own, formula),
               formula_count(own, formula, (lit_span){0}, 0) == 0);
    task_close(own);
  }
}

TEST(trivial_and_hard_formulas_are_refuted) {
  EXPECT(refuted_with_a_sound_proof(t, formula_of(t, "p cnf 0 1\n0")));
  EXPECT(refuted_with_a_sound_proof(t, formula_of(t, "p cnf 1 2\n1 0 -1 0")));
  EXPECT(refuted_with_a_sound_proof(t, formula_pigeons(t, 8, 7, NULL)));
}

// Clause learning does badly on pigeons, so the split gets its turn.
TEST(a_case_split_is_a_proof_even_if_its_guide_stops_short) {
  projection seats;
  const cnf *formula = formula_pigeons(t, 9, 8, &seats);
  for (; seats.count > 0; seats.count /= 4) {
    buffer proof = {.task = t};
    REQUIRE(refute(t, formula, seats, sink_to_buffer(&proof)));
    EXPECT(!proof_check(t, formula, buffer_text(&proof), proof.length).flaw);
    int last_seat = seats.choices[0].items[7];
    EXPECT_CONTAINS(buffer_text(&proof), text_format(t, "\n%d 0\n", -last_seat));
  }
}

static void refuse_to_write(task *t, void *target, const char *bytes, size_t length) {
  (void)target, (void)bytes, (void)length;
  fail(t, FAULT_OUTPUT, "the disk is full");
}

static void refute_to_a_full_disk(task *t, void *unused) {
  (void)unused;
  refute(t, formula_pigeons(t, 7, 6, NULL), (projection){0}, (sink){refuse_to_write, NULL});
}

TEST(a_failed_write_is_passed_on) {
  EXPECT_CONTAINS(test_failure(t, refute_to_a_full_disk, NULL), "the disk is full");
}

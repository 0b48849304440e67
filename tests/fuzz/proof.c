// DRAT proofs, text and binary: none may refute a formula that has a model.

#include "cnf/proof.h"
#include "tests/fuzz/fuzz.h"

// Every clause over the variables 1 to 3, from number `first` on. All eight have no model.
static const cnf *corners(task *t, int first) {
  cnf *formula = cnf_new(t);
  formula->variable_count = 4;
  for (int signs = first; signs < 8; signs++)
    cnf_add(formula, LITS(signs & 1 ? 1 : -1, signs & 2 ? 2 : -2, signs & 4 ? 3 : -3));
  cnf_add(formula, LITS(4));
  return formula;
}

static void fuzz_one(task *t, const char *bytes, size_t length) {
  proof_check(t, corners(t, 0), bytes, length);
  if (!proof_check(t, corners(t, 1), bytes, length).flaw)
    fail(t, FAULT_INTERNAL, "a formula with a model was refuted");
}

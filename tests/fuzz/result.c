// A solver's output: no text may pass off a wrong model, or SAT without one.

#include "cnf/result.h"
#include "tests/fuzz/fuzz.h"

static void fuzz_one(task *t, const char *bytes, size_t length) {
  cnf *formula = cnf_new(t);
  formula->variable_count = 4;
  cnf_add(formula, LITS(1, 2));
  cnf_add(formula, LITS(-1));
  result said = result_read(t, formula, bytes, length);
  if (said.flaw || said.status != RESULT_SAT)
    return;
  bool right = said.models.count > 0;
  for (size_t i = 0; i < said.models.count; i++)
    right = right && !said.models.items[i][1] && said.models.items[i][2];
  if (!right)
    fail(t, FAULT_INTERNAL, "a wrong model was believed");
}

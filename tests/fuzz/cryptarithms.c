// Cryptarithms in any form. What is read is converted, which reads it back, and then solved and
// shown.

#include "base/decode.h"
#include "engine/report.h"
#include "tests/fuzz/fuzz.h"

static void fuzz_one(task *t, const char *bytes, size_t length) {
  const source *text = source_decode(t, "fuzz", bytes, length);
  if (puzzle_kind(t, text) != &cryptarithm_frontend)
    return;
  const puzzle *p = puzzle_load(t, text, NULL);
  p->kind->to_pzl(p->parsed, t);

  task_terms_of(t)->deadline = task_clock() + 0.02; // the search is not what is being fuzzed
  report out = report_new(t, length % 2, PAGE_PLAIN);
  outcome result = report_solve(p, &(method){.no_presolve = length % 3 == 0}, 2, &out, NULL);
  if (result.cut_short)
    fail_with(t, result.cut_short);
}

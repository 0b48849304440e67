// Cryptarithms in any form. What is read must solve and show itself, and its .pzl file must read
// back as the same equations.

#include "base/decode.h"
#include "base/text.h"
#include "engine/report.h"
#include "frontends/cryptarithm/puzzle.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

typedef struct conversion {
  const char *text;
  const cryptarithm *read;
} conversion;

static void read_back(task *t, void *argument) {
  conversion *c = argument;
  c->read = crypt_read(t, source_decode(t, "fuzz", c->text, strlen(c->text)), NULL);
}

static bool are_alike(const cryptarithm *a, const cryptarithm *b) {
  bool alike = a->equations.count == b->equations.count && a->asks.count == b->asks.count &&
               a->unknowns.count == b->unknowns.count && a->rules.base == b->rules.base;
  for (size_t i = 0; alike && i < a->equations.count; i++)
    alike = strcmp(a->equations.items[i].text, b->equations.items[i].text) == 0;
  return alike;
}

static void fuzz_one(task *t, const char *bytes, size_t length) {
  const source *text = source_decode(t, "fuzz", bytes, length);
  if (puzzle_kind(t, text) != &cryptarithm_frontend)
    return;
  const puzzle *p = puzzle_load(t, text, NULL);
  conversion copy = {.text = crypt_to_pzl(p->parsed, t)};
  if (!task_try(t, read_back, &copy) && task_failure(t)->fault == FAULT_INPUT)
    fail(t, FAULT_INTERNAL, "%s\ncannot be read back: %s", copy.text, task_failure(t)->message);
  if (copy.read && !are_alike(p->parsed, copy.read))
    fail(t, FAULT_INTERNAL, "%s\nreads back as another puzzle", copy.text);

  task_terms_of(t)->deadline = task_clock() + 0.02; // the search is not what is being fuzzed
  report out = report_new(t, length % 2, PAGE_PLAIN);
  outcome result = report_solve(p, &(method){.no_presolve = length % 3 == 0}, 2, &out, NULL);
  if (result.cut_short)
    fail_with(t, result.cut_short);
}

// A converted puzzle is read back, since an odd layout may mean something else once it is tidied.

#include "frontends/cryptarithm/puzzle.h"

#include "base/decode.h"

#include <string.h>

typedef struct conversion {
  const char *text;
  const cryptarithm *read;
} conversion;

static void read_back(task *t, void *argument) {
  conversion *c = argument;
  c->read = crypt_read(t, source_decode(t, "converted", c->text, strlen(c->text)), NULL);
}

static bool are_alike(const cryptarithm *a, const cryptarithm *b) {
  bool alike = a->equations.count == b->equations.count && a->asks.count == b->asks.count &&
               a->unknowns.count == b->unknowns.count && a->rules.base == b->rules.base;
  for (size_t i = 0; alike && i < a->equations.count; i++)
    alike = strcmp(a->equations.items[i].text, b->equations.items[i].text) == 0;
  return alike;
}

const char *crypt_convert(const cryptarithm *puzzle, task *t) {
  conversion copy = {.text = crypt_to_pzl(puzzle, t)};
  task_terms *terms = task_terms_of(t), loud = *terms;
  terms->warn = NULL;
  bool finished = task_try(t, read_back, &copy);
  terms->warn = loud.warn;
  if (!finished && task_failure(t)->fault != FAULT_INPUT)
    fail_with(t, task_failure(t));
  if (!finished || !are_alike(puzzle, copy.read))
    fail(t, FAULT_INPUT,
         "this layout would mean something else as a .pzl file; keep it as it is, or write the "
         "equations that 'pzlsat solve' shows");
  return copy.text;
}

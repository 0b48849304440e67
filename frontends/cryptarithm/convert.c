// A converted puzzle is read back, since an odd layout may mean something else once it is tidied.

#include "frontends/cryptarithm/puzzle.h"

#include "base/decode.h"

#include <string.h>

static bool are_alike(const cryptarithm *a, const cryptarithm *b) {
  bool alike = a->equations.count == b->equations.count && a->asks.count == b->asks.count &&
               a->unknowns.count == b->unknowns.count && a->rules.base == b->rules.base;
  for (size_t i = 0; alike && i < a->equations.count; i++)
    alike = strcmp(a->equations.items[i].text, b->equations.items[i].text) == 0;
  return alike;
}

const char *crypt_convert(const cryptarithm *puzzle, task *t) {
  const char *text = crypt_to_pzl(puzzle, t);
  const cryptarithm *copy =
      crypt_try_read(t, source_decode(t, "converted", text, strlen(text)), NULL, 0);
  if (!copy || !are_alike(puzzle, copy))
    fail(t, FAULT_INPUT,
         "this layout would mean something else as a .pzl file; keep it as it is, or write the "
         "equations that 'pzlsat solve' shows");
  return text;
}

// At-most-one over a list of literals. A short asserted list gets a clause per pair. Any other gets
// a ladder, whose rung i says "one of the first i is true" and is defined both ways, so that model
// counts stay exact.

#include "encoder/at_most_one.h"

enum { PAIRWISE_MAX = 12 };

static int pairwise(cnf *out, lit_span lits) {
  for (size_t i = 0; i < lits.count; i++)
    for (size_t k = 0; k < i; k++)
      cnf_add(out, LITS(-lits.items[k], -lits.items[i]));
  return LIT_TRUE;
}

static int ladder(cnf *out, lit_span lits, int want) {
  int *clashes = NEW_ARRAY(out->task, int, lits.count);
  int rung = LIT_FALSE;
  for (size_t i = 0; i < lits.count; i++) {
    clashes[i] = gate_and(out, LITS(rung, lits.items[i]), want == LIT_TRUE ? LIT_FALSE : OPEN);
    if (i + 1 < lits.count)
      rung = gate_or(out, LITS(rung, lits.items[i]), OPEN);
  }
  return -gate_or(out, (lit_span){clashes, lits.count}, -want);
}

int encode_at_most_one(cnf *out, lit_span lits, int want) {
  if (want == LIT_TRUE && lits.count <= PAIRWISE_MAX)
    return pairwise(out, lits);
  return ladder(out, lits, want);
}

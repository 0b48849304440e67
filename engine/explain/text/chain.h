// One case in brief: "B = 6 gives A = 2 (column 4), then M = 5 (column 3), which is L."

#ifndef ENGINE_EXPLAIN_TEXT_CHAIN_H
#define ENGINE_EXPLAIN_TEXT_CHAIN_H

#include "engine/explain/reason/argument.h"

// Whole sentences, about what follows from the clause `start`. If the case ends in a split, they
// stop just short of it. A case that is `alone` stands in running text and not in a list.
const char *chain_of(const model *m, const argument *why, const char *start, bool alone) NEVER_NULL;

#endif

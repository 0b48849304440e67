// One case in brief: "B = 6 gives A = 2 (column 4), then M = 5 (column 3), which is L."

#ifndef ENGINE_EXPLAIN_TEXT_CHAIN_H
#define ENGINE_EXPLAIN_TEXT_CHAIN_H

#include "engine/explain/text/row.h"

// Whole sentences, about what follows from the clause `start`. If the case ends in a split, they
// stop just short of it. Unless `lead` is NULL, the case stands in running text and not in a list,
// and begins with that.
const char *chain_of(const model *m, const argument *why, const char *start,
                     const char *lead) NEVER_NULL;

// The same as a row, for a case in arithmetic that does not end in a split.
row chain_row(const model *m, const branch *failing);

// Whether the move, as the last of a case, is told with all the forbidden values that it needs.
bool chain_names_bans(const model *m, const move *made);

#endif

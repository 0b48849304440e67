// The solutions of a puzzle that has some, and the values that occur in them.

#ifndef ENGINE_EXPLAIN_CENSUS_H
#define ENGINE_EXPLAIN_CENSUS_H

#include "engine/explain/referee.h"
#include "engine/search.h"

typedef struct census {
  findings cases;        // all of them, unless there are very many
  const size_t *answers; // for each of those, the number of its answer
  size_t answer_count;
  const bool *possible; // for each atom, whether some case may have it, listed or not
  bool exact;           // for the variables that are asked about, some case does
} census;

// `found` is one answer that is unique, or two of several.
census census_take(const puzzle *p, const model *m, referee *judge, findings found);

// A case that agrees with the facts, or NULL. This has presolve, which the referee lacks, so it is
// the one to ask about the whole puzzle.
const int64_t *census_witness(const puzzle *p, task *t, fact_list facts);

#endif

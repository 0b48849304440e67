// The solutions of a puzzle that has some, and the values that occur in them.

#ifndef ENGINE_EXPLAIN_CENSUS_H
#define ENGINE_EXPLAIN_CENSUS_H

#include "engine/explain/referee.h"
#include "engine/search.h"

typedef struct census {
  findings cases;      // all of them, unless there are very many
  const size_t *answers; // for each of those, the number of its answer
  size_t answer_count;
  const bool *possible; // for each atom, whether some case has it, listed or not
} census;

census census_take(const puzzle *p, const model *m, referee *judge);

// Up to `most` cases in which a variable has the values of each fact. This has presolve, which the
// referee lacks, so it is the one to ask about the whole puzzle.
findings census_cases(const puzzle *p, task *t, fact_list facts, size_t most);

#endif

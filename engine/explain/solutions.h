// The solutions of a puzzle that has some, and the values that occur in them.

#ifndef ENGINE_EXPLAIN_SOLUTIONS_H
#define ENGINE_EXPLAIN_SOLUTIONS_H

#include "engine/explain/reason/core_finder.h"
#include "engine/search.h"

typedef struct solution_set {
  findings cases;        // all of them, unless there are very many
  const size_t *answers; // for each of those, the number of its answer
  size_t answer_count;
  const bool *possible; // for each atom, whether some case may have it, listed or not
  bool exact;           // for the variables that are asked about, some case does
} solution_set;

// `found` is one answer that is unique, or two of several.
solution_set solutions_list(const puzzle *p, const model *m, core_finder *finder, findings found);

// A case that agrees with the facts, or NULL. This has presolve, which the core finder lacks, so it
// is the one to ask about the whole puzzle.
const int64_t *solutions_witness(const puzzle *p, task *t, fact_list facts);

#endif

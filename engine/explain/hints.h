// The values that a setter could give away to leave a puzzle one answer.

#ifndef ENGINE_EXPLAIN_HINTS_H
#define ENGINE_EXPLAIN_HINTS_H

#include "engine/explain/solutions.h"

typedef struct hints {
  fact_list facts;
  const char *const *lines; // the same, to add to the puzzle; NULL if they cannot be written so
  const int64_t *values;    // a case that meets them
  bool fewest;              // no fewer would do, whichever answer they led to
} hints;

// For a puzzle with several answers.
hints hints_find(const model *m, core_finder *finder, const solution_set *all);

#endif

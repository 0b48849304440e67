// Remembers how many cases lie below a point of the search. Two points of one level are alike when
// the same values are taken and the unfinished forms stand at the same totals. Merging them turns
// the search's tree into a decision diagram, whose paths can be counted without being followed.

#ifndef PRESOLVE_CACHE_H
#define PRESOLVE_CACHE_H

#include "presolve/plan.h"

// Where the search stands.
typedef struct search_state {
  int *values;        // of the known digits
  uint64_t *taken;    // of each group
  size_t *settled_at; // for each constraint that is not linear: the level since which it is sure to
                      // hold
} search_state;

typedef struct subtree {
  uint64_t steps;   // that it would take with nothing remembered
  uint64_t cases[]; // in base 2^64
} subtree;

typedef struct cache cache;

// `now` is read at each call. A number of cases has `width` words.
cache *cache_new(task *t, const plan *p, const search_state *now, size_t width) NEVER_NULL;

// NULL if nothing is known of this point. Storing is for the point last looked up at that level.
const subtree *cache_find(cache *m, size_t at);
void cache_store(cache *m, size_t at, uint64_t steps, const uint64_t *cases);

#endif

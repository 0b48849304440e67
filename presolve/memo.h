// Remembers how many cases lie below a point of the search. Two points of one level are alike when
// the same values are taken and the unfinished forms stand at the same totals. Merging them turns
// the search's tree into a decision diagram, whose paths can be counted without being followed.

#ifndef PRESOLVE_MEMO_H
#define PRESOLVE_MEMO_H

#include "presolve/plan.h"

// Where the search stands.
typedef struct standing {
  int *values;        // of the known digits
  uint64_t *taken;    // of each group
  size_t *settled_at; // for each rule that is not linear: the level since which it is sure to hold
} standing;

typedef struct subtree {
  uint64_t cases;
  uint64_t steps; // that it would take with nothing remembered
} subtree;

typedef struct memo memo;

// `now` is read at each call.
memo *memo_new(task *t, const plan *p, const standing *now) NEVER_NULL;

// NULL if nothing is known of this point. Storing is for the point last looked up at that level.
const subtree *memo_find(memo *m, size_t at);
void memo_store(memo *m, size_t at, subtree below);

#endif

// Evaluates a plan on a few hundred worlds at a time, an instruction over all of them before the
// next, so that each is a tight loop over columns that stay in the cache.
//
//   batch *b = batch_new(t, all, plan);
//   for (set_walk rest = set_begin(alive, all->count); batch_next(b, &rest);)
//     ... b->worlds[i] and batch_column(b, root)[i], for each i below b->count

#ifndef FRONTENDS_KNOWLEDGE_LISTED_BATCH_H
#define FRONTENDS_KNOWLEDGE_LISTED_BATCH_H

#include "frontends/knowledge/listed/plan.h"
#include "frontends/knowledge/listed/rows.h"

enum { BATCH_LEAST = 32, BATCH_MOST = 256 }; // bounds on the capacity

typedef struct batch {
  uint32_t worlds[BATCH_MOST];
  size_t count, capacity;

  // The rest is the batch's own.
  task *task, *scratch;
  const world_rows *all;
  const plan *plan;
  struct column *columns; // one per instruction
  VEC(size_t) open;       // the instructions that are not constants
  size_t runs;
} batch;

batch *batch_new(task *t, const world_rows *all, const plan *p) NEVER_NULL;

// Evaluates the worlds that the caller has put in `worlds` and `count`: at least one, ascending.
void batch_evaluate(batch *b);

// Takes the next worlds from a walk and evaluates them. False when there are none.
bool batch_next(batch *b, set_walk *rest);

// Whether each of the worlds is the one after the last, as they mostly are before any line.
static inline bool batch_is_unbroken(const batch *b) {
  return b->worlds[b->count - 1] - b->worlds[0] == b->count - 1;
}

// The values of one of the plan's roots, until the next run. The first needs exact_is_small().
const int64_t *batch_column(const batch *b, size_t root) NEVER_NULL;
number batch_value(const batch *b, size_t root, size_t i);

#endif

// A second cache, which knows a component again under other names. It makes the relabellings of a
// Latin square, or the colours of a graph, cost one count between them.

#ifndef BACKENDS_COUNT_SYMMETRY_H
#define BACKENDS_COUNT_SYMMETRY_H

#include "backends/count/cache.h"
#include "backends/count/graph.h"

typedef struct symmetry_cache symmetry_cache;

enum { MANY_SYMMETRIES = 200 }; // more than a grid has, even with three colours

// A search's work, in ticks.
typedef struct effort {
  uint64_t spent;
  double saved; // that it would have spent besides, but for this cache
} effort;

// What the searches of one formula have in common.
typedef struct shared_caches {
  count_cache *by_vertices, *by_form;
  double symmetries; // by canonical_symmetries()
} shared_caches;

// One search's use of `by_form`.
symmetry_cache *symmetry_cache_new(task *t, const graph *g, const shared_caches *shared) NEVER_NULL;

// Both do nothing where they are unlikely to pay. `cost` is what counting the component took, with
// what was saved on the way.
bool symmetry_find(symmetry_cache *cache, const bitset *component, effort *work, natural *count);
void symmetry_store(symmetry_cache *cache, const bitset *component, effort *work, double cost,
                    natural count);

#endif

// A canonical form costs as much as hundreds of branchings. So it is made only for a component that
// costs several times as much again to count, judging by the last one of its size. That margin
// widens while the cache saves nothing, the more so if the formula has few symmetries.

#include "backends/count/symmetry.h"

#include "backends/count/canonical.h"

struct symmetry_cache {
  task *scratch;
  const graph *graph;
  const shared_caches *shared;
  double *costs;          // of the last component with so many variables; NULL if the cache is off
  double spent, saved;    // ticks
  double variables_named; // in all the forms made
};

enum { LEAST_MARGIN = 4, MARGIN_PER_WASTE = 8000, FIRST_TICKS_PER_VARIABLE = 400 };

symmetry_cache *symmetry_cache_new(task *t, const graph *g, const shared_caches *shared) {
  symmetry_cache *cache = NEW(t, symmetry_cache);
  *cache = (symmetry_cache){task_open(t), g, shared, .spent = FIRST_TICKS_PER_VARIABLE,
                            .variables_named = 1};
  if (shared->symmetries > 1)
    cache->costs = NEW_ARRAY(t, double, (size_t)g->variables + 1);
  return cache;
}

static bool pays(const symmetry_cache *cache, size_t variables, const effort *work) {
  double price = (double)variables * cache->spent / cache->variables_named;
  if (cache->costs[variables] < LEAST_MARGIN * price)
    return false;
  double waste = cache->spent / ((double)work->spent + cache->saved);
  double margin =
      LEAST_MARGIN + MARGIN_PER_WASTE * waste /
                         (cache->shared->symmetries < MANY_SYMMETRIES ? cache->shared->symmetries
                                                                      : MANY_SYMMETRIES);
  return cache->costs[variables] >= margin * price;
}

static cache_key form_of(symmetry_cache *cache, const bitset *component, size_t variables,
                         effort *work) {
  uint64_t before = work->spent;
  task_reset(cache->scratch);
  cache_key key = canonical_form(cache->scratch, cache->graph, component, &work->spent);
  cache->spent += (double)(work->spent - before);
  cache->variables_named += (double)variables;
  return key;
}

bool symmetry_find(symmetry_cache *cache, const bitset *component, effort *work, natural *count) {
  if (!cache->costs)
    return false;
  size_t variables = bitset_size(component, cache->graph->variable_words);
  if (!pays(cache, variables, work) ||
      !count_cache_find(cache->shared->by_form, form_of(cache, component, variables, work), count))
    return false;
  work->saved += cache->costs[variables];
  cache->saved += cache->costs[variables];
  return true;
}

void symmetry_store(symmetry_cache *cache, const bitset *component, effort *work, double cost,
                    natural count) {
  if (!cache->costs)
    return;
  size_t variables = bitset_size(component, cache->graph->variable_words);
  cache->costs[variables] = cost;
  if (pays(cache, variables, work))
    count_cache_store(cache->shared->by_form, form_of(cache, component, variables, work), count);
}

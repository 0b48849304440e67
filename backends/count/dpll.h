// Counts the models of a connected formula by DPLL with components and caching, as sharpSAT does,
// but without learning. A search can be paused, and several can share their caches.

#ifndef BACKENDS_COUNT_DPLL_H
#define BACKENDS_COUNT_DPLL_H

#include "backends/count/branching.h"
#include "backends/count/symmetry.h"

typedef struct dpll dpll;

dpll *dpll_new(task *t, const graph *g, branching_rule rule,
               const shared_caches *shared) NEVER_NULL;

// Goes on for about so many steps. Returns true once it has the count.
bool dpll_run(dpll *d, uint64_t steps);
natural dpll_count(const dpll *d);

// An estimate, for comparing searches.
long double dpll_models_so_far(const dpll *d);

#endif

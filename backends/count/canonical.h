// Writes a component's clauses with its variables renamed by their place in its structure.
//
// Components with the same canonical form are the same formula but for names, and so have the same
// count. The converse holds only as a rule, which costs time and never a wrong count.

#ifndef BACKENDS_COUNT_CANONICAL_H
#define BACKENDS_COUNT_CANONICAL_H

#include "backends/count/cache.h"
#include "backends/count/graph.h"

// About how many renamings leave the whole formula as it is. It is 1 for a formula that is too
// small to need canonical forms, or too large to have them.
double canonical_symmetries(task *t, const graph *g);

// The key lives in `t`. Adds its work to `ticks`.
cache_key canonical_form(task *t, const graph *g, const bitset *component, uint64_t *ticks);

#endif

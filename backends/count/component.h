// A component is a connected set of a graph's vertices in which no clause is a unit. Making one of
// its literals true leaves some free variables and some smaller components.

#ifndef BACKENDS_COUNT_COMPONENT_H
#define BACKENDS_COUNT_COMPONENT_H

#include "backends/count/graph.h"

typedef struct decomposer decomposer;

// It adds its work to `ticks`, which are words read.
decomposer *decomposer_new(task *t, const graph *g, uint64_t *ticks) NEVER_NULL;

enum { COMPONENT_REFUTED = -1 };

// Propagates the literal, and appends the components that are left to `parts`, packed, with the
// smaller ones last as a rule. Returns how many shown variables are now in no clause, or
// COMPONENT_REFUTED.
int component_assume(decomposer *s, const bitset *component, uint32_t literal, word_list *parts);

#endif

// Orders in which to branch on the variables of a connected graph. They follow its structure: the
// numbering only breaks ties.

#ifndef BACKENDS_COUNT_ORDER_H
#define BACKENDS_COUNT_ORDER_H

#include "backends/count/graph.h"

// A path decomposition: a sweep from one end of the graph to the other, with a narrow front.
typedef struct sweep_order {
  uint32_t *variables;
  uint32_t width; // the most vertices in the front
} sweep_order;

sweep_order order_by_sweep(task *t, const graph *g);

// A tree decomposition: separators come before the parts that they separate.
// Returns each variable's place in the order.
const uint32_t *rank_by_elimination(task *t, const graph *g) NEVER_NULL;

#endif

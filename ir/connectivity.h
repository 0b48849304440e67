// What the conditions on graphs mean, and the disjoint sets that they are worked out with.

#ifndef IR_CONNECTIVITY_H
#define IR_CONNECTIVITY_H

#include "base/interval.h"
#include "ir/node.h"

// The values are those of the operands that ir/ir.h gives each. They take memory in `scratch`.
bool ir_is_connected(task *scratch, const ir_topology *graph, const number *chosen);
bool ir_is_loop(task *scratch, const ir_topology *graph, const number *used);
bool ir_is_circuit(const number *next, size_t count);

// False only if no values within the operands' intervals meet the condition: what is chosen is cut
// in two, or a cycle has closed too soon. A circuit has no `graph`. `room` has a place per vertex.
bool ir_graph_may_hold(ir_kind kind, const ir_topology *graph, interval_list operands,
                       uint32_t *room);

// Union-find. At first each of `count` vertices is a component of its own.
uint32_t *components_new(task *t, size_t count) NEVER_NULL;
uint32_t components_find(uint32_t *parents, uint32_t vertex);
bool components_join(uint32_t *parents, ir_edge edge); // false if its ends were joined already

#endif

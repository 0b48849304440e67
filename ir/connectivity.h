// What the conditions on graphs mean, and the disjoint sets that they are worked out with.

#ifndef IR_CONNECTIVITY_H
#define IR_CONNECTIVITY_H

#include "ir/ir.h"

// The values are those of the operands that ir/ir.h gives each. They take memory in `scratch`.
bool ir_is_connected(task *scratch, const ir_topology *graph, const number *chosen);
bool ir_is_loop(task *scratch, const ir_topology *graph, const number *used);
bool ir_is_circuit(const number *next, size_t count);

// Union-find. At first each of `count` vertices is a component of its own.
uint32_t *components_new(task *t, size_t count) NEVER_NULL;
uint32_t components_find(uint32_t *parents, uint32_t vertex);
bool components_join(uint32_t *parents, ir_edge edge); // false if its ends were joined already

#endif

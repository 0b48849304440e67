// The conditions on graphs: building their nodes, and judging them on values.

#include "ir/connectivity.h"

#include "ir/graph.h"

// Building

static ir_bool over_booleans(ir *g, ir_kind kind, const ir_topology *graph, const ir_bool *items,
                             size_t count) {
  return ir_intern(
      g, (ir_node){.kind = kind, .count = (uint32_t)count, .operands = items, .topology = graph});
}

ir_bool ir_connected(ir *g, const ir_topology *graph, const ir_bool *chosen) {
  if (graph->vertex_count < 2)
    return IR_TRUE;
  return over_booleans(g, IR_CONNECTED, graph, chosen, graph->vertex_count + graph->edge_count);
}

ir_bool ir_loop(ir *g, const ir_topology *graph, const ir_bool *used) {
  return graph->edge_count ? over_booleans(g, IR_LOOP, graph, used, graph->edge_count) : IR_FALSE;
}

ir_bool ir_circuit(ir *g, const ir_int *next, size_t count) {
  if (count < 2)
    return count ? ir_equal(g, next[0], ir_small(g, 0)) : IR_TRUE;
  return ir_intern(g, ir_over_integers(g, IR_CIRCUIT, next, count));
}

// Components

uint32_t *components_new(task *t, size_t count) {
  uint32_t *parents = NEW_ARRAY(t, uint32_t, count);
  for (size_t i = 0; i < count; i++)
    parents[i] = (uint32_t)i;
  return parents;
}

uint32_t components_find(uint32_t *parents, uint32_t vertex) {
  for (; parents[vertex] != vertex; vertex = parents[vertex])
    parents[vertex] = parents[parents[vertex]];
  return vertex;
}

bool components_join(uint32_t *parents, ir_edge edge) {
  uint32_t a = components_find(parents, edge.from), b = components_find(parents, edge.to);
  parents[a] = b;
  return a != b;
}

// Judging

bool ir_is_connected(task *scratch, const ir_topology *graph, const number *chosen) {
  uint32_t *parents = components_new(scratch, graph->vertex_count);
  size_t pieces = 0;
  for (size_t v = 0; v < graph->vertex_count; v++)
    pieces += chosen[v].small != 0;
  for (size_t i = 0; i < graph->edge_count; i++) {
    ir_edge e = graph->edges[i];
    if (chosen[graph->vertex_count + i].small && chosen[e.from].small && chosen[e.to].small)
      pieces -= components_join(parents, e);
  }
  return pieces <= 1;
}

// Where every degree is 0 or 2, each cycle has one edge that closes it.
bool ir_is_loop(task *scratch, const ir_topology *graph, const number *used) {
  uint32_t *parents = components_new(scratch, graph->vertex_count);
  size_t *degrees = NEW_ARRAY(scratch, size_t, graph->vertex_count), cycles = 0;
  for (size_t i = 0; i < graph->edge_count; i++) {
    if (!used[i].small)
      continue;
    degrees[graph->edges[i].from]++;
    degrees[graph->edges[i].to]++;
    cycles += !components_join(parents, graph->edges[i]);
  }
  for (size_t v = 0; v < graph->vertex_count; v++)
    if (degrees[v] != 0 && degrees[v] != 2)
      return false;
  return cycles == 1;
}

// A walk that first comes back to its start after `count` steps has been everywhere.
bool ir_is_circuit(const number *next, size_t count) {
  size_t at = 0;
  for (size_t steps = 1; steps <= count; steps++) {
    if (!number_is_small(next[at]) || (uint64_t)next[at].small >= count)
      return false;
    at = (size_t)next[at].small;
    if ((at == 0) != (steps == count))
      return false;
  }
  return true;
}

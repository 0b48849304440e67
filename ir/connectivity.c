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

// Judging on what is known so far

static bool is_sure(interval_list operands, size_t i) {
  return operands.all[operands.at[i]].low > 0;
}

static bool is_possible(interval_list operands, size_t i) {
  return operands.all[operands.at[i]].high > 0;
}

// Whether the vertex is in the same component as the first to be asked about, which `root` keeps.
static bool is_with_the_rest(uint32_t *parents, uint32_t vertex, uint32_t *root) {
  uint32_t own = components_find(parents, vertex);
  *root = *root == UINT32_MAX ? own : *root;
  return own == *root;
}

static bool may_be_connected(const ir_topology *graph, interval_list chosen, uint32_t *parents) {
  for (size_t i = 0; i < graph->edge_count; i++) {
    ir_edge e = graph->edges[i];
    if (is_possible(chosen, graph->vertex_count + i) && is_possible(chosen, e.from) &&
        is_possible(chosen, e.to))
      components_join(parents, e);
  }
  uint32_t root = UINT32_MAX;
  for (uint32_t v = 0; v < graph->vertex_count; v++)
    if (is_sure(chosen, v) && !is_with_the_rest(parents, v, &root))
      return false;
  return true;
}

// Once the used edges have closed a cycle, no other edge can join them.
static bool may_be_loop(const ir_topology *graph, interval_list used, uint32_t *parents) {
  bool closed = false, any = false;
  for (size_t i = 0; i < graph->edge_count; i++)
    closed |= is_sure(used, i) && !components_join(parents, graph->edges[i]);
  for (size_t i = 0; i < graph->edge_count; i++) {
    any |= is_possible(used, i);
    if (!closed && is_possible(used, i))
      components_join(parents, graph->edges[i]);
  }
  uint32_t root = UINT32_MAX;
  for (size_t i = 0; i < graph->edge_count; i++)
    if (is_sure(used, i) && !is_with_the_rest(parents, graph->edges[i].from, &root))
      return false;
  return any;
}

// Only the last arrow may close a cycle.
static bool may_be_circuit(interval_list next, uint32_t *parents) {
  size_t arrows = 0;
  for (uint32_t from = 0; from < next.count; from++) {
    interval to = next.all[next.at[from]];
    if (to.high < 0 || to.low >= (double)next.count)
      return false;
    if (interval_is_point(to) && ++arrows < next.count &&
        !components_join(parents, (ir_edge){from, (uint32_t)to.low}))
      return false;
  }
  return true;
}

bool ir_graph_may_hold(ir_kind kind, const ir_topology *graph, interval_list operands,
                       uint32_t *room) {
  size_t vertices = graph ? graph->vertex_count : operands.count;
  for (uint32_t v = 0; v < vertices; v++)
    room[v] = v;
  if (!graph)
    return may_be_circuit(operands, room);
  return (kind == IR_LOOP ? may_be_loop : may_be_connected)(graph, operands, room);
}

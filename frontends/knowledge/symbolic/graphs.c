// The conditions on graphs, as diagrams. Each comes down to connectivity, which is the least fixed
// point of reaching vertices from the first one chosen.

#include "frontends/knowledge/symbolic/vector.h"

// `chosen` has a condition for each vertex and then one for each edge, and is held.
static bdd connected(calculator c, const ir_topology *graph, const bdd *chosen) {
  bdd *reached = bdd_held(c.task, c.m, graph->vertex_count);
  bdd earlier = BDD_FALSE;
  for (size_t v = 0; v < graph->vertex_count; v++) {
    reached[v] = bdd_and(c.m, chosen[v], bdd_not(earlier));
    earlier = bdd_or(c.m, earlier, chosen[v]);
  }
  for (size_t i = 0, steady = 0; steady < graph->edge_count; i = (i + 1) % graph->edge_count) {
    task_poll(c.task);
    bdd_collect(c.m);
    const ir_edge e = graph->edges[i];
    const bdd used =
        bdd_and(c.m, chosen[graph->vertex_count + i], bdd_and(c.m, chosen[e.from], chosen[e.to]));
    const bdd crossed = bdd_and(c.m, used, bdd_xor(c.m, reached[e.from], reached[e.to]));
    reached[e.from] = bdd_or(c.m, reached[e.from], crossed);
    reached[e.to] = bdd_or(c.m, reached[e.to], crossed);
    steady = crossed == BDD_FALSE ? steady + 1 : 0;
  }
  for (size_t v = 0; v < graph->vertex_count; v++)
    reached[v] = bdd_or(c.m, reached[v], bdd_not(chosen[v]));
  return bdd_all(c.m, reached, graph->vertex_count);
}

// Some edge is used, every degree is 0 or 2, and the vertices of degree 2 are connected.
static bdd loop(calculator c, const ir_topology *graph, const vector *used) {
  const size_t count = graph->vertex_count;
  bdd *chosen = bdd_held(c.task, c.m, count + graph->edge_count);
  bdd *twice = bdd_held(c.task, c.m, count), *right = bdd_held(c.task, c.m, 1);
  bdd any = BDD_FALSE, thrice = BDD_FALSE;
  for (size_t i = 0; i < 2 * graph->edge_count; i++) {
    const uint32_t end = i % 2 ? graph->edges[i / 2].to : graph->edges[i / 2].from;
    const bdd edge = chosen[count + i / 2] = used[i / 2].bits[0];
    any = bdd_or(c.m, any, edge);
    thrice = bdd_or(c.m, thrice, bdd_and(c.m, twice[end], edge));
    twice[end] = bdd_or(c.m, twice[end], bdd_and(c.m, chosen[end], edge));
    chosen[end] = bdd_or(c.m, chosen[end], edge);
  }
  *right = bdd_and(c.m, any, bdd_not(thrice));
  for (size_t v = 0; v < count; v++)
    *right = bdd_and(c.m, *right, bdd_or(c.m, twice[v], bdd_not(chosen[v])));
  for (size_t v = 0; v < count; v++)
    chosen[v] = bdd_and(c.m, chosen[v], *right);
  return bdd_and(c.m, *right, connected(c, graph, chosen));
}

// Every vertex is the next of another, so they form cycles, and those are connected.
static bdd circuit(calculator c, const vector *next, size_t count) {
  task_limit(c.task, LIMIT_EXPANSION, (uint64_t)count * count, NOWHERE);
  ir_edge *edges = NEW_ARRAY(c.task, ir_edge, count * count);
  bdd *chosen = bdd_held(c.task, c.m, count + count * count);
  bdd *entered = bdd_held(c.task, c.m, count);
  for (uint32_t to = 0; to < count; to++) {
    const vector target = vector_of_number(c, number_of(to));
    for (uint32_t from = 0; from < count; from++) {
      const size_t edge = to * count + from;
      edges[edge] = (ir_edge){.from = from, .to = to};
      chosen[count + edge] = vector_equal(c, next[from], target);
      entered[to] = bdd_or(c.m, entered[to], chosen[count + edge]);
    }
  }
  const bdd cycles = bdd_all(c.m, entered, count);
  for (size_t v = 0; v < count; v++)
    chosen[v] = cycles;
  return bdd_and(c.m, cycles, connected(c, &(ir_topology){count, count * count, edges}, chosen));
}

bdd vector_on_graph(calculator c, const term *a, const vector *operands) {
  if (a->kind == TERM_CIRCUIT)
    return circuit(c, operands, a->count);
  if (a->kind == TERM_LOOP)
    return loop(c, a->topology, operands);
  bdd *chosen = bdd_held(c.task, c.m, a->count);
  for (size_t i = 0; i < a->count; i++)
    chosen[i] = operands[i].bits[0];
  return connected(c, a->topology, chosen);
}

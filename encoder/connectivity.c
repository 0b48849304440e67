// A loop is a subgraph in one piece that has an edge, and in which every degree is 2. A circuit is
// a permutation whose arrows, taken without direction, are in one piece.

#include "encoder/connectivity.h"

#include "encoder/at_most_one.h"
#include "encoder/linear.h"

// Up to this many edges at a vertex, a clause for each three of them beats counting.
enum { TRIPLES_MAX = 8 };

graph_condition encode_connected(cnf *out, const ir_topology *graph, const int *chosen) {
  const int *vertices = task_copy(out->task, chosen, graph->vertex_count, sizeof *chosen);
  int *edges = NEW_ARRAY(out->task, int, graph->edge_count);
  for (size_t i = 0; i < graph->edge_count; i++) {
    ir_edge e = graph->edges[i];
    edges[i] = gate_and(
        out, LITS(chosen[graph->vertex_count + i], vertices[e.from], vertices[e.to]), OPEN);
  }
  return (graph_condition){LIT_TRUE, {*graph, vertices, edges}};
}

static int assert_none_or_two(cnf *out, lit_span edges) {
  int not_alone[TRIPLES_MAX];
  for (size_t i = 0; i < edges.count; i++) {
    for (size_t k = 0; k < edges.count; k++)
      not_alone[k] = k == i ? -edges.items[k] : edges.items[k];
    cnf_add(out, (lit_span){not_alone, edges.count});
    for (size_t j = 0; j < i; j++)
      for (size_t k = 0; k < j; k++)
        cnf_add(out, LITS(-edges.items[k], -edges.items[j], -edges.items[i]));
  }
  return LIT_TRUE;
}

// `visited` says that some of the edges is used.
static int none_or_two(cnf *out, lit_span edges, int visited, int want) {
  if (want == LIT_TRUE && edges.count <= TRIPLES_MAX)
    return assert_none_or_two(out, edges);
  weighted *terms = NEW_ARRAY(out->task, weighted, edges.count + 1);
  for (size_t i = 0; i < edges.count; i++)
    terms[i] = (weighted){number_of(1), integer_of_literal(out, edges.items[i])};
  terms[edges.count] = (weighted){number_of(-2), integer_of_literal(out, visited)};
  return linear_compare(out, ENCODING_BY_SIZE, (linear){terms, edges.count + 1, number_of(0)},
                        IS_ZERO, want);
}

graph_condition encode_loop(cnf *out, const ir_topology *graph, const int *used, int want) {
  task *t = out->task;
  lit_list *incident = NEW_ARRAY(t, lit_list, graph->vertex_count), parts = {0};
  for (size_t i = 0; i < graph->edge_count; i++) {
    if (used[i] == LIT_FALSE)
      continue;
    vec_push(t, &incident[graph->edges[i].from], used[i]);
    vec_push(t, &incident[graph->edges[i].to], used[i]);
  }
  int *visited = NEW_ARRAY(t, int, graph->vertex_count);
  for (size_t v = 0; v < graph->vertex_count; v++) {
    visited[v] = gate_or(out, lits_of(incident[v]), OPEN);
    vec_push(t, &parts, none_or_two(out, lits_of(incident[v]), visited[v], want));
  }
  vec_push(t, &parts, gate_or(out, (lit_span){visited, graph->vertex_count}, want));
  return (graph_condition){gate_and(out, lits_of(parts), want),
                           {*graph, visited, task_copy(t, used, graph->edge_count, sizeof *used)}};
}

// If each index is the successor of another, then none is of two, and no successor is out of range.
// Saying the first of those as well helps propagation.
graph_condition encode_circuit(cnf *out, integer *const *next, size_t count, int want) {
  task *t = out->task;
  task_limit(t, LIMIT_CLAUSES, (uint64_t)count * count / 2, NOWHERE);
  lit_list *arrivals = NEW_ARRAY(t, lit_list, count), edges = {0}, parts = {0};
  VEC(ir_edge) ends = {0};
  int *vertices = NEW_ARRAY(t, int, count);
  for (uint32_t a = 0; a < count; a++) {
    task_poll(t);
    vertices[a] = LIT_TRUE;
    vec_push(t, &parts, -integer_equals(out, next[a], number_of(a), -want));
    for (uint32_t b = 0; b < a; b++) {
      int there = integer_equals(out, next[a], number_of(b), OPEN);
      int back = integer_equals(out, next[b], number_of(a), OPEN);
      if (there != LIT_FALSE)
        vec_push(t, &arrivals[b], there);
      if (back != LIT_FALSE)
        vec_push(t, &arrivals[a], back);
      if (there == LIT_FALSE && back == LIT_FALSE)
        continue;
      if (want == LIT_TRUE && count > 2)
        cnf_add(out, LITS(-there, -back));
      vec_push(t, &ends, (ir_edge){b, a});
      vec_push(t, &edges, gate_or(out, LITS(there, back), OPEN));
    }
  }
  for (size_t v = 0; v < count; v++) {
    vec_push(t, &parts, gate_or(out, lits_of(arrivals[v]), want));
    if (want == LIT_TRUE)
      encode_at_most_one(out, lits_of(arrivals[v]), want);
  }
  return (graph_condition){gate_and(out, lits_of(parts), want),
                           {{count, ends.count, ends.items}, vertices, edges.items}};
}

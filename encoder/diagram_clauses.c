// Encodes a decision diagram. An edge is taken when its node is reached and the column has its
// value; a node is reached when an edge into it is taken. That defines every literal from the
// columns. Two more kinds of clause, for when the diagram holds, say that each node reached is left
// by some edge and each value is on some edge. Propagation then leaves no value without a path.

#include "encoder/diagram_layers.h"

typedef struct crossing {
  cnf *out;
  task *scratch;
  int holds; // the diagram as a whole
} crossing;

// Every value that the column may have or the layer has, in order.
static int64_list layer_values(task *t, const layer *l, const integer *column) {
  int64_list values = {0};
  for (size_t i = 0; i < column->count; i++)
    vec_push(t, &values, column->values[i]);
  for (size_t i = 0; i < l->edges.count; i++)
    vec_push(t, &values, l->edges.items[i].value);
  values_sort(&values);
  return values;
}

static bool is_only_edge(const layer *l, size_t i) {
  const edge *edges = l->edges.items;
  return (i == 0 || edges[i - 1].from != edges[i].from) &&
         (i + 1 == l->edges.count || edges[i + 1].from != edges[i].from);
}

// Takes the literals of a layer's nodes, and gives each node of the next the edges into it.
static void cross(const crossing *c, const layer *l, integer *column, const int *reached,
                  lit_list *arrivals) {
  task *t = c->scratch;
  int64_list values = layer_values(t, l, column);
  int *has = NEW_ARRAY(t, int, values.count);
  for (size_t i = 0; i < values.count; i++)
    has[i] = integer_equals(c->out, column, number_of(values.items[i]), OPEN);

  lit_list *carriers = NEW_ARRAY(t, lit_list, values.count);
  lit_list *exits = NEW_ARRAY(t, lit_list, l->nodes);
  for (size_t i = 0; i < l->edges.count; i++) {
    edge e = l->edges.items[i];
    size_t rank = values_rank(values.items, values.count, e.value);
    bool forced = c->holds == LIT_TRUE && is_only_edge(l, i);
    int taken = forced ? reached[e.from] : gate_and(c->out, LITS(reached[e.from], has[rank]), OPEN);
    vec_push(t, &exits[e.from], forced ? has[rank] : taken);
    vec_push(t, &carriers[rank], taken);
    vec_push(t, &arrivals[e.to], taken);
  }
  for (size_t node = 0; node < l->nodes; node++)
    gate_implies_any(c->out, LITS(c->holds, reached[node]), lits_of(exits[node]));
  for (size_t i = 0; i < values.count; i++)
    gate_implies_any(c->out, LITS(c->holds, has[i]), lits_of(carriers[i]));
}

int diagram_encode(cnf *out, const diagram *paths, integer *const *columns, int want) {
  if (paths->layers[0].nodes == 0)
    return gate_wire(out, LIT_FALSE, want);
  crossing c = {out, task_open(out->task), gate_output(out, want)};
  const int *reached = (const int[]){LIT_TRUE};
  for (size_t i = 0; i < paths->depth; i++) {
    size_t below = i + 1 < paths->depth ? paths->layers[i + 1].nodes : 1;
    lit_list *arrivals = NEW_ARRAY(c.scratch, lit_list, below);
    cross(&c, &paths->layers[i], columns[i], reached, arrivals);
    int *next = NEW_ARRAY(out->task, int, below);
    for (size_t node = 0; node < below; node++)
      next[node] = gate_or(out, lits_of(arrivals[node]), OPEN);
    reached = next;
    task_reset(c.scratch);
  }
  task_close(c.scratch);
  gate_xor(out, reached[0], c.holds, LIT_FALSE);
  return c.holds;
}

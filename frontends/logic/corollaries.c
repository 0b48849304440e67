// Two edges of a loop meet at each vertex, or none. One arrow of a circuit arrives at each index.

#include "frontends/logic/corollaries.h"

#include "base/text.h"
#include "frontends/logic/drawing.h"
#include "ir/csp.h"

// Past this, a corollary for each pair of indices would be more than any argument can use.
enum { LONGEST_CIRCUIT = 256 };

typedef VEC(corollary) corollary_list;

static void add(const subject *s, corollary_list *all, size_t constraint, ir_bool holds,
                const char *saying) {
  const char *line = ir_constraint_at(s->graph, constraint)->name;
  if (holds != IR_TRUE)
    vec_push(s->task, all,
             (corollary){constraint, holds, .name = text_format(s->task, "%s: %s", line, saying)});
}

static void add_degrees(const subject *s, corollary_list *all, size_t constraint, ir_node loop) {
  task *t = s->task;
  ir *g = s->graph;
  ir_bool_list *edges = NEW_ARRAY(t, ir_bool_list, loop.topology->vertex_count);
  for (size_t i = 0; i < loop.count; i++) {
    vec_push(t, &edges[loop.topology->edges[i].from], loop.operands[i]);
    vec_push(t, &edges[loop.topology->edges[i].to], loop.operands[i]);
  }
  size_t stride = lattice_of(loop.topology).stride;
  for (size_t v = 0; v < loop.topology->vertex_count; v++) {
    task_poll(t);
    ir_int degree = ir_count(g, edges[v].items, edges[v].count);
    const char *place =
        stride ? text_format(t, "the dot in row %zu, column %zu", v / stride + 1, v % stride + 1)
               : text_format(t, "vertex %zu", v);
    add(s, all, constraint,
        ir_or(g, ir_equal(g, degree, ir_small(g, 0)), ir_equal(g, degree, ir_small(g, 2))),
        text_format(t, "no end or fork at %s", place));
  }
}

static void add_arrivals(const subject *s, corollary_list *all, size_t constraint, ir_ref circuit) {
  ir *g = s->graph;
  size_t count = ir_node_at(g, circuit)->count;
  ir_bool *arrows = NEW_ARRAY(s->task, ir_bool, count);
  for (size_t to = 0; to < count; to++) {
    task_poll(s->task);
    for (size_t from = 0; from < count; from++)
      arrows[from] = ir_equal(g, (ir_int){ir_index(ir_node_at(g, circuit)->operands[from])},
                              ir_small(g, (int64_t)to));
    add(s, all, constraint, ir_equal(g, ir_count(g, arrows, count), ir_small(g, 1)),
        text_format(s->task, "just one leads to %zu", to));
  }
}

const corollary *graph_corollaries(const subject *s, size_t *count) {
  corollary_list all = {0};
  for (size_t i = 0; i < ir_constraint_count(s->graph); i++) {
    ir_bool holds = ir_constraint_at(s->graph, i)->holds;
    const ir_node *node = ir_node_at(s->graph, holds);
    if (!ir_is_negated(holds) && node->kind == IR_LOOP)
      add_degrees(s, &all, i, *node);
    else if (!ir_is_negated(holds) && node->kind == IR_CIRCUIT && node->count <= LONGEST_CIRCUIT)
      add_arrivals(s, &all, i, holds);
  }
  *count = all.count;
  return all.items;
}

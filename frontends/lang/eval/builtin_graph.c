// connected(), loop() and circuit(). Each reads its arguments as a fixed graph and some terms. If a
// term is open, so is the result. Otherwise, as in the recheck, the graph is walked here, with no
// code of the IR.

#include "base/text.h"
#include "frontends/lang/eval/builtin.h"

typedef struct graph {
  const site *call;
  size_t vertex_count;
  VEC(ir_edge) edges;
  term_vec operands; // as in the IR's node
  term_vec defined;  // that the arguments are
} graph;

// Reading the arguments

static const value *read_list(const graph *g, size_t argument, const value *v, const char *wanted) {
  site at = site_of_operand(g->call, argument);
  if (v->kind != VALUE_LIST)
    site_refuse(&at, wanted, v);
  if (v->present)
    fail_at(at.ev->task, at.expr->where, "the length of this list cannot depend on an unknown");
  eval_expand(at.ev, v->count, NOWHERE);
  return v;
}

static size_t read_conditions(graph *g, size_t argument, const value *v, const char *wanted) {
  const value *list = read_list(g, argument, v, wanted);
  site at = site_of_operand(g->call, argument);
  for (size_t i = 0; i < list->count; i++)
    vec_push(at.ev->task, &g->operands, eval_truth(&at, list->items[i]));
  return list->count;
}

static void add_edge(graph *g, size_t from, size_t to) {
  vec_push(g->call->ev->task, &g->edges, (ir_edge){(uint32_t)from, (uint32_t)to});
}

// A graph that has no list of nodes has as many as its edges need.
static size_t read_end(graph *g, const site *at, const value *end, bool has_nodes) {
  task *t = at->ev->task;
  if (end->kind != VALUE_NUMBER)
    site_refuse(at, "an index at each end of an edge", end);
  if (!number_is_small(end->number) || end->number.small < 0)
    fail_at(t, at->expr->where, "an edge cannot end at %s: indices are integers from 0",
            value_text(t, end));
  uint64_t index = (uint64_t)end->number.small;
  if (index < g->vertex_count)
    return (size_t)index;
  if (has_nodes)
    fail_at(t, at->expr->where, "an edge ends at %s, but there %s %zu node%s, counting from 0",
            value_text(t, end), g->vertex_count == 1 ? "is" : "are", g->vertex_count,
            text_plural(g->vertex_count));
  eval_expand(at->ev, index + 1 - g->vertex_count, at->expr->where);
  g->vertex_count = (size_t)index + 1;
  return (size_t)index;
}

static void read_edges(graph *g, size_t argument, const value *v, bool has_nodes) {
  site at = site_of_operand(g->call, argument);
  if (v->open)
    fail_at(at.ev->task, at.expr->where,
            "the edges cannot depend on an unknown; list all that may be, and say in the last "
            "argument which are used");
  const value *list = read_list(g, argument, v, "a list of edges");
  for (size_t i = 0; i < list->count; i++) {
    const value *pair = list->items[i];
    if (pair->kind != VALUE_LIST || pair->count != 2)
      fail_at(at.ev->task, at.expr->where, "an edge is a pair of indices, such as [0, 1], not %s",
              value_source(at.ev->task, pair));
    size_t from = read_end(g, &at, pair->items[0], has_nodes);
    add_edge(g, from, read_end(g, &at, pair->items[1], has_nodes));
  }
}

static void read_used(graph *g, size_t argument, const value *v) {
  size_t count = read_conditions(g, argument, v, "a list with a condition for each edge");
  if (count != g->edges.count)
    fail_at(g->call->ev->task, g->call->expr->operands[argument]->where,
            "there %s %zu edge%s, but this list has %zu item%s", g->edges.count == 1 ? "is" : "are",
            g->edges.count, text_plural(g->edges.count), count, text_plural(count));
}

// A cell is joined to the one on its left and the one above. Rows may differ in length.
static void read_cells(graph *g, const value *v) {
  const value *rows = read_list(g, 0, v, "a grid");
  size_t above = 0;
  for (size_t r = 0; r < rows->count; r++) {
    size_t width = read_conditions(g, 0, rows->items[r], "a row of the grid");
    for (size_t c = 0, cell = g->vertex_count; c < width; c++, cell++) {
      if (c > 0)
        add_edge(g, cell - 1, cell);
      if (c < above)
        add_edge(g, cell - above, cell);
    }
    g->vertex_count += width;
    above = width;
  }
}

// The dots are numbered row by row.
static void read_lattice(graph *g, const value *const *arguments) {
  const value *across = read_list(g, 0, arguments[0], "a grid");
  const value *down = read_list(g, 1, arguments[1], "a grid");
  size_t dots = 0;
  bool fits = across->count == down->count + 1;
  for (size_t r = 0; r < across->count; r++) {
    size_t width = read_conditions(g, 0, across->items[r], "a row of the grid");
    dots = r ? dots : width + 1;
    fits &= width + 1 == dots;
    for (size_t c = 0; c < width; c++)
      add_edge(g, r * dots + c, r * dots + c + 1);
  }
  for (size_t r = 0; r < down->count; r++) {
    fits &= read_conditions(g, 1, down->items[r], "a row of the grid") == dots;
    for (size_t c = 0; fits && c < dots; c++)
      add_edge(g, r * dots + c, (r + 1) * dots + c);
  }
  g->vertex_count = across->count * dots;
  if (!fits)
    fail_at(g->call->ev->task, g->call->expr->where,
            "the grids do not fit together: around r by c squares, they are across[r + 1][c] and "
            "then down[r][c + 1]");
}

// Walking

typedef VEC(uint32_t) vertex_list;

static vertex_list *neighbours_by(const graph *g, const term *const *used) {
  task *t = g->call->ev->task;
  vertex_list *neighbours = NEW_ARRAY(t, vertex_list, g->vertex_count);
  for (size_t i = 0; i < g->edges.count; i++) {
    if (used[i] == &term_false)
      continue;
    vec_push(t, &neighbours[g->edges.items[i].from], g->edges.items[i].to);
    vec_push(t, &neighbours[g->edges.items[i].to], g->edges.items[i].from);
  }
  return neighbours;
}

// Crosses off the vertices of `unseen` as it reaches them.
static size_t count_pieces(const graph *g, const vertex_list *neighbours, bool *unseen) {
  uint32_t *stack = NEW_ARRAY(g->call->ev->task, uint32_t, g->vertex_count);
  size_t pieces = 0;
  for (uint32_t start = 0; start < g->vertex_count; start++) {
    if (!unseen[start])
      continue;
    pieces++;
    unseen[start] = false;
    stack[0] = start;
    for (size_t depth = 1; depth > 0;) {
      const vertex_list *around = &neighbours[stack[--depth]];
      for (size_t i = 0; i < around->count; i++) {
        if (unseen[around->items[i]])
          stack[depth++] = around->items[i];
        unseen[around->items[i]] = false;
      }
    }
  }
  return pieces;
}

static bool walk(const graph *g, term_kind kind) {
  const term *const *operands = g->operands.items;
  const vertex_list *neighbours =
      neighbours_by(g, kind == TERM_LOOP ? operands : operands + g->vertex_count);
  bool *chosen = NEW_ARRAY(g->call->ev->task, bool, g->vertex_count);
  for (size_t v = 0; v < g->vertex_count; v++) {
    chosen[v] = kind == TERM_LOOP ? neighbours[v].count > 0 : operands[v] == &term_true;
    if (kind == TERM_LOOP && chosen[v] && neighbours[v].count != 2)
      return false;
  }
  size_t pieces = count_pieces(g, neighbours, chosen);
  return kind == TERM_LOOP ? pieces == 1 : pieces <= 1;
}

static bool visits_all(task *t, const term *const *next, size_t count) {
  bool *visited = NEW_ARRAY(t, bool, count);
  size_t at = 0;
  for (size_t step = 0; step < count; step++) {
    if (visited[at] || !number_is_small(next[at]->least) ||
        (uint64_t)next[at]->least.small >= count)
      return false;
    visited[at] = true;
    at = (size_t)next[at]->least.small;
  }
  return at == 0;
}

static const term *condition_of(const graph *g, term_kind kind) {
  evaluator *ev = g->call->ev;
  bool fixed = true;
  for (size_t i = 0; i < g->operands.count; i++)
    fixed &= term_is_constant(g->operands.items[i]);
  if (fixed && kind == TERM_CIRCUIT)
    return term_small(ev->terms, visits_all(ev->task, g->operands.items, g->operands.count));
  if (fixed)
    return term_small(ev->terms, g->operands.count ? walk(g, kind) : kind == TERM_CONNECTED);
  ir_topology shape = {g->vertex_count, g->edges.count, g->edges.items};
  return term_on_graph(ev->terms, kind,
                       kind == TERM_CIRCUIT ? NULL : task_copy(ev->task, &shape, 1, sizeof shape),
                       g->operands.items, g->operands.count);
}

static const value *result_of(graph *g, term_kind kind) {
  evaluator *ev = g->call->ev;
  vec_push(ev->task, &g->defined, condition_of(g, kind));
  return value_of_condition(ev, term_all(ev->terms, g->defined.items, g->defined.count));
}

// The functions

// Like a comparison, each is false of a list that has an undefined item.
static bool is_whole(const site *at, const value *const *arguments, graph *g) {
  for (size_t i = 0; i < at->expr->count; i++)
    vec_push(at->ev->task, &g->defined, value_whole(at->ev, arguments[i]));
  return term_all(at->ev->terms, g->defined.items, g->defined.count) != &term_false;
}

const value *call_connected(const site *at, const value *const *arguments) {
  graph g = {.call = at};
  if (!is_whole(at, arguments, &g))
    return value_boolean(false);
  if (at->expr->count == 1) {
    read_cells(&g, arguments[0]);
  } else {
    g.vertex_count = read_conditions(&g, 0, arguments[0], "a list with a condition for each node");
    read_edges(&g, 1, arguments[1], true);
  }
  if (at->expr->count == 3)
    read_used(&g, 2, arguments[2]);
  while (g.operands.count < g.vertex_count + g.edges.count)
    vec_push(at->ev->task, &g.operands, &term_true);
  return result_of(&g, TERM_CONNECTED);
}

const value *call_loop(const site *at, const value *const *arguments) {
  graph g = {.call = at};
  if (!is_whole(at, arguments, &g))
    return value_boolean(false);
  if (arguments[1]->depth > 1) {
    read_lattice(&g, arguments);
  } else {
    read_edges(&g, 0, arguments[0], false);
    read_used(&g, 1, arguments[1]);
  }
  return result_of(&g, TERM_LOOP);
}

const value *call_circuit(const site *at, const value *const *arguments) {
  graph g = {.call = at};
  if (!is_whole(at, arguments, &g))
    return value_boolean(false);
  evaluator *ev = at->ev;
  site items = site_of_operand(at, 0);
  const value *next = read_list(&g, 0, arguments[0], "a list of successors");
  bool returns = !next->open;
  for (size_t i = 0; i < next->count; i++) {
    if (!value_is_numeric(next->items[i]))
      site_refuse(&items, "an index as each successor", next->items[i]);
    vec_push(ev->task, &g.defined, arithmetic_is_integer(ev, next->items[i]));
    vec_push(ev->task, &g.operands, value_term(ev, arithmetic_floor(ev, next->items[i])));
    returns |= number_sign(vec_last(&g.operands)->least) <= 0;
  }
  if (!returns && eval_may_warn(at))
    warn_at(ev->task, items.expr->where,
            "no successor can be 0, so this is never a circuit; indices count from 0");
  return result_of(&g, TERM_CIRCUIT);
}

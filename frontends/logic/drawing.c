// A graph is taken for a grid if its vertices are numbered row by row: each edge then adds 1 or the
// length of a row. A loop in any other graph is shown as its vertices in order. Whether an edge is
// used is read off the answer, from the place among its booleans where the edge's term is asked.

#include "frontends/logic/drawing.h"

#include "base/text.h"
#include "frontends/lang/eval/operation.h"

#include <inttypes.h>

enum { WIDEST = 200 }; // in dots

typedef struct drawing {
  const term *loop;
  lattice dots;
  VEC(size_t) asks; // that it stands for
} drawing;

struct drawings {
  const program *program;
  VEC(drawing) loops;
  size_t *places; // by a term's id: its place among the answer's booleans, from 1; or 0
};

// The answer's booleans

static bool is_boolean_array(const value *v) {
  for (size_t i = 0; v->kind == VALUE_LIST && i < v->count; i++)
    if (!is_boolean_array(v->items[i]))
      return false;
  return v->defined == &term_true &&
         (v->kind == VALUE_LIST ? !v->present : v->kind == VALUE_BOOLEAN);
}

static void add_booleans(task *t, const value *v, value_vec *booleans) {
  if (v->kind == VALUE_BOOLEAN)
    vec_push(t, booleans, v);
  for (size_t i = 0; v->kind == VALUE_LIST && i < v->count; i++)
    add_booleans(t, v->items[i], booleans);
}

// With no answer, as they are asked.
static value_vec booleans_of(const program *p, task *t, const value *const *answer) {
  value_vec booleans = {0};
  for (size_t i = 0; i < p->asks.count; i++)
    if (is_boolean_array(p->asks.items[i].value))
      add_booleans(t, answer ? answer[i] : p->asks.items[i].value, &booleans);
  return booleans;
}

// Finding the loops

static ir_edge ascending(ir_edge e) {
  return e.from < e.to ? e : (ir_edge){e.to, e.from};
}

lattice lattice_of(const ir_topology *graph) {
  lattice dots = {0};
  for (size_t i = 0; i < graph->edge_count; i++) {
    ir_edge e = ascending(graph->edges[i]);
    if (e.to - e.from > dots.stride)
      dots.stride = e.to - e.from;
  }
  if (dots.stride < 2)
    return (lattice){0};
  for (size_t i = 0; i < graph->edge_count; i++) {
    ir_edge e = ascending(graph->edges[i]);
    size_t column = e.to % dots.stride;
    if (e.to - e.from != dots.stride && (e.to - e.from != 1 || column == 0))
      return (lattice){0};
    if (column >= dots.columns)
      dots.columns = column + 1;
  }
  dots.rows = (graph->vertex_count - 1) / dots.stride + 1;
  return dots.columns <= WIDEST && dots.rows <= graph->edge_count ? dots : (lattice){0};
}

static bool is_asked(const drawings *all, const term *loop) {
  for (size_t i = 0; i < loop->count; i++)
    if (!term_is_constant(loop->operands[i]) && !all->places[loop->operands[i]->id])
      return false;
  return true;
}

static bool is_only_edges(const value *v, const bool *is_edge) {
  for (size_t i = 0; v->kind == VALUE_LIST && i < v->count; i++)
    if (!is_only_edges(v->items[i], is_edge))
      return false;
  return v->kind == VALUE_LIST || !v->open || is_edge[v->numerator->id];
}

// `is_edge` is all false between calls.
static void find_asks(const program *p, drawing *d, bool *is_edge) {
  for (size_t i = 0; i < d->loop->count; i++)
    is_edge[d->loop->operands[i]->id] = true;
  for (size_t i = 0; i < p->asks.count; i++) {
    const value *v = p->asks.items[i].value;
    task_poll(p->task);
    if (v->kind == VALUE_LIST && v->open && is_boolean_array(v) && is_only_edges(v, is_edge))
      vec_push(p->task, &d->asks, i);
  }
  for (size_t i = 0; i < d->loop->count; i++)
    is_edge[d->loop->operands[i]->id] = false;
}

const drawings *drawings_of(const program *p, term_list loops) {
  task *t = p->task;
  if (!loops.count)
    return task_copy(t, &(drawings){.program = p}, 1, sizeof(drawings));
  size_t terms = term_count(p->evaluator->terms);
  drawings all = {p, .places = NEW_ARRAY(t, size_t, terms)};
  value_vec asked = booleans_of(p, t, NULL);
  for (size_t i = 0; i < asked.count; i++)
    if (asked.items[i]->open)
      all.places[asked.items[i]->numerator->id] = i + 1;
  bool *is_edge = NEW_ARRAY(t, bool, terms);
  for (size_t i = 0; i < loops.count; i++) {
    drawing d = {.loop = loops.items[i]};
    if (!is_asked(&all, d.loop))
      continue;
    d.dots = lattice_of(d.loop->topology);
    find_asks(p, &d, is_edge);
    vec_push(t, &all.loops, d);
  }
  return task_copy(t, &all, 1, sizeof all);
}

// Drawing

enum { UP = 1, DOWN = 2, LEFT = 4, RIGHT = 8 };

typedef VEC(ir_edge) edge_list;

static edge_list used_edges(const drawings *all, const drawing *d, task *t, value_vec booleans) {
  edge_list edges = {0};
  for (size_t i = 0; i < d->loop->count; i++) {
    const term *used = d->loop->operands[i];
    if (term_is_constant(used) ? used == &term_true
                               : booleans.items[all->places[used->id] - 1]->number.small)
      vec_push(t, &edges, ascending(d->loop->topology->edges[i]));
  }
  return edges;
}

// For each dot, row by row, the ways that the loop leaves it.
static const unsigned char *exits_of(const drawing *d, task *t, edge_list edges) {
  unsigned char *exits = NEW_ARRAY(t, unsigned char, d->dots.rows * d->dots.columns);
  for (const ir_edge *e = edges.items; e < vec_end(&edges); e++) {
    size_t dot = e->from / d->dots.stride * d->dots.columns + e->from % d->dots.stride;
    bool across = e->to - e->from == 1;
    exits[dot] |= across ? RIGHT : DOWN;
    exits[dot + (across ? 1 : d->dots.columns)] |= across ? LEFT : UP;
  }
  return exits;
}

// The vertices in order, from the least. Each keeps the XOR of its two neighbours, so the one
// behind gives the one ahead.
static const uint32_t *walk_of(const drawing *d, task *t, edge_list edges) {
  uint32_t *neighbours = NEW_ARRAY(t, uint32_t, d->loop->topology->vertex_count);
  ir_edge step = {UINT32_MAX, UINT32_MAX};
  for (size_t i = 0; i < edges.count; i++) {
    const ir_edge *e = &edges.items[i];
    neighbours[e->from] ^= e->to;
    neighbours[e->to] ^= e->from;
    if (e->from < step.from || (e->from == step.from && e->to < step.to))
      step = *e;
  }
  uint32_t *walk = NEW_ARRAY(t, uint32_t, edges.count);
  for (size_t i = 0; i < edges.count; i++) {
    walk[i] = step.from;
    step = (ir_edge){step.to, neighbours[step.to] ^ step.from};
  }
  return walk;
}

static const char *walk_text(const drawing *d, task *t, edge_list edges) {
  const uint32_t *walk = walk_of(d, t, edges);
  buffer text = {.task = t};
  for (size_t i = 0; i < edges.count; i++)
    buffer_printf(&text, "%" PRIu32 " - ", walk[i]);
  buffer_printf(&text, "%" PRIu32, walk[0]);
  return buffer_text(&text);
}

static void draw(const drawing *d, task *t, const unsigned char *exits, page *out) {
  static const char *const shapes[16] = {[UP | DOWN] = "│",    [LEFT | RIGHT] = "─",
                                         [DOWN | RIGHT] = "┌", [DOWN | LEFT] = "┐",
                                         [UP | RIGHT] = "└",   [UP | LEFT] = "┘"};
  for (size_t r = 0; r < d->dots.rows; r++) {
    buffer line = {.task = t};
    for (size_t c = 0; c < d->dots.columns; c++, exits++) {
      buffer_add(&line, shapes[*exits] ? shapes[*exits] : "·");
      buffer_add(&line, c + 1 == d->dots.columns ? "" : *exits & RIGHT ? "──" : "  ");
    }
    page_cell(out, TONE_PLAIN, "%s", "");
    page_cell(out, TONE_PLAIN, "%s", buffer_text(&line));
    page_end_row(out);
  }
}

static json_t *add_part(task *t, json_t *parts, const char *name) {
  json_t *part = json_push(t, parts, json_object());
  json_put(t, part, "name", json_string(name));
  return part;
}

static void put_loop(const drawing *d, task *t, edge_list edges, json_t *part) {
  const uint32_t *walk = walk_of(d, t, edges);
  json_put(t, part, "rows", json_of_count(t, d->dots.rows));
  json_put(t, part, "columns", json_of_count(t, d->dots.columns));
  json_t *dots = json_put(t, part, "loop", json_array());
  for (size_t i = 0; i < edges.count; i++) {
    json_t *dot = json_push(t, dots, json_array());
    json_push(t, dot, json_of_count(t, walk[i] / d->dots.stride));
    json_push(t, dot, json_of_count(t, walk[i] % d->dots.stride));
  }
}

void drawings_show(const drawings *all, task *t, const value *const *answer, page *out,
                   json_t *parts) {
  const program *p = all->program;
  const value **rest = task_copy(t, answer, p->asks.count, sizeof *answer);
  value_vec booleans = all->loops.count ? booleans_of(p, t, answer) : (value_vec){0};
  for (size_t k = 0; k < all->loops.count; k++) {
    const drawing *d = &all->loops.items[k];
    buffer names = {.task = t};
    for (size_t i = 0; i < d->asks.count; i++) {
      buffer_printf(&names, "%s%s", i ? ", " : "", p->asks.items[d->asks.items[i]].name);
      rest[d->asks.items[i]] = NULL;
    }
    const char *name = d->asks.count ? buffer_text(&names) : "the loop";
    edge_list edges = used_edges(all, d, t, booleans);
    if (!d->dots.stride) {
      page_say(out, TONE_PLAIN, "%s = %s", name, walk_text(d, t, edges));
    } else if (parts) {
      put_loop(d, t, edges, add_part(t, parts, name));
    } else {
      page_say(out, TONE_PLAIN, "%s =", name);
      draw(d, t, exits_of(d, t, edges), out);
    }
  }
  for (size_t i = 0; parts && i < p->asks.count; i++) {
    if (!program_shows_picture(rest[i]))
      continue;
    json_put(t, add_part(t, parts, p->asks.items[i].name), "cells", value_json(t, rest[i]));
    rest[i] = NULL;
  }
  program_answer_show(p, t, rest, out);
}

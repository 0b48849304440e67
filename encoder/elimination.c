// Connectivity by vertex elimination. Vertices are taken out one by one, and each pair of a
// vertex's neighbours gains a link that holds if both were linked to it. A chosen vertex that has
// no link left when its turn comes is the last of its piece, and at most one may be such.
//
// All of it is gates over the edges, so it has one model per case and may be negated. Taking a
// vertex of least degree each time keeps it to about n^1.5 gates on a grid of n vertices.

#include "encoder/elimination.h"

#include "base/intern.h"
#include "encoder/at_most_one.h"

typedef struct link {
  ir_edge ends;
  lit_list ways; // it holds if any of these does
} link;

typedef struct vertex {
  VEC(size_t) links; // those to eliminated vertices included
  size_t degree;     // those not
  bool eliminated;
} vertex;

typedef VEC(uint32_t) vertex_list;

typedef struct elimination {
  task *scratch;
  cnf *out;
  vertex *vertices;
  intern *pairs; // numbers the links
  VEC(link) links;
  vertex_list *by_degree; // a vertex may also linger under degrees that it has had
  size_t least_degree;
  vertex_list neighbours; // of the vertex in hand
  lit_list reached;       // whether it is linked to each
} elimination;

static void add_way(elimination *e, uint32_t a, uint32_t b, int way) {
  if (a == b || way == LIT_FALSE)
    return;
  ir_edge ends = {a < b ? a : b, a < b ? b : a};
  size_t id = intern_add(e->pairs, &ends, sizeof ends);
  if (id >= e->links.count) {
    vec_push(e->scratch, &e->links, (link){.ends = ends});
    vec_push(e->scratch, &e->vertices[a].links, id);
    vec_push(e->scratch, &e->vertices[b].links, id);
    e->vertices[a].degree++;
    e->vertices[b].degree++;
  }
  vec_push(e->scratch, &e->links.items[id].ways, way);
}

static void enqueue(elimination *e, uint32_t v) {
  size_t degree = e->vertices[v].degree;
  vec_push(e->scratch, &e->by_degree[degree], v);
  if (degree < e->least_degree)
    e->least_degree = degree;
}

static uint32_t take_least(elimination *e) {
  for (;;) {
    while (!e->by_degree[e->least_degree].count)
      e->least_degree++;
    uint32_t v = vec_pop(&e->by_degree[e->least_degree]);
    if (!e->vertices[v].eliminated && e->vertices[v].degree == e->least_degree)
      return v;
  }
}

// Leaves the vertex's links in `neighbours` and `reached`.
static void eliminate(elimination *e, uint32_t v) {
  vertex *gone = &e->vertices[v];
  gone->eliminated = true;
  e->neighbours.count = e->reached.count = 0;
  for (size_t i = 0; i < gone->links.count; i++) {
    const link *l = &e->links.items[gone->links.items[i]];
    uint32_t other = l->ends.from == v ? l->ends.to : l->ends.from;
    if (e->vertices[other].eliminated)
      continue;
    e->vertices[other].degree--;
    vec_push(e->scratch, &e->neighbours, other);
    vec_push(e->scratch, &e->reached, gate_or(e->out, lits_of(l->ways), OPEN));
  }
  const int *reached = e->reached.items;
  for (size_t i = 0; i < e->neighbours.count; i++)
    for (size_t k = 0; k < i; k++)
      add_way(e, e->neighbours.items[k], e->neighbours.items[i],
              gate_and(e->out, LITS(reached[k], reached[i]), OPEN));
  for (size_t i = 0; i < e->neighbours.count; i++)
    enqueue(e, e->neighbours.items[i]);
}

int encode_one_piece(cnf *out, const subgraph *chosen, int want) {
  task *scratch = task_open(out->task);
  size_t count = chosen->graph.vertex_count;
  elimination e = {scratch, out, NEW_ARRAY(scratch, vertex, count), intern_new(scratch),
                   .by_degree = NEW_ARRAY(scratch, vertex_list, count)};
  for (size_t i = 0; i < chosen->graph.edge_count; i++)
    add_way(&e, chosen->graph.edges[i].from, chosen->graph.edges[i].to, chosen->edges[i]);
  for (size_t v = count; v-- > 0;)
    enqueue(&e, (uint32_t)v);

  lit_list lasts = {0};
  for (size_t i = 0; i < count; i++) {
    task_poll(scratch);
    uint32_t v = take_least(&e);
    eliminate(&e, v);
    int linked = gate_or(out, lits_of(e.reached), OPEN);
    int last = gate_and(out, LITS(chosen->vertices[v], -linked), OPEN);
    if (last != LIT_FALSE)
      vec_push(scratch, &lasts, last);
  }
  int result = encode_at_most_one(out, lits_of(lasts), want);
  task_close(scratch);
  return result;
}

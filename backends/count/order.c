// Both orders are greedy. The counter's time is exponential in their width, if anything, so it
// tries both rather than trusting either.

#include "backends/count/order.h"

#include "backends/heap.h"
#include "base/budget.h"

typedef VEC(uint32_t) vertex_list;

static void list_neighbours(task *t, const graph *g, uint32_t vertex, vertex_list *out) {
  out->count = 0;
  task_poll(t);
  FOR_ROW (next, g->neighbours, vertex)
    for (word bits = next->bits; bits; bits &= bits - 1)
      vec_push(t, out, lowest_member(next->at, bits));
}

// The sweep

static uint32_t farthest_from(task *t, const graph *g, uint32_t start) {
  bool *seen = NEW_ARRAY(t, bool, g->vertices);
  uint32_t *queue = NEW_ARRAY(t, uint32_t, g->vertices), tail = 0;
  vertex_list around = {0};
  seen[queue[tail++] = start] = true;
  for (uint32_t head = 0; head < tail; head++) {
    list_neighbours(t, g, queue[head], &around);
    for (size_t i = 0; i < around.count; i++)
      if (!seen[around.items[i]])
        seen[queue[tail++] = around.items[i]] = true;
  }
  return queue[tail - 1];
}

typedef struct sweep {
  task *task;
  const graph *graph;
  heap front; // the best adds the fewest vertices to the front; of equals, the oldest
  bool *reached;
  uint32_t age;
  vertex_list around;
} sweep;

static void reach(sweep *s, uint32_t vertex) {
  s->reached[vertex] = true;
  s->front.scores[vertex] = -(double)s->age++ / s->graph->vertices;
  list_neighbours(s->task, s->graph, vertex, &s->around);
  for (size_t i = 0; i < s->around.count; i++) {
    uint32_t next = s->around.items[i];
    s->front.scores[vertex] -= !s->reached[next];
    if (s->front.places[next]) {
      s->front.scores[next]++;
      heap_put(&s->front, next);
    }
  }
  heap_put(&s->front, vertex);
}

sweep_order order_by_sweep(task *t, const graph *g) {
  sweep_order order = {NEW_ARRAY(t, uint32_t, g->variables), 0};
  uint32_t count = 0;
  task *scratch = task_open(t);
  sweep s = {scratch, g, heap_new(scratch, g->vertices),
             .reached = NEW_ARRAY(scratch, bool, g->vertices)};
  reach(&s, farthest_from(scratch, g, farthest_from(scratch, g, 0)));
  for (vertex_list around = {0}; s.front.count > 0;) {
    order.width = s.front.count > order.width ? s.front.count : order.width;
    uint32_t vertex = heap_pop(&s.front);
    if (vertex < g->variables)
      order.variables[count++] = vertex;
    list_neighbours(scratch, g, vertex, &around);
    for (size_t i = 0; i < around.count; i++)
      if (!s.reached[around.items[i]])
        reach(&s, around.items[i]);
  }
  task_close(scratch);
  return order;
}

// Elimination by minimum degree, on the quotient graph: the variables that were next to an
// eliminated one become a clique, and a long clause is a clique from the start.

typedef struct elimination {
  task *task;
  uint32_t variables;
  vertex_list *next_to; // a variable's variables and cliques; a clique's variables
  bool *absorbed;       // of a clique: it is within a later one
  heap waiting;
  uint64_t *mark, marks, steps;
} elimination;

static bool is_variable(const elimination *e, uint32_t vertex) {
  return vertex < e->variables && e->waiting.places[vertex];
}

static void note(elimination *e, uint32_t variable, vertex_list *out) {
  if (e->mark[variable] != e->marks && is_variable(e, variable))
    vec_push(e->task, out, variable);
  e->mark[variable] = e->marks;
}

static void list_adjacent(elimination *e, uint32_t variable, vertex_list *out) {
  out->count = 0;
  e->mark[variable] = ++e->marks;
  vertex_list *near = &e->next_to[variable];
  size_t kept = 0;
  for (size_t i = 0; i < near->count; i++) {
    uint32_t vertex = near->items[i];
    if (e->absorbed[vertex])
      continue;
    near->items[kept++] = vertex;
    size_t size = is_variable(e, vertex) ? 1 : e->next_to[vertex].count;
    for (size_t k = 0; k < size; k++)
      note(e, is_variable(e, vertex) ? vertex : e->next_to[vertex].items[k], out);
    e->steps += size;
  }
  near->count = kept;
  task_poll(e->task);
}

// Degrees up to 2 count alike, and of equals the one that has waited longest goes first. A path is
// then halved rather than eaten from its ends, and the search is shallow.
static void rescore(elimination *e, uint32_t variable, vertex_list *room) {
  if (e->steps > BUDGET_ELIMINATION)
    return;
  list_adjacent(e, variable, room);
  e->waiting.scores[variable] =
      -(double)(room->count < 2 ? 2 : room->count) - (double)e->marks / (2.0 * BUDGET_ELIMINATION);
  heap_put(&e->waiting, variable);
}

static void eliminate(elimination *e, uint32_t variable, vertex_list *room) {
  vertex_list clique = {0}, near = e->next_to[variable];
  list_adjacent(e, variable, &clique);
  for (size_t i = 0; i < near.count; i++)
    e->absorbed[near.items[i]] |= !is_variable(e, near.items[i]);
  e->next_to[variable] = clique;
  for (size_t i = 0; i < clique.count; i++)
    vec_push(e->task, &e->next_to[clique.items[i]], variable);
  for (size_t i = 0; i < clique.count; i++)
    rescore(e, clique.items[i], room);
}

const uint32_t *rank_by_elimination(task *t, const graph *g) {
  uint32_t *rank = NEW_ARRAY(t, uint32_t, g->variables);
  task *scratch = task_open(t);
  elimination e = {scratch,
                   g->variables,
                   NEW_ARRAY(scratch, vertex_list, g->vertices),
                   NEW_ARRAY(scratch, bool, g->vertices),
                   heap_new(scratch, g->variables),
                   .mark = NEW_ARRAY(scratch, uint64_t, g->variables)};
  vertex_list room = {0};
  for (uint32_t vertex = 0; vertex < g->vertices; vertex++)
    list_neighbours(scratch, g, vertex, &e.next_to[vertex]);
  for (uint32_t variable = 0; variable < g->variables; variable++)
    heap_put(&e.waiting, variable);
  for (uint32_t variable = 0; variable < g->variables; variable++)
    rescore(&e, variable, &room);
  while (e.waiting.count > 0) {
    uint32_t variable = heap_pop(&e.waiting);
    rank[variable] = e.waiting.count;
    if (e.steps <= BUDGET_ELIMINATION)
      eliminate(&e, variable, &room);
  }
  task_close(scratch);
  return rank;
}

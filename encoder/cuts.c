// The cut of a piece says that if a vertex in it and one outside it are both chosen, so is an edge
// that leaves it. The solver can evade that by dropping either vertex, so each is the one that it
// has been least able to drop so far.

#include "encoder/cuts.h"

#include "ir/connectivity.h"

typedef struct piece {
  bool exists;
  uint32_t anchor; // the vertex chosen most often
  lit_list border;
} piece;

static bool outranks(const relaxation *r, uint32_t vertex, const piece *rival) {
  return !rival || !rival->exists || r->times_chosen[vertex] > r->times_chosen[rival->anchor];
}

// Each piece is at the place of its root.
static piece *pieces_of(task *scratch, relaxation *r, const bool *model) {
  const ir_topology *graph = &r->chosen.graph;
  uint32_t *parents = components_new(scratch, graph->vertex_count);
  for (size_t i = 0; i < graph->edge_count; i++)
    if (lit_holds(model, r->chosen.edges[i]))
      components_join(parents, graph->edges[i]);
  piece *pieces = NEW_ARRAY(scratch, piece, graph->vertex_count);
  for (uint32_t v = 0; v < graph->vertex_count; v++) {
    if (!lit_holds(model, r->chosen.vertices[v]))
      continue;
    r->times_chosen[v]++;
    piece *own = &pieces[components_find(parents, v)];
    if (outranks(r, v, own))
      *own = (piece){.exists = true, .anchor = v};
  }
  for (size_t i = 0; i < graph->edge_count; i++) {
    piece *a = &pieces[components_find(parents, graph->edges[i].from)];
    piece *b = &pieces[components_find(parents, graph->edges[i].to)];
    if (a != b && a->exists)
      vec_push(scratch, &a->border, r->chosen.edges[i]);
    if (a != b && b->exists)
      vec_push(scratch, &b->border, r->chosen.edges[i]);
  }
  return pieces;
}

static const piece *firmest(const relaxation *r, const piece *pieces, const piece *excepted) {
  const piece *best = NULL;
  for (const piece *p = pieces; p < pieces + r->chosen.graph.vertex_count; p++)
    if (p->exists && p != excepted && outranks(r, p->anchor, best))
      best = p;
  return best;
}

void relaxation_cut(relaxation *r, const bool *model, cnf *cuts) {
  task *scratch = task_open(cuts->task);
  const piece *pieces = pieces_of(scratch, r, model);
  const piece *first = firmest(r, pieces, NULL), *second = firmest(r, pieces, first);
  const int *chosen = r->chosen.vertices;
  for (const piece *p = pieces; second && p < pieces + r->chosen.graph.vertex_count; p++)
    if (p->exists)
      gate_implies_any(cuts, LITS(chosen[p->anchor], chosen[(p == first ? second : first)->anchor]),
                       lits_of(p->border));
  task_close(scratch);
}

// Builds decision diagrams. A table gives a tree of its rows, and a sum a node for each partial
// total. Either is then reduced from the bottom up: dead ends go, and nodes with the same edges
// become one.

#include "base/intern.h"
#include "encoder/diagram_layers.h"

#include <stdlib.h>

enum { SUM_EDGES_MAX = 1 << 18 };

#define DEAD UINT32_MAX

static diagram *diagram_new(task *t, size_t depth) {
  diagram *d = NEW(t, diagram);
  *d = (diagram){NEW_ARRAY(t, layer, depth), depth};
  return d;
}

// `below` renames the next layer's nodes. Returns the like for this one's.
static const uint32_t *reduce_layer(task *t, layer *l, const uint32_t *below) {
  task *scratch = task_open(t);
  intern *shapes = intern_new(scratch);
  uint32_t *renamed = NEW_ARRAY(t, uint32_t, l->nodes);
  edge *edges = l->edges.items;
  size_t next = 0, kept = 0;
  for (size_t node = 0; node < l->nodes; node++) {
    task_poll(t);
    size_t end = kept;
    for (; next < l->edges.count && edges[next].from == node; next++)
      if (below[edges[next].to] != DEAD)
        edges[end++] = (edge){edges[next].value, 0, below[edges[next].to]};
    size_t known = intern_count(shapes);
    renamed[node] = end == kept
                        ? DEAD
                        : (uint32_t)intern_add(shapes, edges + kept, (end - kept) * sizeof(edge));
    for (; renamed[node] == known && kept < end; kept++)
      edges[kept].from = renamed[node];
  }
  l->edges.count = kept;
  l->nodes = intern_count(shapes);
  task_close(scratch);
  return renamed;
}

static const diagram *reduce(task *t, diagram *d) {
  const uint32_t *below = (const uint32_t[]){0};
  for (size_t i = d->depth; i-- > 0;)
    below = reduce_layer(t, &d->layers[i], below);
  return d;
}

typedef struct row {
  const int64_t *values;
  size_t width;
} row;

static size_t shared_prefix(const row *a, const row *b) {
  size_t same = 0;
  while (same < a->width && a->values[same] == b->values[same])
    same++;
  return same;
}

static int compare_rows(const void *a, const void *b) {
  const row *x = a, *y = b;
  size_t at = shared_prefix(x, y);
  return at == x->width ? 0 : x->values[at] < y->values[at] ? -1 : 1;
}

const diagram *diagram_of_rows(task *t, const int64_t *rows, size_t count, size_t width) {
  row *sorted = NEW_ARRAY(t, row, count + 1);
  for (size_t i = 0; i < count; i++)
    sorted[i] = (row){rows + i * width, width};
  qsort(sorted, count, sizeof *sorted, compare_rows);

  diagram *d = diagram_new(t, width);
  d->layers[0].nodes = 1;
  for (size_t i = 0; i < count; i++) {
    task_poll(t);
    for (size_t k = i ? shared_prefix(&sorted[i - 1], &sorted[i]) : 0; k < width; k++) {
      layer *l = &d->layers[k];
      uint32_t to = k + 1 < width ? (uint32_t)l[1].nodes++ : 0;
      vec_push(t, &l->edges, (edge){sorted[i].values[k], (uint32_t)l->nodes - 1, to});
    }
  }
  return reduce(t, d);
}

// Gives the layer an edge for each value that keeps a total within [low, high]. Under an inequality
// every total below `low` is as good as `low`. Returns the totals reached.
static intern *extend(task *t, layer *l, const intern *totals, const integer *addend,
                      const int64_t range[2], relation goal) {
  intern *reached = intern_new(t);
  l->nodes = intern_count(totals);
  for (size_t node = 0; node < l->nodes; node++)
    for (size_t i = 0; i < addend->count; i++) {
      task_poll(t);
      int64_t total = *(const int64_t *)intern_key(totals, node, NULL) + addend->values[i];
      if (total > range[1] || (total < range[0] && goal == IS_ZERO))
        continue;
      total = total < range[0] ? range[0] : total;
      size_t to = intern_add(reached, &total, sizeof total);
      vec_push(t, &l->edges, (edge){addend->values[i], (uint32_t)node, (uint32_t)to});
    }
  return reached;
}

const diagram *diagram_of_sum(task *t, addend_list addends, relation goal) {
  int64_t range[2] = {0, 0}; // the totals that the addends still to come can cancel
  for (size_t i = 0; i < addends.count; i++) {
    range[0] -= addends.items[i]->greatest.small;
    range[1] -= addends.items[i]->least.small;
  }
  diagram *d = diagram_new(t, addends.count);
  intern *totals = intern_new(t);
  intern_add(totals, &(int64_t){0}, sizeof(int64_t));
  size_t edges = 0;
  for (size_t i = 0; i < addends.count; i++) {
    const integer *addend = addends.items[i];
    edges += intern_count(totals) * addend->count;
    if (edges > SUM_EDGES_MAX)
      return NULL;
    range[0] += addend->greatest.small;
    range[1] += addend->least.small;
    totals = extend(t, &d->layers[i], totals, addend, range, goal);
  }
  return reduce(t, d);
}

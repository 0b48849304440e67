// Orders the unknowns by which of them the puzzle's terms mention together, and then their bits.
//
// A few large numbers that meet have their bits interleaved, the least significant first, which
// keeps sums and comparisons narrow. Many small ones do better with each one's bits together.

#include "frontends/knowledge/symbolic/layout.h"

#include "frontends/bdd/order.h"

enum {
  INTERLEAVED_BITS_LEAST = 3,
  OPTIONS_LEAST = 4, // among which a choice is costly unless its selector comes first
};

// Unknowns whose bits may be interleaved, as a union-find forest.
typedef struct cluster {
  size_t leader, next;        // the next member in the order; SIZE_MAX after the last
  size_t members, bits, head; // of a leader; its head is the first member in the order
  bool selects;
} cluster;

static size_t open_options(const term *select) {
  size_t count = 0;
  for (size_t i = 1; i < select->count; i++)
    count += !term_is_constant(select->operands[i]);
  return count;
}

static support joint_support(task *t, ordering *o, const support *by_id, term_list terms) {
  support *parts = NEW_ARRAY(t, support, terms.count);
  for (size_t i = 0; i < terms.count; i++)
    parts[i] = by_id[terms.items[i]->id];
  const support whole = ordering_join(o, parts, terms.count);
  task_reset(t);
  return whole;
}

static void note_groups(task *t, ordering *o, const premises *from, cluster *clusters) {
  support *by_id = NEW_ARRAY(t, support, term_count(from->program->evaluator->terms));
  task *scratch = task_open(t);
  for (size_t i = 0; i < from->every_term.count; i++) {
    const term *a = from->every_term.items[i];
    by_id[a->id] = a->kind == TERM_VARIABLE
                       ? ordering_single(o, a->variable)
                       : joint_support(scratch, o, by_id, (term_list){a->operands, a->count});
    if (a->kind != TERM_SELECT || open_options(a) < OPTIONS_LEAST)
      continue;
    const support selector = by_id[a->operands[0]->id];
    ordering_promote(o, selector);
    for (size_t k = 0; k < selector.count; k++)
      clusters[selector.items[k]].selects = true;
  }
  for (size_t i = 0; i < from->program->agents.count; i++)
    joint_support(scratch, o, by_id, from->sights[i]);
}

// Clusters

static size_t leader_of(cluster *clusters, size_t index) {
  while (clusters[index].leader != index)
    index = clusters[index].leader = clusters[clusters[index].leader].leader;
  return index;
}

static void unite(cluster *clusters, support group, const layout *l) {
  size_t leader = SIZE_MAX;
  for (size_t k = 0; k < group.count; k++) {
    if (layout_width(l, group.items[k]) < INTERLEAVED_BITS_LEAST ||
        clusters[group.items[k]].selects)
      continue;
    const size_t own = leader_of(clusters, group.items[k]);
    leader = leader == SIZE_MAX ? own : leader;
    if (own == leader)
      continue;
    clusters[own].leader = leader;
    clusters[leader].members += clusters[own].members;
    if (clusters[own].bits > clusters[leader].bits)
      clusters[leader].bits = clusters[own].bits;
  }
}

// Comparing m numbers of b bits takes a width of about 2^m interleaved, and 2^2b one by one.
static bool is_interleaved(const cluster *leader) {
  return leader->members + 2 <= 2 * leader->bits;
}

static void place_bits(const layout *l, bdd_level *levels, cluster *clusters, const uint32_t *order,
                       size_t count) {
  for (size_t i = count; i-- > 0;) {
    cluster *leader = &clusters[leader_of(clusters, order[i])];
    clusters[order[i]].next = is_interleaved(leader) ? leader->head : SIZE_MAX;
    leader->head = order[i];
  }
  size_t position = 0;
  for (size_t i = 0; i < count; i++) {
    const cluster *leader = &clusters[leader_of(clusters, order[i])];
    if (is_interleaved(leader) && leader->head != order[i])
      continue;
    for (size_t power = 0; power < leader->bits; power++)
      for (size_t v = order[i]; v != SIZE_MAX; v = clusters[v].next)
        if (power < layout_width(l, v))
          levels[l->starts[v + 1] - 1 - power] = bdd_level_at(position++, 0);
  }
}

static const size_t *starts_of(task *t, const program *p) {
  size_t *starts = NEW_ARRAY(t, size_t, p->variables.count + 1);
  for (size_t v = 0; v < p->variables.count; v++) {
    const ir_variable *about = &p->variables.items[v].about;
    task_limit(t, LIMIT_DOMAIN, values_count(about), about->where);
    starts[v + 1] = starts[v] + number_bits(number_of((int64_t)values_count(about) - 1));
  }
  return starts;
}

layout layout_find(task *t, const premises *from) {
  const size_t count = from->program->variables.count;
  layout l = {.starts = starts_of(t, from->program)};
  l.bits = l.starts[count];
  bdd_limit_variables(t, l.bits);
  bdd_level *levels = NEW_ARRAY(t, bdd_level, l.bits);
  l.levels = levels;

  task *scratch = task_open(t);
  cluster *clusters = NEW_ARRAY(scratch, cluster, count);
  for (size_t v = 0; v < count; v++)
    clusters[v] =
        (cluster){.leader = v, .members = 1, .bits = layout_width(&l, v), .head = SIZE_MAX};
  ordering *o = ordering_new(scratch, count);
  note_groups(scratch, o, from, clusters);
  for (size_t i = 0; i < ordering_group_count(o); i++)
    unite(clusters, ordering_group(o, i), &l);
  place_bits(&l, levels, clusters, ordering_result(o), count);
  task_close(scratch);
  return l;
}

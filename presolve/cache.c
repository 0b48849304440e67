// A point's key is compared in full, never by its hash alone, so a count cannot be wrong by chance.
// When the table has grown large it is emptied, which costs time only.

#include "presolve/cache.h"

#include "base/intern.h"

enum { MOST_BYTES = 96 << 20, BYTES_PER_ENTRY = 64 };

#define SETTLED INT64_MIN // no tally has this value

typedef struct watched_sum {
  const partial_sum *partial_sum;
  size_t constraint;
} watched_sum;

// What the rest of the search depends on, at one level.
typedef struct frontier {
  VEC(size_t) groups, digits;
  VEC(watched_sum) sums;
  int64_t *key;
  size_t key_size;
} frontier;

struct cache {
  task *task, *table_task;
  const plan *plan;
  const search_state *now;
  size_t width;
  frontier *frontiers; // each is made when first needed
  intern *points;
  VEC(uint64_t) subtrees;
  size_t bytes;
};

static void empty(cache *m) {
  task_reset(m->table_task);
  *m = (cache){m->task,
               m->table_task,
               m->plan,
               m->now,
               m->width,
               m->frontiers,
               .points = intern_new(m->table_task)};
}

cache *cache_new(task *t, const plan *p, const search_state *now, size_t width) {
  cache *m = NEW(t, cache);
  *m = (cache){t, task_open(t), p, now, width, .frontiers = NEW_ARRAY(t, frontier, p->depth)};
  empty(m);
  return m;
}

static void watch_constraint(const cache *m, frontier *f, size_t index, size_t at) {
  for (size_t i = 0; i < m->plan->network->constraints.items[index].forms.count; i++) {
    const partial_sum *sum = plan_sum(m->plan, index, i, at);
    if (sum != m->plan->sums[index][i])
      vec_push(m->task, &f->sums, (watched_sum){sum, index});
  }
}

static void survey(const cache *m, frontier *f, size_t at) {
  const plan *p = m->plan;
  bool *group_seen = NEW_ARRAY(m->task, bool, p->network->groups.count);
  bool *constraint_seen = NEW_ARRAY(m->task, bool, p->network->constraints.count);
  for (const level *l = p->levels + at; l < p->levels + p->depth; l++) {
    if (l->twin && l->twin < p->levels + at)
      vec_push(m->task, &f->digits, l->twin->index);
    for (size_t i = 0; i < l->digit->groups.count; i++) {
      size_t group = l->digit->groups.items[i].group;
      if (!group_seen[group])
        vec_push(m->task, &f->groups, group);
      group_seen[group] = true;
    }
    for (size_t i = 0; i < l->digit->constraints.count; i++) {
      size_t index = l->digit->constraints.items[i];
      if (!constraint_seen[index])
        watch_constraint(m, f, index, at);
      constraint_seen[index] = true;
    }
  }
  size_t length = 1 + f->groups.count + f->digits.count + f->sums.count;
  f->key = NEW_ARRAY(m->task, int64_t, length);
  f->key_size = length * sizeof *f->key;
}

const subtree *cache_find(cache *m, size_t at) {
  frontier *f = &m->frontiers[at];
  if (!f->key)
    survey(m, f, at);
  int64_t *next = f->key;
  *next++ = (int64_t)at;
  for (size_t i = 0; i < f->groups.count; i++)
    *next++ = (int64_t)m->now->taken[f->groups.items[i]];
  for (size_t i = 0; i < f->digits.count; i++)
    *next++ = m->now->values[f->digits.items[i]];
  for (size_t i = 0; i < f->sums.count; i++) {
    watched_sum w = f->sums.items[i];
    *next++ = m->now->settled_at[w.constraint] < at ? SETTLED : w.partial_sum->value;
  }
  size_t index = intern_find(m->points, f->key, f->key_size);
  return index == INTERN_ABSENT ? NULL
                                : (const subtree *)&m->subtrees.items[index * (1 + m->width)];
}

void cache_store(cache *m, size_t at, uint64_t steps, const uint64_t *cases) {
  const frontier *f = &m->frontiers[at];
  if (m->bytes > MOST_BYTES)
    empty(m);
  m->bytes += f->key_size + m->width * sizeof *cases + BYTES_PER_ENTRY;
  intern_add(m->points, f->key, f->key_size);
  vec_push(m->table_task, &m->subtrees, steps);
  for (size_t i = 0; i < m->width; i++)
    vec_push(m->table_task, &m->subtrees, cases[i]);
}

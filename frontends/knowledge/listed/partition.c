// Groups worlds, and passes between sets of worlds and sets of classes. Each takes one pass.
//
// Where the values that decide a class can be combined in few enough ways, they are read as the
// digits of its number, and no table is needed. Otherwise the combinations are numbered as met.

#include "frontends/knowledge/listed/partition.h"

#include "base/intern.h"
#include "frontends/knowledge/exact.h"
#include "frontends/knowledge/listed/batch.h"

#include <string.h>

enum { NUMBERS_PER_WORLD = 8, NUMBERS_SPARE = 4096 }; // how sparse the classes' numbers may be

static uint64_t radix_of(const term *a) {
  uint64_t gap = (uint64_t)a->greatest.small - (uint64_t)a->least.small;
  return exact_is_small(a) && gap < UINT32_MAX ? gap + 1 : UINT32_MAX;
}

static bool few_combinations(const world_rows *all, likeness same) {
  uint64_t most = (uint64_t)all->count * NUMBERS_PER_WORLD + NUMBERS_SPARE;
  most = most < INT32_MAX ? most : INT32_MAX;
  uint64_t combinations = 1;
  for (size_t k = 0; k < same.part_count && combinations <= most; k++)
    combinations *= partition_in(same.parts[k])->classes;
  for (size_t k = 0; k < same.terms.count && combinations <= most; k++)
    combinations *= radix_of(same.terms.items[k]);
  return combinations <= most;
}

static void number_by_digits(const batch *b, likeness same, uint32_t *restrict out) {
  const size_t count = b->count;
  memset(out, 0, count * sizeof *out);
  for (size_t k = 0; k < same.part_count; k++) {
    const partition p = *partition_in(same.parts[k]);
    for (size_t i = 0; i < count; i++)
      out[i] = out[i] * (uint32_t)p.classes + p.class_of[b->worlds[i]];
  }
  for (size_t k = 0; k < same.terms.count; k++) {
    const int64_t *values = batch_column(b, k), least = same.terms.items[k]->least.small;
    const uint32_t radix = (uint32_t)radix_of(same.terms.items[k]);
    for (size_t i = 0; i < count; i++)
      out[i] = out[i] * radix + (uint32_t)(values[i] - least);
  }
}

typedef struct numbering {
  task *task, *scratch;
  intern *combinations;
  intern *large; // stands a small number for each value of a term that may be large
  int64_t *key;
} numbering;

static int64_t large_value_number(const numbering *n, number a) {
  const char *digits = number_text(n->scratch, a, 16);
  return (int64_t)intern_add(n->large, digits, strlen(digits));
}

static void number_as_met(const batch *b, likeness same, const numbering *n, uint32_t *out) {
  for (size_t i = 0; i < b->count; i++) {
    int64_t *next = n->key;
    for (size_t k = 0; k < same.part_count; k++)
      *next++ = partition_in(same.parts[k])->class_of[b->worlds[i]];
    for (size_t k = 0; k < same.terms.count; k++) {
      number a = batch_value(b, k, i);
      *next++ = exact_is_small(same.terms.items[k]) ? a.small : large_value_number(n, a);
    }
    out[i] = (uint32_t)intern_add(n->combinations, n->key, (size_t)(next - n->key) * sizeof *next);
  }
  task_poll(n->task);
  task_reset(n->scratch);
}

static numbering *numbering_new(task *t, likeness same) {
  numbering *n = NEW(t, numbering);
  n->task = t;
  n->scratch = task_open(t);
  n->combinations = intern_new(t);
  n->large = intern_new(t);
  n->key = NEW_ARRAY(t, int64_t, same.part_count + same.terms.count);
  return n;
}

static const partition *partition_of(task *t, const uint32_t *class_of, size_t classes) {
  return task_copy(t, &(partition){class_of, classes}, 1, sizeof(partition));
}

const partition *partition_by(task *t, const world_rows *all, const set_word *among,
                              likeness same) {
  task *scratch = task_open(t);
  batch *b = batch_new(scratch, all, plan_new(scratch, same.terms, same.at));
  const numbering *table = few_combinations(all, same) ? NULL : numbering_new(scratch, same);
  uint32_t *class_of = NEW_ARRAY(t, uint32_t, all->count);
  uint32_t classes[BATCH_MOST], highest = 0;
  for (set_walk rest = set_begin(among, all->count); batch_next(b, &rest);) {
    if (table)
      number_as_met(b, same, table, classes);
    else
      number_by_digits(b, same, classes);
    const size_t count = b->count;
    for (size_t i = 0; i < count; i++)
      highest = classes[i] > highest ? classes[i] : highest;
    if (batch_is_unbroken(b))
      memcpy(class_of + b->worlds[0], classes, count * sizeof *classes);
    else
      for (size_t i = 0; i < count; i++)
        class_of[b->worlds[i]] = classes[i];
  }
  task_close(scratch);
  return partition_of(t, class_of, (size_t)highest + 1);
}

// Union-find, in which a world's leader is never a later world.
static uint32_t leader_of(uint32_t *leaders, uint32_t world) {
  while (leaders[world] != world)
    world = leaders[world] = leaders[leaders[world]];
  return world;
}

static void unite(uint32_t *leaders, uint32_t a, uint32_t b) {
  a = leader_of(leaders, a);
  b = leader_of(leaders, b);
  leaders[a > b ? a : b] = a > b ? b : a;
}

const partition *partition_linking(task *t, const world_rows *all, const set_word *among,
                                   const partition *const *parts, size_t count) {
  uint32_t *leaders = NEW_ARRAY(t, uint32_t, all->count);
  for (set_walk w = set_begin(among, all->count); set_next(&w);)
    leaders[w.item] = (uint32_t)w.item;
  for (size_t k = 0; k < count; k++) {
    task_check(t);
    task *scratch = task_open(t);
    uint32_t *latest = NEW_ARRAY(scratch, uint32_t, parts[k]->classes); // its world, plus 1
    for (set_walk w = set_begin(among, all->count); set_next(&w);) {
      uint32_t *other = &latest[parts[k]->class_of[w.item]];
      if (*other)
        unite(leaders, *other - 1, (uint32_t)w.item);
      *other = (uint32_t)w.item + 1;
    }
    task_close(scratch);
  }
  for (set_walk w = set_begin(among, all->count); set_next(&w);)
    leaders[w.item] = leaders[leaders[w.item]];
  return partition_of(t, leaders, all->count);
}

set_word *partition_met(task *t, const world_rows *all, const set_word *among, const partition *p) {
  task_check(t);
  set_word *met = NEW_ARRAY(t, set_word, set_words(p->classes));
  const uint32_t *class_of = p->class_of;
  for (set_walk w = set_begin(among, all->count); set_next(&w);)
    set_add(met, class_of[w.item]);
  return met;
}

static void mark_shared(set_walk w, const uint32_t *class_of, set_word *restrict seen,
                        set_word *restrict split) {
  while (set_next(&w)) {
    size_t word = class_of[w.item] / SET_WORD_BITS;
    set_word bit = (set_word)1 << class_of[w.item] % SET_WORD_BITS;
    split[word] |= seen[word] & bit;
    seen[word] |= bit;
  }
}

set_word *partition_split(task *t, const world_rows *all, const set_word *among, const partition *p,
                          const partition *other) {
  task_check(t);
  set_word *split = NEW_ARRAY(t, set_word, set_words(p->classes));
  set_walk w = set_begin(among, all->count);
  task *scratch = task_open(t);
  if (other) {
    uint32_t *latest = NEW_ARRAY(scratch, uint32_t, p->classes); // its class in `other`, plus 1
    while (set_next(&w)) {
      uint32_t own = p->class_of[w.item], mark = other->class_of[w.item] + 1;
      if (latest[own] && latest[own] != mark)
        set_add(split, own);
      latest[own] = mark;
    }
  } else {
    mark_shared(w, p->class_of, NEW_ARRAY(scratch, set_word, set_words(p->classes)), split);
  }
  task_close(scratch);
  return split;
}

set_word *partition_outside(task *t, const world_rows *all, const set_word *among,
                            const partition *p, const set_word *classes) {
  task_check(t);
  const size_t words = set_words(all->count);
  set_word *outside = NEW_ARRAY(t, set_word, words);
  for (size_t word = 0; word < words; word++) {
    const uint32_t *class_of = p->class_of + word * SET_WORD_BITS;
    set_word inside = 0;
    for (set_word rest = among[word]; rest; rest &= rest - 1) {
      int bit = __builtin_ctzll(rest);
      inside |= (set_word)set_has(classes, class_of[bit]) << bit;
    }
    outside[word] = among[word] & ~inside;
  }
  return outside;
}

roster partition_roster(task *t, const world_rows *all, const set_word *among, const partition *p) {
  task_check(t);
  // Counting two places on leaves each class's start one place on, and filling moves it home.
  uint32_t *starts = NEW_ARRAY(t, uint32_t, p->classes + 2);
  for (set_walk w = set_begin(among, all->count); set_next(&w);)
    starts[p->class_of[w.item] + 2]++;
  for (size_t c = 2; c < p->classes + 2; c++)
    starts[c] += starts[c - 1];
  uint32_t *members = NEW_ARRAY(t, uint32_t, starts[p->classes + 1]);
  for (set_walk w = set_begin(among, all->count); set_next(&w);)
    members[starts[p->class_of[w.item] + 1]++] = (uint32_t)w.item;
  return (roster){members, starts};
}

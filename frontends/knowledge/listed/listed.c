// The table of listed worlds, and its operations on sets and classes. Each takes a pass or two.

#include "frontends/knowledge/listed/listed.h"

#include <string.h>

enum { BYTES_PER_QUESTION = 256 }; // roughly what remembering one takes, besides its answer

static universe *open_universe(task *t, const premises *from) {
  listed_universe *u = NEW(t, listed_universe);
  u->all = rows_list(t, from->program, from->givens, from->effort);
  const size_t whole = u->all->count / SET_WORD_BITS;
  set_word *every = NEW_ARRAY(t, set_word, whole + 1);
  memset(every, 0xff, whole * sizeof *every);
  every[whole] = ((set_word)1 << u->all->count % SET_WORD_BITS) - 1;
  u->base = (universe){&listed_worlds, t, from->program, u->all->width, {&u->base, every}};
  return &u->base;
}

static bool satisfiable(task *t, universe *u, term_list conditions) {
  return rows_exist(t, u->program, conditions);
}

// Effort

static void spend(universe *u, uint64_t worlds_read) {
  ((listed_universe *)u)->effort += worlds_read + set_words(rows_of(u)->count);
}

static uint64_t effort(const universe *u) {
  return ((const listed_universe *)u)->effort;
}

void listed_charge(const stage *at, size_t bits_per_world) {
  model *m = at->model;
  spend(m->universe, count_capped(at->count));
  m->bytes += (uint64_t)rows_of(m->universe)->count * bits_per_world / 8 + BYTES_PER_QUESTION;
  rows_limit_memory(m->task, m->bytes);
}

// Sets

static world_set only(task *t, universe *u, const int64_t *world) {
  set_word *members = NEW_ARRAY(t, set_word, set_words(rows_of(u)->count));
  set_add(members, rows_find(rows_of(u), world));
  return (world_set){u, members};
}

static world_set select_worlds(task *t, world_set among, world_set some, bool inside) {
  const size_t size = rows_of(among.universe)->count;
  if (!inside)
    return (world_set){among.universe, set_minus(t, among.members, some.members, size)};
  set_word *both = task_copy(t, among.members, set_words(size), sizeof *both);
  set_keep(both, some.members, size);
  return (world_set){among.universe, both};
}

static bool has(world_set set, const int64_t *values) {
  const size_t row = rows_find(rows_of(set.universe), values);
  return row != NO_ROW && set_has(set.members, row);
}

static number count(task *t UNUSED, world_set set) {
  return number_of((int64_t)set_count(set.members, rows_of(set.universe)->count));
}

static world_list list(task *t, world_set set, excerpt wanted) {
  const world_rows *all = rows_of(set.universe);
  const set_word *members = set.members;
  world_list found = {task_alloc(t, wanted.most, all->width * sizeof(int64_t)), 0, all->width};
  size_t row = wanted.from ? rows_find(all, wanted.from) : wanted.descending ? all->count - 1 : 0;
  for (; row < all->count && found.count < wanted.most; row += wanted.descending ? SIZE_MAX : 1) {
    if (!members[row / SET_WORD_BITS]) { // on to the far end of the word
      row = row - row % SET_WORD_BITS + (wanted.descending ? 0 : SET_WORD_BITS - 1);
    } else if (set_has(members, row)) {
      task_poll(t);
      rows_read(all, row, found.values + found.count++ * all->width);
    }
  }
  return found;
}

// Classes

static const grouping *group(task *t, world_set among, likeness same) {
  const world_rows *all = rows_of(among.universe);
  if (t == same.at->model->task)
    listed_charge(same.at, 32);
  else
    spend(among.universe, (same.terms.count + 4) * (uint64_t)set_count(among.members, all->count));
  return (const grouping *)partition_by(t, all, among.members, same);
}

static number classes(task *t, world_set among, const grouping *by) {
  const partition *p = partition_in(by);
  task *scratch = task_open(t);
  const set_word *met = partition_met(scratch, rows_of(among.universe), among.members, p);
  const size_t found = set_count(met, p->classes);
  task_close(scratch);
  return number_of((int64_t)found);
}

static world_set spread(task *t, world_set among, const grouping *by, world_set some) {
  const world_rows *all = rows_of(among.universe);
  const partition *p = partition_in(by);
  task *scratch = task_open(t);
  const set_word *met = partition_met(scratch, all, some.members, p);
  const set_word *others = partition_outside(scratch, all, among.members, p, met);
  const set_word *alike = set_minus(t, among.members, others, all->count);
  task_close(scratch);
  return (world_set){among.universe, alike};
}

static world_set settled(task *t, world_set among, const grouping *by, const grouping *values) {
  const world_rows *all = rows_of(among.universe);
  const partition *p = partition_in(by);
  const set_word *split = partition_split(t, all, among.members, p, partition_in(values));
  return (world_set){among.universe, partition_outside(t, all, among.members, p, split)};
}

const representation listed_worlds = {
    .name = "listed",
    .open = open_universe,
    .truth = listed_judge,
    .satisfiable = satisfiable,
    .chain_to_doubt = listed_chain,
    .effort = effort,
    .only = only,
    .select = select_worlds,
    .has = has,
    .count = count,
    .list = list,
    .group = group,
    .classes = classes,
    .spread = spread,
    .settled = settled,
};

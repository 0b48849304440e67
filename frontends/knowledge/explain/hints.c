// A greedy choice of hints comes first. Then every smaller set of unknowns is tried, by size, for a
// group of solutions that agree on those unknowns and on the answer.

#include "frontends/knowledge/explain/hints.h"

#include "base/budget.h"

enum { EFFORT_PER_TRY = 2000 }; // in values of one world

const set_word *solutions_like(const narrator *n, const set_word *among, term_list keys,
                               size_t world) {
  set_word *alike = NEW_ARRAY(n->task, set_word, set_words(n->all->count));
  task *scratch = task_open(n->task);
  const partition *p =
      partition_by(scratch, n->all, among, (likeness){.terms = keys, .at = n->story->end});
  for (set_walk w = set_begin(among, n->all->count); set_next(&w);)
    if (p->class_of[w.item] == p->class_of[world])
      set_add(alike, w.item);
  task_close(scratch);
  return alike;
}

static size_t rivals_among(const narrator *n, const set_word *some, const partition *answers,
                           size_t world) {
  size_t count = 0;
  for (set_walk w = set_begin(some, n->all->count); set_next(&w);)
    count += answers->class_of[w.item] != answers->class_of[world];
  return count;
}

static hints greedy_hints(const narrator *n, quantity_list open, const partition *answers) {
  const set_word *left = n->story->solutions;
  hints found = {.world = set_first(left, n->all->count)};
  size_t rivals = rivals_among(n, left, answers, found.world);
  for (size_t i = 0; rivals && i < open.count; i++) {
    const set_word *fewer = solutions_like(n, left, open.items[i].keys, found.world);
    size_t fewer_rivals = rivals_among(n, fewer, answers, found.world);
    if (fewer_rivals == rivals)
      continue;
    vec_push(n->task, &found.unknowns, open.items[i]);
    left = fewer;
    rivals = fewer_rivals;
  }
  return found;
}

static term_list quantities_keys(task *t, quantity_list some) {
  VEC(const term *) keys = {0};
  for (size_t i = 0; i < some.count; i++)
    for (size_t j = 0; j < some.items[i].keys.count; j++)
      vec_push(t, &keys, some.items[i].keys.items[j]);
  return (term_list){keys.items, keys.count};
}

// A solution whose answer the chosen unknowns settle, or NO_WORLD.
static size_t settled_world(const narrator *n, quantity_list chosen, const partition *answers) {
  task *scratch = task_open(n->task);
  const set_word *solutions = n->story->solutions;
  likeness same = {.terms = quantities_keys(scratch, chosen)};
  const partition *p = partition_by(scratch, n->all, solutions, same);
  const set_word *unsettled = partition_split(scratch, n->all, solutions, p, answers);
  size_t world =
      set_first(partition_outside(scratch, n->all, solutions, p, unsettled), n->all->count);
  task_close(scratch);
  return world;
}

// Steps to the next ascending choice of `size` numbers below `count`. False after the last.
static bool next_choice(size_t *choice, size_t size, size_t count) {
  size_t i = size;
  while (i > 0 && choice[i - 1] == count - size + i - 1)
    i--;
  if (i == 0)
    return false;
  for (choice[i - 1]++; i < size; i++)
    choice[i] = choice[i - 1] + 1;
  return true;
}

hints hints_choose(const narrator *n, quantity_list open, const partition *answers) {
  hints best = greedy_hints(n, open, answers);
  size_t *choice = NEW_ARRAY(n->task, size_t, best.unknowns.count);
  quantity *chosen = NEW_ARRAY(n->task, quantity, best.unknowns.count);
  uint64_t effort = 0;
  for (size_t size = 1; size < best.unknowns.count; size++) {
    for (size_t i = 0; i < size; i++)
      choice[i] = i;
    do {
      if (effort > BUDGET_WORLD_HINTS)
        return best;
      effort += (size + 4) * (n->story->solution_count + EFFORT_PER_TRY) + n->all->count / 4;
      for (size_t i = 0; i < size; i++)
        chosen[i] = open.items[choice[i]];
      quantity_list tried = {chosen, size, size};
      size_t world = settled_world(n, tried, answers);
      if (world != NO_WORLD)
        return (hints){tried, world, true};
    } while (next_choice(choice, size, open.count));
  }
  best.fewest = true;
  return best;
}

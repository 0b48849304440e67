// Some unknowns settle a puzzle if a group of solutions agree on them and on the answer.

#include "frontends/knowledge/explain/hints.h"

#include "frontends/hints.h"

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

typedef struct hint_search {
  const narrator *narrator;
  quantity_list open;
  const partition *answers;
  uint64_t effort;
  hints best;
} hint_search;

static bool settles(void *context, hint_set tried) {
  hint_search *s = context;
  const narrator *n = s->narrator;
  quantity_list chosen = {0};
  for (size_t i = 0; i < tried.count; i++)
    vec_push(n->task, &chosen, s->open.items[tried.items[i]]);
  s->effort += (tried.count + 4) * (n->story->solution_count + EFFORT_PER_TRY) + n->all->count / 4;
  size_t world = settled_world(n, chosen, s->answers);
  if (world != NO_WORLD)
    s->best = (hints){.unknowns = chosen, .world = world};
  return world != NO_WORLD;
}

static bool is_spent(void *context) {
  return ((const hint_search *)context)->effort > BUDGET_WORLD_HINTS;
}

hints world_hints(const narrator *n, quantity_list open, const partition *answers) {
  hint_search s = {.narrator = n, .open = open, .answers = answers};
  bool fewest;
  hints_choose(n->task, (hint_question){open.count, settles, is_spent, &s}, &fewest);
  return (hints){s.best.unknowns, s.best.world, fewest};
}

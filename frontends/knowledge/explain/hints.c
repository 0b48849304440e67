// Some unknowns settle a puzzle if a group of solutions agree on them and on the answer.

#include "frontends/knowledge/explain/hints.h"

#include "frontends/hints.h"

#include "base/budget.h"

enum { EFFORT_PER_TRY = 2000 }; // in values of one world

static term_list quantities_keys(task *t, quantity_list some) {
  VEC(const term *) keys = {0};
  for (size_t i = 0; i < some.count; i++)
    for (size_t j = 0; j < some.items[i].keys.count; j++)
      vec_push(t, &keys, some.items[i].keys.items[j]);
  return (term_list){keys.items, keys.count};
}

// A solution whose answer the chosen unknowns settle, or NULL.
static const int64_t *settled_world(const narrator *n, quantity_list chosen,
                                    const grouping *answers) {
  task *scratch = task_open(n->task);
  const world_set solutions = n->story->solutions.worlds;
  const likeness same = {.terms = quantities_keys(scratch, chosen), .at = n->story->end};
  const grouping *by = worlds_group(scratch, solutions, same);
  const int64_t *world = worlds_first(scratch, worlds_settled(scratch, solutions, by, answers));
  world = world ? task_copy(n->task, world, solutions.universe->width, sizeof *world) : NULL;
  task_close(scratch);
  return world;
}

typedef struct hint_search {
  const narrator *narrator;
  quantity_list open;
  const grouping *answers;
  uint64_t effort;
  hints best;
} hint_search;

static bool settles(void *context, hint_set tried) {
  hint_search *s = context;
  const narrator *n = s->narrator;
  quantity_list chosen = {0};
  for (size_t i = 0; i < tried.count; i++)
    vec_push(n->task, &chosen, s->open.items[tried.items[i]]);
  const universe *u = n->start->alive.universe;
  const uint64_t before = worlds_effort(u);
  const int64_t *world = settled_world(n, chosen, s->answers);
  s->effort += worlds_effort(u) - before + (tried.count + 4) * EFFORT_PER_TRY;
  if (world)
    s->best = (hints){.unknowns = chosen, .world = world};
  return world != NULL;
}

static bool is_spent(void *context) {
  return ((const hint_search *)context)->effort > BUDGET_WORLD_HINTS;
}

hints world_hints(const narrator *n, quantity_list open, const grouping *answers) {
  hint_search s = {.narrator = n, .open = open, .answers = answers};
  bool fewest;
  hints_choose(n->task, (hint_question){open.count, settles, is_spent, &s}, &fewest);
  return (hints){s.best.unknowns, s.best.world, fewest};
}

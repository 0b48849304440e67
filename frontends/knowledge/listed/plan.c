// Orders terms for evaluation. A modal term means something else at each stage, so it is laid out
// once for each stage at which it is met; any other term just once.

#include "frontends/knowledge/listed/plan.h"

#include "base/intern.h"
#include "frontends/knowledge/listed/listed.h"

typedef struct planner {
  task *task;
  intern *seen; // numbers each moment with its instruction's place
  VEC(instruction) items;
  size_t cost;
} planner;

static size_t place(planner *p, const term *a, const stage *at) {
  moment now = moment_of(a, at);
  size_t known = intern_find(p->seen, &now, sizeof now);
  if (known != INTERN_ABSENT)
    return known;
  task_poll(p->task);

  instruction next = {.term = now.term};
  if (moment_is_knowledge(now)) {
    next.truth = listed_truth(now.stage, now.term);
  } else {
    size_t *operands = NEW_ARRAY(p->task, size_t, now.term->count);
    for (size_t i = 0; i < now.term->count; i++)
      operands[i] = place(p, now.term->operands[i], now.stage);
    next.operands = operands;
    p->cost += now.term->count;
  }
  vec_push(p->task, &p->items, next);
  return intern_add(p->seen, &now, sizeof now);
}

const plan *plan_new(task *t, term_list roots, const stage *at) {
  planner p = {.task = t, .seen = intern_new(t)};
  size_t *places = NEW_ARRAY(t, size_t, roots.count);
  for (size_t i = 0; i < roots.count; i++)
    places[i] = place(&p, roots.items[i], at);

  plan *result = NEW(t, plan);
  *result = (plan){.items = p.items.items,
                   .count = p.items.count,
                   .roots = places,
                   .root_count = roots.count,
                   .cost = p.cost + p.items.count};
  return result;
}

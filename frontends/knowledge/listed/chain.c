// Why something is not common knowledge: a breadth-first search through the worlds, which enters
// each class of each agent once.

#include "frontends/knowledge/listed/listed.h"

typedef struct visit {
  size_t agent, world;
  size_t from; // the visit before it
} visit;

typedef struct viewpoint {
  size_t agent;
  const partition *view;
  roster members;
  set_word *entered; // classes
} viewpoint;

typedef struct tour {
  task *task;
  VEC(visit) visits;
  set_word *reached;
} tour;

static void look_around(tour *walk, const viewpoint *v, size_t from) {
  uint32_t own = v->view->class_of[walk->visits.items[from].world];
  if (set_has(v->entered, own))
    return;
  set_add(v->entered, own);
  for (size_t i = v->members.starts[own]; i < v->members.starts[own + 1]; i++) {
    size_t world = v->members.worlds[i];
    if (!set_has(walk->reached, world))
      vec_push(walk->task, &walk->visits, (visit){v->agent, world, from});
    set_add(walk->reached, world);
  }
}

static chain retrace(task *t, const world_rows *all, const tour *walk, size_t last) {
  chain found = {0};
  for (size_t i = last; i; i = walk->visits.items[i].from)
    found.count++;
  found.items = NEW_ARRAY(t, hop, found.count);
  for (size_t i = last, place = found.count; i; i = walk->visits.items[i].from) {
    int64_t *world = NEW_ARRAY(t, int64_t, all->width);
    rows_read(all, walk->visits.items[i].world, world);
    found.items[--place] = (hop){walk->visits.items[i].agent, world};
  }
  return found;
}

chain listed_chain(task *t, const stage *at, const term *common, const int64_t *world) {
  const world_rows *all = rows_of(at->model->universe);
  const size_t start = rows_find(all, world);
  task *scratch = task_open(t);
  viewpoint *each = NEW_ARRAY(scratch, viewpoint, common->agent_count);
  for (size_t i = 0; i < common->agent_count; i++) {
    const partition *view = listed_view(at, (team){&common->agents[i], 1});
    each[i] =
        (viewpoint){common->agents[i], view, partition_roster(scratch, all, listed_alive(at), view),
                    NEW_ARRAY(scratch, set_word, set_words(view->classes))};
  }

  const set_word *holds = listed_truth(at, common->operands[0]);
  tour walk = {.task = scratch, .reached = NEW_ARRAY(scratch, set_word, set_words(all->count))};
  vec_push(scratch, &walk.visits, (visit){.world = start});
  set_add(walk.reached, start);
  size_t next = 0;
  for (; set_has(holds, walk.visits.items[next].world); next++) {
    task_poll(t);
    for (size_t i = 0; i < common->agent_count; i++)
      look_around(&walk, &each[i], next);
  }
  chain found = retrace(t, all, &walk, next);
  task_close(scratch);
  return found;
}

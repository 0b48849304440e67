// Keeps the tree of stages, and what each agent can tell apart at each. What a condition comes to
// there is the representation's to say, and is asked of it only once.

#include "frontends/knowledge/model.h"

const void **stage_answer(const stage *at, question about, const void *subject, size_t size) {
  model *m = at->model;
  task_poll(m->task);
  uintptr_t key[] = {about, (uintptr_t)at, size ? intern_add(m->subjects, subject, size) + 1 : 0};
  const size_t known = intern_find(m->questions, key, sizeof key);
  if (known != INTERN_ABSENT)
    return m->answers.items[known];
  const void **blank = NEW(m->task, const void *);
  vec_reserve(m->task, &m->answers, 1);
  intern_add(m->questions, key, sizeof key);
  m->answers.items[m->answers.count++] = blank;
  return blank;
}

// Stages

static model *blank_model(task *t, universe *u, const term_list *sights, number count) {
  model *m = NEW(t, model);
  stage *start = NEW(t, stage);
  *start = (stage){.model = m, .parent = start, .alive = u->every, .count = count};
  *m = (model){.task = t, .universe = u, .sights = sights, .start = start, .original = m};
  m->questions = intern_new(t);
  m->subjects = intern_new(t);
  return m;
}

model *model_of_worlds(task *t, universe *u, const term_list *sights) {
  return blank_model(t, u, sights, worlds_count(t, u->every));
}

model *model_sketch(task *t, model *original) {
  model *m = blank_model(t, original->universe, original->sights, original->start->count);
  m->original = original;
  return m;
}

// A stage below, at which nothing has changed yet.
static stage *stage_after(const stage *at) {
  stage *next = NEW(at->model->task, stage);
  *next = (stage){.model = at->model,
                  .parent = at,
                  .alive = at->alive,
                  .count = at->count,
                  .shown = at->shown,
                  .last_reveal = at->last_reveal,
                  .last_private = at->last_private};
  return next;
}

const stage *stage_announce(const stage *at, const term *condition) {
  const void **answer = stage_answer(at, QUESTION_ANNOUNCE, &condition, sizeof condition);
  if (!*answer) {
    stage *next = stage_after(at);
    next->announced = condition;
    next->alive = stage_truth(at, condition);
    next->count = worlds_count(at->model->task, next->alive);
    *answer = next;
  }
  return *answer;
}

static const grouping *keep_grouping(const stage *at, likeness same) {
  same.at = at;
  return worlds_group(at->model->task, at->alive, same);
}

const stage *stage_reveal(const stage *at, revelation shown) {
  stage *next = stage_after(at);
  next->revealed = shown;
  next->last_reveal = next;
  if (shown.audience.count) {
    next->told = stage_grouping(at, shown.keys);
    next->last_private = next;
  } else {
    likeness same = {.parts = &at->shown, .part_count = at->shown != NULL, .terms = shown.keys};
    next->shown = keep_grouping(at, same);
  }
  return next;
}

world_set stage_truth(const stage *at, const term *condition) {
  if (stage_is_empty(at) || condition == &term_true)
    return at->alive;
  universe *u = at->model->universe;
  const void **answer = stage_answer(at, QUESTION_TRUTH, &condition, sizeof condition);
  if (!*answer)
    *answer = u->how->truth(at, condition).members;
  return (world_set){u, *answer};
}

// Views

const grouping *stage_grouping(const stage *at, term_list terms) {
  if (!terms_are_modal(terms)) // grouped once, for every stage
    at = at->model->original->start;
  const void **answer =
      stage_answer(at, QUESTION_GROUPING, terms.items, terms.count * sizeof *terms.items);
  if (!*answer)
    *answer = keep_grouping(at, (likeness){.terms = terms});
  return *answer;
}

bool revelation_reaches(const revelation *shown, team agents) {
  for (size_t i = 0; i < shown->audience.count; i++)
    for (size_t k = 0; k < agents.count; k++)
      if (shown->audience.agents[i] == agents.agents[k])
        return true;
  return shown->audience.count == 0;
}

// What is public comes last, since all views share it.
const grouping *stage_view(const stage *at, team agents) {
  model *m = at->model;
  const stage *since = at->last_reveal ? at->last_reveal : m->start;
  const void **answer =
      stage_answer(since, QUESTION_VIEW, agents.agents, agents.count * sizeof *agents.agents);
  if (*answer)
    return *answer;

  task *scratch = task_open(m->task);
  VEC(const grouping *) parts = {0};
  for (size_t i = 0; i < agents.count; i++)
    vec_push(scratch, &parts, stage_grouping(m->start, m->sights[agents.agents[i]]));
  for (const stage *s = since->last_private; s; s = s->parent->last_private)
    if (revelation_reaches(&s->revealed, agents))
      vec_push(scratch, &parts, s->told);
  if (since->shown)
    vec_push(scratch, &parts, since->shown);
  likeness same = {.parts = parts.items, .part_count = parts.count};
  *answer = parts.count == 1 ? parts.items[0] : keep_grouping(since, same);
  task_close(scratch);
  return *answer;
}

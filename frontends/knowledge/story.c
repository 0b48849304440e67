// Follows a puzzle's lines from all its worlds to its solutions. This is the presolve. It also
// gives the figures that are shown, and the worlds against which the solver's answers are checked.

#include "frontends/knowledge/knowledge.h"

#include <inttypes.h>

const stage *line_apply(const line *announcement, const stage *at) {
  return announcement->condition ? stage_announce(at, announcement->condition)
                                 : stage_reveal(at, announcement->shown);
}

static void announce(story *s, line said) {
  task *t = s->model->task;
  s->end = line_apply(&said, s->end);
  s->spoken++;
  vec_push(t, &s->lines, said);
  vec_push(t, &s->stages, s->end);
  vec_push(t, &s->left, (survivors){s->end->alive, s->end->count});
}

// Loops

// The worlds left that may yet be solutions, for all that the reader knows by now.
static world_set candidates(task *t, const knowledge *k, const story *s) {
  world_set open = s->end->alive;
  for (size_t i = 0; i < k->wheres.count; i++)
    if (!k->wheres.items[i].condition->modal)
      open = worlds_and(t, open, stage_truth(s->model->start, k->wheres.items[i].condition));
  for (size_t i = 0; i < s->spoken; i++)
    if (s->lines.items[i].claim)
      open = worlds_and(t, open, stage_truth(s->stages.items[i], s->lines.items[i].claim));
  return open;
}

static bool is_over(const knowledge *k, const story *s, const line *loop) {
  task *scratch = task_open(s->model->task);
  const world_set holding = stage_truth(s->end, loop->condition);
  const bool over =
      !worlds_first(scratch, worlds_minus(scratch, candidates(scratch, k, s), holding));
  task_close(scratch);
  return over;
}

// No term looks further back than it is deep. So if that many lines have changed nothing, and then
// a whole round has not either, no later round will.
static size_t patience_of(const line *loop) {
  size_t deepest = loop->condition->depth;
  for (const line *l = loop + 1; l <= loop + loop->body; l++) {
    if (l->condition && l->condition->depth > deepest)
      deepest = l->condition->depth;
    for (size_t i = 0; i < l->shown.keys.count; i++)
      if (l->shown.keys.items[i]->depth > deepest)
        deepest = l->shown.keys.items[i]->depth;
  }
  return deepest + loop->body;
}

static bool same_classes(task *t, const stage *at, const grouping *before, const grouping *after) {
  return count_equal(before ? worlds_classes(t, at->alive, before) : number_of(1),
                     worlds_classes(t, at->alive, after));
}

// Whether the last line removed no world and taught nobody anything.
static bool changed_nothing(const story *s) {
  const stage *now = s->end, *before = now->parent;
  if (now->announced)
    return count_equal(now->count, before->count);
  task *scratch = task_open(s->model->task);
  const team audience = now->revealed.audience;
  bool same = audience.count || same_classes(scratch, now, before->shown, now->shown);
  for (size_t i = 0; same && i < audience.count; i++) {
    const team hearer = {&audience.agents[i], 1};
    same = same_classes(scratch, now, stage_view(before, hearer), stage_view(now, hearer));
  }
  task_close(scratch);
  return same;
}

static void repeat_until(const knowledge *k, story *s, const line *loop) {
  task *t = s->model->task;
  const span where = loop->step->statement->value->where;
  const size_t patience = patience_of(loop);
  uint64_t rounds = 0, last_change = 0;
  for (size_t idle = 0; !is_over(k, s, loop);) {
    if (idle >= patience)
      fail_at(t, where,
              "this never comes to hold in every world left: nothing changes from round "
              "%" PRIu64 " on",
              last_change + 1);
    task_progress(t, "following the rounds", rounds, 0);
    task_limit(t, LIMIT_ROUNDS, ++rounds, where);
    for (const line *l = loop + 1; l <= loop + loop->body; l++) {
      line said = *l;
      said.step = step_in_round(t, l->step, loop->step, rounds);
      announce(s, said);
      idle = changed_nothing(s) ? idle + 1 : 0;
      last_change = idle ? last_change : rounds;
    }
  }
  vec_push(t, &s->repetitions, (repetition){loop, rounds});
}

// The whole story

const stage *story_stage(const story *s, size_t index) {
  const size_t made_at = s->lines.items[index].made_at;
  return s->stages.items[made_at ? made_at - 1 : index < s->spoken ? index : s->spoken];
}

// Agents never learn of a filter, so it leads to no further stage.
static void filter(story *s, line l) {
  task *t = s->model->task;
  vec_push(t, &s->lines, l);
  const world_set passing = stage_truth(story_stage(s, s->lines.count - 1), l.condition);
  const world_set left = worlds_and(t, vec_last(&s->left).worlds, passing);
  vec_push(t, &s->left, (survivors){left, worlds_count(t, left)});
}

const story *story_follow(const knowledge *k, universe *u) {
  task *t = u->task;
  story *s = NEW(t, story);
  s->model = model_of_worlds(t, u, k->sights);
  s->end = s->model->start;
  vec_push(t, &s->stages, s->end);
  vec_push(t, &s->left, (survivors){s->end->alive, s->end->count});
  for (size_t i = 0; i < k->announcements.count; i += 1 + k->announcements.items[i].body) {
    const line *next = &k->announcements.items[i];
    task_progress(t, "following the lines", i, k->announcements.count);
    if (next->step->statement->kind == STATEMENT_UNTIL)
      repeat_until(k, s, next);
    else
      announce(s, *next);
  }
  for (size_t i = 0; i < s->spoken; i++) {
    line again = s->lines.items[i];
    again.condition = again.claim;
    again.made_at = i + 1;
    if (again.claim)
      filter(s, again);
  }
  for (size_t i = 0; i < k->wheres.count; i++)
    filter(s, k->wheres.items[i]);
  s->solutions = vec_last(&s->left);
  return s;
}

const grouping *story_answers(task *t, const knowledge *k, const story *s) {
  return worlds_group(t, s->solutions.worlds, (likeness){.terms = k->asked, .at = s->end});
}

size_t story_lines_heard(const story *s) {
  size_t passed = 0;
  while (passed < s->lines.count && count_capped(s->left.items[passed].count))
    passed++;
  return passed;
}

size_t story_lifetime(const story *s, const int64_t *world) {
  size_t least = 0, most = s->lines.count;
  while (least < most) {
    size_t middle = most - (most - least) / 2;
    if (worlds_has(s->left.items[middle].worlds, world))
      least = middle;
    else
      most = middle - 1;
  }
  return least;
}

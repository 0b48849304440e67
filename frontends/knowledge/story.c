// Follows a puzzle's lines from all its worlds to its solutions. This is the presolve. It also
// gives the figures that are shown, and the worlds against which the solver's answers are checked.

#include "frontends/knowledge/knowledge.h"

#include "frontends/knowledge/listed/plan.h"

const stage *line_apply(const line *announcement, const stage *at) {
  return announcement->condition ? stage_announce(at, announcement->condition)
                                 : stage_reveal(at, announcement->keys);
}

static term_list line_conditions(task *t, const line_list *lines) {
  const term **conditions = NEW_ARRAY(t, const term *, lines->count);
  for (size_t i = 0; i < lines->count; i++)
    conditions[i] = lines->items[i].condition;
  return (term_list){conditions, lines->count};
}

static void follow_announcements(const knowledge *k, story *s) {
  const size_t count = k->announcements.count;
  const stage **stages = NEW_ARRAY(k->task, const stage *, count + 1);
  stages[0] = s->model->start;
  for (size_t i = 0; i < count; i++) {
    task_progress(k->task, "following the lines", i, count);
    stages[i + 1] = line_apply(&k->announcements.items[i], stages[i]);
  }
  s->stages = stages;
  s->end = stages[count];
}

// Agents never learn of a `where`, so each is judged at the same last stage.
static void apply_wheres(const knowledge *k, story *s) {
  const size_t count = k->wheres.count, size = s->model->all->count;
  const set_word **filters = NEW_ARRAY(k->task, const set_word *, count + 1);
  filters[0] = s->end->alive;
  for (size_t i = 0; i < count; i++) {
    set_word *left = task_copy(k->task, filters[i], set_words(size), sizeof *left);
    set_keep(left, stage_truth(s->end, k->wheres.items[i].condition), size);
    filters[i + 1] = left;
  }
  s->filters = filters;
  s->solutions = filters[count];
  s->solution_count = count ? set_count(s->solutions, size) : s->end->count;
}

static term_list asked_keys(task *t, const program *p) {
  VEC(const term *) keys = {0};
  for (size_t i = 0; i < p->asks.count; i++)
    for (size_t j = 0; j < p->asks.items[i].keys.count; j++)
      vec_push(t, &keys, p->asks.items[i].keys.items[j]);
  return (term_list){keys.items, keys.count};
}

// Planning a term makes the model work out all the knowledge in it.
static void judge_asks(const knowledge *k, const story *s) {
  task *scratch = task_open(k->task);
  plan_new(scratch, asked_keys(scratch, k->program), s->end);
  task_close(scratch);
}

const story *knowledge_story(knowledge *k) {
  if (k->story)
    return k->story;
  story *s = NEW(k->task, story);
  const worlds *all = worlds_list(k->task, k->program, line_conditions(k->task, &k->givens));
  s->model = model_of_worlds(k->task, all, k->sights);
  follow_announcements(k, s);
  apply_wheres(k, s);
  judge_asks(k, s);
  k->story = s;
  return s;
}

const partition *knowledge_answers(task *t, const knowledge *k) {
  likeness same = {.terms = asked_keys(t, k->program), .at = k->story->end};
  return partition_by(t, k->story->model->all, k->story->solutions, same);
}

size_t knowledge_line_count(const knowledge *k) {
  return k->announcements.count + k->wheres.count;
}

const line *knowledge_line(const knowledge *k, size_t index) {
  size_t spoken = k->announcements.count;
  return index < spoken ? &k->announcements.items[index] : &k->wheres.items[index - spoken];
}

const set_word *knowledge_left(const knowledge *k, size_t passed) {
  size_t spoken = k->announcements.count;
  return passed <= spoken ? k->story->stages[passed]->alive : k->story->filters[passed - spoken];
}

size_t knowledge_left_count(const knowledge *k, size_t passed) {
  if (passed <= k->announcements.count)
    return k->story->stages[passed]->count;
  return set_count(knowledge_left(k, passed), k->story->model->all->count);
}

size_t knowledge_lines_heard(const knowledge *k) {
  size_t passed = 0;
  while (passed < knowledge_line_count(k) && knowledge_left_count(k, passed))
    passed++;
  return passed;
}

size_t knowledge_lifetime(const knowledge *k, size_t world) {
  size_t least = 0, most = knowledge_line_count(k);
  while (least < most) {
    size_t middle = most - (most - least) / 2;
    if (set_has(knowledge_left(k, middle), world))
      least = middle;
    else
      most = middle - 1;
  }
  return least;
}

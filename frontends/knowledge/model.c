// Evaluates conditions over whole stages. Knowing comes down to the same two passes each time:
// find the agent's classes that hold a reason for doubt, and keep the worlds of the other classes.

#include "frontends/knowledge/model.h"

#include "frontends/knowledge/listed/batch.h"

#include <string.h>

enum { BYTES_PER_QUESTION = 256 }; // roughly what remembering one takes, besides its answer

// Remembering

typedef enum topic {
  TOPIC_ANNOUNCE,
  TOPIC_TRUTH,
  TOPIC_JUDGED_AT,
  TOPIC_VIEW,
  TOPIC_PARTITION,
  TOPIC_LINKS
} topic;

// The number of a question about a stage and some terms or agents. Its answer starts as NULL.
static size_t question(topic about, const stage *at, const void *subject, size_t size) {
  model *m = at->model;
  vec_reserve(m->task, &m->answers, 1);
  uintptr_t key[] = {about, (uintptr_t)at, size ? intern_add(m->subjects, subject, size) + 1 : 0};
  size_t id = intern_add(m->questions, key, sizeof key);
  if (id == m->answers.count)
    m->answers.items[m->answers.count++] = NULL;
  return id;
}

static void charge(model *m, size_t bits_per_world) {
  task_poll(m->task);
  m->bytes += (uint64_t)m->all->count * bits_per_world / 8 + BYTES_PER_QUESTION;
  worlds_limit_memory(m->task, m->bytes);
}

static const void *answer(model *m, size_t id, const void *found) {
  m->answers.items[id] = found;
  return found;
}

// Stages

static const stage *keep_stage(stage made) {
  return task_copy(made.model->task, &made, 1, sizeof made);
}

static model *blank_model(task *t, const worlds *all, const term_list *sights,
                          const set_word *every) {
  model *m = NEW(t, model);
  stage *start = NEW(t, stage);
  *start = (stage){.model = m, .parent = start, .alive = every, .count = all->count};
  *m = (model){.task = t, .all = all, .sights = sights, .start = start, .original = m};
  m->questions = intern_new(t);
  m->subjects = intern_new(t);
  return m;
}

model *model_of_worlds(task *t, const worlds *all, const term_list *sights) {
  size_t whole = all->count / SET_WORD_BITS;
  set_word *every = NEW_ARRAY(t, set_word, whole + 1);
  memset(every, 0xff, whole * sizeof *every);
  every[whole] = ((set_word)1 << all->count % SET_WORD_BITS) - 1;
  return blank_model(t, all, sights, every);
}

model *model_sketch(task *t, model *original) {
  model *m = blank_model(t, original->all, original->sights, original->start->alive);
  m->original = original;
  return m;
}

const stage *stage_announce(const stage *at, const term *condition) {
  model *m = at->model;
  size_t id = question(TOPIC_ANNOUNCE, at, &condition, sizeof condition);
  if (m->answers.items[id])
    return m->answers.items[id];
  charge(m, 0);
  const set_word *alive = stage_truth(at, condition);
  return answer(m, id,
                keep_stage((stage){.model = m,
                                   .parent = at,
                                   .alive = alive,
                                   .count = set_count(alive, m->all->count),
                                   .announced = condition,
                                   .last_reveal = at->last_reveal}));
}

// Partitions

static const partition *keep_partition(const stage *at, likeness same) {
  model *m = at->model;
  charge(m, 32);
  same.at = at;
  return partition_by(m->task, m->all, at->alive, same);
}

const stage *stage_reveal(const stage *at, term_list keys) {
  likeness same = {.terms = keys};
  if (at->last_reveal) {
    same.parts = &at->last_reveal->shown;
    same.part_count = 1;
  }
  stage *next = NEW(at->model->task, stage);
  *next = (stage){.model = at->model,
                  .parent = at,
                  .alive = at->alive,
                  .count = at->count,
                  .revealed = keys,
                  .last_reveal = next,
                  .shown = keep_partition(at, same)};
  return next;
}

const partition *stage_partition(const stage *at, term_list terms) {
  model *m = at->model;
  if (!terms_are_modal(terms)) { // grouped once, for every stage
    m = m->original;
    at = m->start;
  }
  size_t id = question(TOPIC_PARTITION, at, terms.items, terms.count * sizeof *terms.items);
  if (m->answers.items[id])
    return m->answers.items[id];
  return answer(m, id, keep_partition(at, (likeness){.terms = terms}));
}

const partition *stage_view(const stage *at, const size_t *agents, size_t count) {
  model *m = at->model;
  const stage *since = at->last_reveal ? at->last_reveal : m->start;
  size_t id = question(TOPIC_VIEW, since, agents, count * sizeof *agents);
  if (m->answers.items[id])
    return m->answers.items[id];

  const partition **parts = NEW_ARRAY(m->task, const partition *, count + 1);
  for (size_t i = 0; i < count; i++)
    parts[i] = stage_partition(m->start, m->sights[agents[i]]);
  if (since->shown)
    parts[count++] = since->shown;
  likeness same = {.parts = parts, .part_count = count};
  return answer(m, id, count == 1 ? parts[0] : keep_partition(since, same));
}

// The worlds that the agents can reach from each other, a step of doubt at a time.
static const partition *linked_view(const stage *at, const size_t *agents, size_t count) {
  model *m = at->model;
  size_t id = question(TOPIC_LINKS, at, agents, count * sizeof *agents);
  if (m->answers.items[id])
    return m->answers.items[id];
  charge(m, 32);
  const partition **views = NEW_ARRAY(m->task, const partition *, count);
  for (size_t i = 0; i < count; i++)
    views[i] = stage_view(at, &agents[i], 1);
  return answer(m, id, partition_linking(m->task, m->all, at->alive, views, count));
}

// Whether each variable that can vary is among the terms, so that they tell any two worlds apart.
static bool is_identity(const model *m, term_list terms) {
  task *scratch = task_open(m->task);
  bool *listed = NEW_ARRAY(scratch, bool, m->all->width);
  for (size_t i = 0; i < terms.count; i++)
    if (terms.items[i]->kind == TERM_VARIABLE)
      listed[terms.items[i]->variable] = true;
  bool all_listed = true;
  for (size_t v = 0; v < m->all->width; v++)
    all_listed = all_listed && (listed[v] || m->all->fields[v].size == 1);
  task_close(scratch);
  return all_listed;
}

// Truth

static set_word *others(task *t, const stage *at, const set_word *some) {
  return set_minus(t, at->alive, some, at->model->all->count);
}

static set_word *classes_doubting(task *t, const stage *at, const partition *view,
                                  const set_word *fact) {
  return partition_met(t, at->model->all, others(t, at, fact), view);
}

static set_word *classes_in_two_minds(task *t, const stage *at, const partition *view,
                                      term_list values) {
  const worlds *all = at->model->all;
  if (is_identity(at->model, values))
    return partition_split(t, all, at->alive, view, NULL);
  if (values.count != 1 || !term_is_condition(values.items[0]))
    return partition_split(t, all, at->alive, view, stage_partition(at, values));

  const set_word *fact = stage_truth(at, values.items[0]);
  const set_word *allowing = partition_met(t, all, fact, view);
  set_word *doubting = classes_doubting(t, at, view, fact);
  set_keep(doubting, allowing, view->classes);
  return doubting;
}

static const set_word *knowing(task *scratch, const stage *at, const term *a) {
  const partition *view = a->kind == TERM_COMMON ? linked_view(at, a->agents, a->agent_count)
                                                 : stage_view(at, a->agents, a->agent_count);
  const set_word *unsure =
      a->kind == TERM_KNOWS_VALUE
          ? classes_in_two_minds(scratch, at, view, operands_of(a))
          : classes_doubting(scratch, at, view, stage_truth(at, a->operands[0]));
  return partition_outside(at->model->task, at->model->all, at->alive, view, unsure);
}

static const set_word *holding_after(task *scratch, const stage *at, const term *a) {
  const stage *then = stage_announce(at, a->operands[0]);
  return others(at->model->task, at, others(scratch, then, stage_truth(then, a->operands[1])));
}

static const set_word *holding(task *scratch, const stage *at, const term *a) {
  const worlds *all = at->model->all;
  batch *b = batch_new(scratch, all, plan_new(scratch, (term_list){&a, 1}, at));
  const int64_t *holds = batch_column(b, 0);
  set_word *truth = NEW_ARRAY(at->model->task, set_word, set_words(all->count));
  for (set_walk rest = set_begin(at->alive, all->count); batch_next(b, &rest);)
    for (size_t i = 0, count = b->count; i < count; i++)
      truth[b->worlds[i] / SET_WORD_BITS] |= (set_word)holds[i] << b->worlds[i] % SET_WORD_BITS;
  return truth;
}

// Its operands' worlds are worked out and kept anyway, so they are joined a word at a time.
static const set_word *holding_joined(const stage *at, const term *a) {
  const size_t size = at->model->all->count;
  set_word *truth =
      task_copy(at->model->task, stage_truth(at, a->operands[0]), set_words(size), sizeof *truth);
  for (size_t i = 1; i < a->count; i++)
    (a->kind == TERM_AND ? set_keep : set_join)(truth, stage_truth(at, a->operands[i]), size);
  return truth;
}

static bool all_operands_modal(const term *a) {
  for (size_t i = 0; i < a->count; i++)
    if (!a->operands[i]->modal)
      return false;
  return true;
}

// Lines tend to repeat their facts. A fact does not change, so it is judged once and cut down to
// the worlds of each later stage.
static const set_word *holding_as_ever(task *scratch, const stage *at, const term *a) {
  model *m = at->model;
  const size_t id = question(TOPIC_JUDGED_AT, m->start, &a, sizeof a);
  const stage *then = m->answers.items[id];
  if (then && set_within(at->alive, then->alive, m->all->count))
    return others(m->task, at, others(scratch, at, stage_truth(then, a)));
  const set_word *truth = holding(scratch, at, a);
  answer(m, id, at);
  return truth;
}

static const set_word *judge(task *scratch, const stage *at, const term *a) {
  if (a->kind == TERM_KNOWS || a->kind == TERM_KNOWS_VALUE || a->kind == TERM_COMMON)
    return knowing(scratch, at, a);
  if (a->kind == TERM_AFTER)
    return holding_after(scratch, at, a);
  if (a->kind == TERM_BEFORE || a->kind == TERM_INITIALLY) {
    moment then = moment_of(a, at);
    const set_word *held = stage_truth(then.stage ? then.stage : at, then.term);
    return others(at->model->task, at, others(scratch, at, held));
  }
  if (a->kind == TERM_NOT)
    return others(at->model->task, at, stage_truth(at, a->operands[0]));
  if ((a->kind == TERM_AND || a->kind == TERM_OR) && all_operands_modal(a))
    return holding_joined(at, a);
  return a->modal ? holding(scratch, at, a) : holding_as_ever(scratch, at, a);
}

const set_word *stage_truth(const stage *at, const term *condition) {
  model *m = at->model;
  if (at->count == 0 || condition == &term_true)
    return at->alive;
  size_t id = question(TOPIC_TRUTH, at, &condition, sizeof condition);
  if (m->answers.items[id])
    return m->answers.items[id];
  charge(m, 1);
  task *scratch = task_open(m->task);
  const set_word *truth = judge(scratch, at, condition);
  task_close(scratch);
  return answer(m, id, truth);
}

size_t stage_common_depth(const stage *at, const term *common) {
  const worlds *all = at->model->all;
  const size_t goal = set_count(stage_truth(at, common), all->count);
  task *keep = task_open(at->model->task), *scratch = task_open(keep);
  set_word *level =
      task_copy(keep, stage_truth(at, common->operands[0]), set_words(all->count), sizeof *level);
  size_t depth = 0;
  for (; set_count(level, all->count) > goal; depth++) {
    const set_word *known = level;
    for (size_t i = 0; i < common->agent_count; i++) {
      const partition *view = stage_view(at, &common->agents[i], 1);
      known =
          partition_outside(scratch, all, known, view, classes_doubting(scratch, at, view, level));
    }
    memcpy(level, known, set_words(all->count) * sizeof *level);
    task_reset(scratch);
  }
  task_close(keep);
  return depth;
}

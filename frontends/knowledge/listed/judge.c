// Evaluates conditions over whole stages of listed worlds. Knowing comes down to the same two
// passes each time: find the agent's classes that hold a reason for doubt, and keep the worlds of
// the other classes.

#include "frontends/knowledge/listed/listed.h"

#include "frontends/knowledge/listed/batch.h"

#include <string.h>

static const world_rows *rows_at(const stage *at) {
  return rows_of(at->model->universe);
}

// The worlds that the agents can reach from each other, a step of doubt at a time.
static const partition *linked_view(task *scratch, const stage *at, team agents) {
  const void **answer =
      stage_answer(at, QUESTION_LINKS, agents.agents, agents.count * sizeof *agents.agents);
  if (*answer)
    return *answer;
  listed_charge(at, 32);
  const partition **views = NEW_ARRAY(scratch, const partition *, agents.count);
  for (size_t i = 0; i < agents.count; i++)
    views[i] = listed_view(at, (team){&agents.agents[i], 1});
  *answer = partition_linking(at->model->task, rows_at(at), listed_alive(at), views, agents.count);
  return *answer;
}

// Whether each variable that can vary is among the terms, so that they tell any two worlds apart.
static bool is_identity(task *scratch, const world_rows *all, term_list terms) {
  bool *listed = NEW_ARRAY(scratch, bool, all->width);
  for (size_t i = 0; i < terms.count; i++)
    if (terms.items[i]->kind == TERM_VARIABLE)
      listed[terms.items[i]->variable] = true;
  bool all_listed = true;
  for (size_t v = 0; v < all->width; v++)
    all_listed = all_listed && (listed[v] || all->fields[v].size == 1);
  return all_listed;
}

// Truth

static set_word *others(task *t, const stage *at, const set_word *some) {
  return set_minus(t, listed_alive(at), some, rows_at(at)->count);
}

static set_word *classes_doubting(task *t, const stage *at, const partition *view,
                                  const set_word *fact) {
  return partition_met(t, rows_at(at), others(t, at, fact), view);
}

static set_word *classes_in_two_minds(task *t, const stage *at, const partition *view,
                                      term_list values) {
  const world_rows *all = rows_at(at);
  if (is_identity(t, all, values))
    return partition_split(t, all, listed_alive(at), view, NULL);
  if (values.count != 1 || !term_is_condition(values.items[0]))
    return partition_split(t, all, listed_alive(at), view,
                           partition_in(stage_grouping(at, values)));

  const set_word *fact = listed_truth(at, values.items[0]);
  const set_word *allowing = partition_met(t, all, fact, view);
  set_word *doubting = classes_doubting(t, at, view, fact);
  set_keep(doubting, allowing, view->classes);
  return doubting;
}

static const set_word *knowing(task *scratch, const stage *at, const term *a) {
  const partition *view =
      a->kind == TERM_COMMON ? linked_view(scratch, at, team_of(a)) : listed_view(at, team_of(a));
  const set_word *unsure =
      a->kind == TERM_KNOWS_VALUE
          ? classes_in_two_minds(scratch, at, view, operands_of(a))
          : classes_doubting(scratch, at, view, listed_truth(at, a->operands[0]));
  return partition_outside(at->model->task, rows_at(at), listed_alive(at), view, unsure);
}

static const set_word *holding_after(task *scratch, const stage *at, const term *a) {
  const stage *then = stage_announce(at, a->operands[0]);
  return others(at->model->task, at, others(scratch, then, listed_truth(then, a->operands[1])));
}

static const set_word *holding(task *scratch, const stage *at, const term *a) {
  const world_rows *all = rows_at(at);
  batch *b = batch_new(scratch, all, plan_new(scratch, (term_list){&a, 1}, at));
  const int64_t *holds = batch_column(b, 0);
  set_word *truth = NEW_ARRAY(at->model->task, set_word, set_words(all->count));
  for (set_walk rest = set_begin(listed_alive(at), all->count); batch_next(b, &rest);)
    for (size_t i = 0, count = b->count; i < count; i++)
      truth[b->worlds[i] / SET_WORD_BITS] |= (set_word)holds[i] << b->worlds[i] % SET_WORD_BITS;
  return truth;
}

// Its operands' worlds are worked out and kept anyway, so they are joined a word at a time.
static const set_word *holding_joined(const stage *at, const term *a) {
  const size_t size = rows_at(at)->count;
  set_word *truth =
      task_copy(at->model->task, listed_truth(at, a->operands[0]), set_words(size), sizeof *truth);
  for (size_t i = 1; i < a->count; i++)
    (a->kind == TERM_AND ? set_keep : set_join)(truth, listed_truth(at, a->operands[i]), size);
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
  const void **judged_at = stage_answer(at->model->start, QUESTION_JUDGED_AT, &a, sizeof a);
  const stage *then = *judged_at;
  if (then && set_within(listed_alive(at), listed_alive(then), rows_at(at)->count))
    return others(at->model->task, at, others(scratch, at, listed_truth(then, a)));
  const set_word *truth = holding(scratch, at, a);
  *judged_at = at;
  return truth;
}

static const set_word *judge(task *scratch, const stage *at, const term *a) {
  if (a->kind == TERM_KNOWS || a->kind == TERM_KNOWS_VALUE || a->kind == TERM_COMMON)
    return knowing(scratch, at, a);
  if (a->kind == TERM_AFTER)
    return holding_after(scratch, at, a);
  if (a->kind == TERM_BEFORE || a->kind == TERM_INITIALLY) {
    moment then = moment_of(a, at);
    const set_word *held = listed_truth(then.stage ? then.stage : at, then.term);
    return others(at->model->task, at, others(scratch, at, held));
  }
  if (a->kind == TERM_NOT)
    return others(at->model->task, at, listed_truth(at, a->operands[0]));
  if ((a->kind == TERM_AND || a->kind == TERM_OR) && all_operands_modal(a))
    return holding_joined(at, a);
  return a->modal ? holding(scratch, at, a) : holding_as_ever(scratch, at, a);
}

world_set listed_judge(const stage *at, const term *condition) {
  listed_charge(at, 1);
  task *scratch = task_open(at->model->task);
  const set_word *truth = judge(scratch, at, condition);
  task_close(scratch);
  return (world_set){at->model->universe, truth};
}

size_t listed_common_depth(const stage *at, const term *common) {
  const world_rows *all = rows_at(at);
  const size_t goal = set_count(listed_truth(at, common), all->count);
  task *keep = task_open(at->model->task), *scratch = task_open(keep);
  set_word *level =
      task_copy(keep, listed_truth(at, common->operands[0]), set_words(all->count), sizeof *level);
  size_t depth = 0;
  for (; set_count(level, all->count) > goal; depth++) {
    const set_word *known = level;
    for (size_t i = 0; i < common->agent_count; i++) {
      const partition *view = listed_view(at, (team){&common->agents[i], 1});
      known =
          partition_outside(scratch, all, known, view, classes_doubting(scratch, at, view, level));
    }
    memcpy(level, known, set_words(all->count) * sizeof *level);
    task_reset(scratch);
  }
  task_close(keep);
  return depth;
}

// Builds the formulas of unrolling.h. What does not speak of knowledge is a constant in each world,
// and so is what the agents see. Only the fate of the worlds is left to the solver: an agent knows
// p if every world of its class is gone or has p. That is one gate for the whole class.

#include "frontends/knowledge/lower/unrolling.h"

#include "frontends/knowledge/listed/batch.h"
#include "frontends/lang/ground/lower.h"

#include <inttypes.h>

enum { CLAUSES_PER_COUNTED = 4 };

// What has been built for a moment. A stage's worlds are kept under the moment with no term.
typedef struct built {
  const ir_bool *truth;
  const ir_int *values;
} built;

struct unrolling {
  task *task;
  ir *g;
  model *model;
  const world_rows *all;
  size_t size; // the number of worlds
  intern *moments;
  VEC(built *) results;
  uint64_t spent;
  ir_bool premise;
};

typedef VEC(const ir_int *) column_list;

// What some agents cannot tell apart: worlds of one class that also agree in each column. Columns
// come of revealing something that depends on knowledge, which only the solver can find out.
typedef struct relation {
  roster members;
  size_t classes;
  column_list columns;
  const ir_bool *alive;
} relation;

static const ir_int *values_of(unrolling *s, const stage *at, const term *a);

unrolling *unrolling_new(ir *g, model *m) {
  task *t = ir_task(g);
  unrolling *s = NEW(t, unrolling);
  *s = (unrolling){.task = t, .g = g, .model = m, .all = rows_of(m->universe), .premise = IR_TRUE};
  s->size = s->all->count;
  s->moments = intern_new(t);
  return s;
}

void unrolling_refuse(task *t, const model *m) {
  fail(t, FAULT_LIMIT,
       "too large: to follow the lines over %s worlds would pass the limit of %" PRIu64
       " clauses (--max clauses=N sets it); with --presolve a solver is given only the worlds left",
       number_text(t, m->start->count, 10), task_allowance(t, LIMIT_CLAUSES));
}

void unrolling_spend(unrolling *s, uint64_t gates) {
  task_check(s->task);
  s->spent += gates;
  if (s->spent > task_allowance(s->task, LIMIT_CLAUSES))
    unrolling_refuse(s->task, s->model);
}

static built *result_for(unrolling *s, moment now) {
  size_t id = intern_add(s->moments, &now, sizeof now);
  if (id == s->results.count)
    vec_push(s->task, &s->results, NEW(s->task, built));
  return s->results.items[id];
}

static ir_bool *new_truth(unrolling *s) {
  unrolling_spend(s, s->size);
  return NEW_ARRAY(s->task, ir_bool, s->size);
}

// Relations

static relation relation_of(unrolling *s, const stage *at, team agents) {
  const stage *start = s->model->start;
  relation r = {.alive = unrolling_alive(s, at)};
  VEC(const term *) fixed = {0};
  for (const stage *shown = at->last_reveal; shown; shown = shown->parent->last_reveal)
    for (size_t i = 0;
         revelation_reaches(&shown->revealed, agents) && i < shown->revealed.keys.count; i++) {
      const term *key = shown->revealed.keys.items[i];
      unrolling_spend(s, 1);
      if (key->modal)
        vec_push(s->task, &r.columns, values_of(s, shown->parent, key));
      else
        vec_push(s->task, &fixed, key);
    }

  const grouping *seen = stage_view(start, agents);
  const partition *view = partition_in(seen);
  if (fixed.count) {
    likeness same = {.parts = &seen, .part_count = 1, .terms = {fixed.items, fixed.count}};
    view = partition_by(s->task, s->all, listed_alive(start), same);
  }
  r.members = partition_roster(s->task, s->all, listed_alive(start), view);
  r.classes = view->classes;
  return r;
}

// The worlds of one class.
typedef struct group {
  const uint32_t *worlds;
  size_t count;
} group;

static group class_of(const relation *r, size_t c) {
  const uint32_t *starts = r->members.starts;
  return (group){r->members.worlds + starts[c], starts[c + 1] - starts[c]};
}

static ir_bool agree(unrolling *s, const column_list *columns, size_t a, size_t b) {
  ir_bool same = IR_TRUE;
  for (size_t i = 0; i < columns->count; i++)
    same = ir_and(s->g, same, ir_equal(s->g, columns->items[i][a], columns->items[i][b]));
  return same;
}

// Knowing

// That `fact` holds, unless it is NULL, and that the `steady` columns are as in the world in hand.
typedef struct belief {
  const ir_bool *fact;
  column_list steady;
} belief;

static ir_bool believed_from(unrolling *s, const relation *r, group g, const belief *b,
                             size_t world, ir_bool *room) {
  unrolling_spend(s, g.count * (1 + r->columns.count + b->steady.count));
  for (size_t i = 0; i < g.count; i++) {
    size_t other = g.worlds[i];
    ir_bool possible = ir_and(s->g, r->alive[other], agree(s, &r->columns, world, other));
    ir_bool right = b->fact ? b->fact[other] : agree(s, &b->steady, world, other);
    room[i] = ir_implies(s->g, possible, right);
  }
  return ir_all(s->g, room, g.count);
}

static const ir_bool *believing(unrolling *s, const relation *r, const belief *b) {
  bool same_across_class = !r->columns.count && !b->steady.count;
  ir_bool *truth = new_truth(s), *room = NEW_ARRAY(s->task, ir_bool, s->size);
  for (size_t c = 0; c < r->classes; c++) {
    group g = class_of(r, c);
    for (size_t i = 0; i < g.count; i++)
      truth[g.worlds[i]] = i && same_across_class ? truth[g.worlds[0]]
                                                  : believed_from(s, r, g, b, g.worlds[i], room);
  }
  return truth;
}

// With classes and values both fixed, an agent knows the values if at most one of them is left. If
// a class has but two, the world in hand has one, so it is enough that the other is gone.
static const ir_bool *one_value_left(unrolling *s, const relation *r, const partition *by_value) {
  ir_bool *truth = new_truth(s), *options = NEW_ARRAY(s->task, ir_bool, s->size);
  ir_bool *left = NEW_ARRAY(s->task, ir_bool, by_value->classes); // IR_FALSE between classes
  for (size_t c = 0; c < r->classes; c++) {
    group g = class_of(r, c);
    if (!g.count)
      continue;
    task_poll(s->task);
    for (size_t i = 0; i < g.count; i++) {
      ir_bool *slot = &left[by_value->class_of[g.worlds[i]]];
      *slot = ir_or(s->g, *slot, r->alive[g.worlds[i]]);
    }
    size_t count = 0;
    for (size_t i = 0; i < g.count; i++)
      truth[g.worlds[i]] = left[by_value->class_of[g.worlds[i]]];
    for (size_t i = 0; i < g.count; i++) {
      ir_bool *slot = &left[by_value->class_of[g.worlds[i]]];
      if (*slot != IR_FALSE)
        options[count++] = *slot;
      *slot = IR_FALSE;
    }
    const bool pair = count == 2;
    unrolling_spend(s, count > 2 ? CLAUSES_PER_COUNTED * count : 0);
    const ir_bool known =
        pair ? IR_TRUE : ir_less_equal(s->g, ir_count(s->g, options, count), ir_small(s->g, 1));
    for (size_t i = 0; i < g.count; i++)
      truth[g.worlds[i]] = pair ? ir_not(options[truth[g.worlds[i]] == options[0]]) : known;
  }
  return truth;
}

static const ir_bool *knowing_values(unrolling *s, const stage *at, const term *a) {
  relation r = relation_of(s, at, team_of(a));
  if (!r.columns.count && !terms_are_modal(operands_of(a)))
    return one_value_left(s, &r, partition_in(stage_grouping(at, operands_of(a))));
  belief b = {0};
  for (size_t i = 0; i < a->count; i++)
    vec_push(s->task, &b.steady, values_of(s, at, a->operands[i]));
  return believing(s, &r, &b);
}

static const ir_bool *everyone_knowing(unrolling *s, const relation *each, size_t count,
                                       const ir_bool *fact) {
  ir_bool *truth = new_truth(s);
  for (size_t k = 0; k < count; k++) {
    const ir_bool *known = believing(s, &each[k], &(belief){.fact = fact});
    for (size_t w = 0; w < s->size; w++)
      truth[w] = k ? ir_and(s->g, truth[w], known[w]) : known[w];
  }
  return truth;
}

// "Everyone knows that" is repeated until it changes nothing. The model says how often that takes,
// but the solver need not trust it: that once more changes nothing becomes a premise.
static const ir_bool *commonly_knowing(unrolling *s, const stage *at, const term *a) {
  relation *each = NEW_ARRAY(s->task, relation, a->agent_count);
  for (size_t k = 0; k < a->agent_count; k++)
    each[k] = relation_of(s, at, (team){&a->agents[k], 1});
  const ir_bool *level = unrolling_truth(s, at, a->operands[0]);
  for (size_t depth = listed_common_depth(at, a); depth > 0; depth--)
    level = everyone_knowing(s, each, a->agent_count, level);

  const ir_bool *next = everyone_knowing(s, each, a->agent_count, level);
  ir_bool *stable = new_truth(s);
  for (size_t w = 0; w < s->size; w++)
    stable[w] = ir_implies(s->g, ir_and(s->g, each[0].alive[w], level[w]), next[w]);
  s->premise = ir_and(s->g, s->premise, ir_all(s->g, stable, s->size));
  return level;
}

static const ir_bool *holding_after(unrolling *s, const stage *at, const term *a) {
  const ir_bool *said = unrolling_truth(s, at, a->operands[0]);
  const ir_bool *then = unrolling_truth(s, stage_announce(at, a->operands[0]), a->operands[1]);
  ir_bool *truth = new_truth(s);
  for (size_t w = 0; w < s->size; w++)
    truth[w] = ir_implies(s->g, said[w], then[w]);
  return truth;
}

// Conditions

static const ir_bool *fixed_truth(unrolling *s, const term *a) {
  ir_bool *truth = new_truth(s);
  const set_word *holds = listed_truth(s->model->start, a);
  for (size_t w = 0; w < s->size; w++)
    truth[w] = set_has(holds, w) ? IR_TRUE : IR_FALSE;
  return truth;
}

static const ir_bool *truth_from_values(unrolling *s, const stage *at, const term *a) {
  const ir_int *values = values_of(s, at, a), one = ir_small(s->g, 1);
  ir_bool *truth = new_truth(s);
  for (size_t w = 0; w < s->size; w++)
    truth[w] = ir_equal(s->g, values[w], one);
  return truth;
}

static const ir_bool *connecting(unrolling *s, const stage *at, const term *a) {
  const ir_bool **columns = NEW_ARRAY(s->task, const ir_bool *, a->count);
  for (size_t k = 0; k < a->count; k++)
    columns[k] = unrolling_truth(s, at, a->operands[k]);
  unrolling_spend(s, a->kind == TERM_NOT ? 0 : (uint64_t)s->size * a->count);
  ir_bool *truth = new_truth(s), *row = NEW_ARRAY(s->task, ir_bool, a->count);
  for (size_t w = 0; w < s->size; w++) {
    task_poll(s->task);
    for (size_t k = 0; k < a->count; k++)
      row[k] = columns[k][w];
    truth[w] = a->kind == TERM_NOT ? ir_not(row[0])
                                   : (a->kind == TERM_AND ? ir_all : ir_any)(s->g, row, a->count);
  }
  return truth;
}

static const ir_bool *modal_truth(unrolling *s, const stage *at, const term *a) {
  if (a->kind == TERM_KNOWS) {
    relation r = relation_of(s, at, team_of(a));
    return believing(s, &r, &(belief){.fact = unrolling_truth(s, at, a->operands[0])});
  }
  if (a->kind == TERM_KNOWS_VALUE)
    return knowing_values(s, at, a);
  if (a->kind == TERM_COMMON)
    return commonly_knowing(s, at, a);
  if (a->kind == TERM_NOT || a->kind == TERM_AND || a->kind == TERM_OR)
    return connecting(s, at, a);
  return a->kind == TERM_AFTER ? holding_after(s, at, a) : truth_from_values(s, at, a);
}

const ir_bool *unrolling_truth(unrolling *s, const stage *at, const term *condition) {
  moment now = moment_of(condition, at);
  built *result = result_for(s, now);
  if (!result->truth)
    result->truth = now.stage ? modal_truth(s, now.stage, now.term) : fixed_truth(s, now.term);
  return result->truth;
}

// Integers

static void fill_constants(unrolling *s, const term *a, ir_int *values) {
  task *scratch = task_open(s->task);
  batch *b = batch_new(scratch, s->all, plan_new(scratch, (term_list){&a, 1}, NULL));
  for (set_walk rest = set_begin(listed_alive(s->model->start), s->size); batch_next(b, &rest);)
    for (size_t i = 0; i < b->count; i++)
      values[b->worlds[i]] = ir_constant(s->g, number_copy(s->task, batch_value(b, 0, i)));
  task_close(scratch);
}

static void fill_operation(unrolling *s, moment now, ir_int *values) {
  const size_t count = now.term->count;
  const ir_int **columns = NEW_ARRAY(s->task, const ir_int *, count);
  for (size_t k = 0; k < count; k++)
    columns[k] = values_of(s, now.stage, now.term->operands[k]);
  unrolling_spend(s, (uint64_t)s->size * count);
  ir_int *operands = NEW_ARRAY(s->task, ir_int, count);
  for (size_t w = 0; w < s->size; w++) {
    task_poll(s->task);
    for (size_t k = 0; k < count; k++)
      operands[k] = columns[k][w];
    values[w] = lower_operation(s->g, now.term, operands);
  }
}

static const ir_int *values_of(unrolling *s, const stage *at, const term *a) {
  moment now = moment_of(a, at);
  built *result = result_for(s, now);
  if (result->values)
    return result->values;
  unrolling_spend(s, s->size / 4); // no gates, but memory
  ir_int *values = NEW_ARRAY(s->task, ir_int, s->size);
  if (!now.stage) {
    fill_constants(s, now.term, values);
  } else if (moment_is_knowledge(now)) {
    const ir_bool *truth = unrolling_truth(s, now.stage, now.term);
    for (size_t w = 0; w < s->size; w++)
      values[w] = ir_of_bool(s->g, truth[w]);
  } else {
    fill_operation(s, now, values);
  }
  result->values = values;
  return values;
}

// Stages

static const ir_bool *build_alive(unrolling *s, const stage *at) {
  if (at->parent == at)
    return unrolling_truth(s, at, &term_true);
  const ir_bool *before = unrolling_alive(s, at->parent);
  if (!at->announced)
    return before;
  const ir_bool *said = unrolling_truth(s, at->parent, at->announced);
  ir_bool *alive = new_truth(s);
  for (size_t w = 0; w < s->size; w++)
    alive[w] = ir_and(s->g, before[w], said[w]);
  return alive;
}

const ir_bool *unrolling_alive(unrolling *s, const stage *at) {
  built *result = result_for(s, (moment){.stage = at});
  if (!result->truth)
    result->truth = build_alive(s, at);
  return result->truth;
}

void unrolling_rename(unrolling *s, const stage *at, const ir_bool *alive) {
  result_for(s, (moment){.stage = at})->truth = alive;
}

ir_bool unrolling_premise(const unrolling *s) {
  return s->premise;
}

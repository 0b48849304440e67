// Evaluates terms over symbolic worlds. An agent knows p where its class has no world of the stage
// without p. A result is not cut down to the stage's worlds on the way, which keeps it small.

#include "frontends/knowledge/symbolic/symbolic.h"

enum { FEW_CASES = 1 << 20, WIDE_SUM = 1000, ADDENDS_MOST = 1 << 16 };

typedef struct evaluated {
  vector value;
  size_t position; // the deepest of the unknowns that the term mentions
} evaluated;

struct evaluation {
  calculator calculator;
  symbolic_universe *u;
  intern *moments;
  VEC(evaluated) results;
  bdd *premises; // held; results need to be right only where all of these are true
  size_t premise_count;
  number cases; // in which the first is true, or 0 if that has not been counted
};

static evaluated evaluate_at(evaluation *e, const term *a, const stage *at);

evaluation *evaluation_new(task *t, symbolic_universe *u) {
  evaluation *e = NEW(t, evaluation);
  *e = (evaluation){.calculator = {t, u->m}, .u = u, .moments = intern_new(t)};
  e->premises = bdd_held(t, u->m, e->premise_count = 1);
  *e->premises = u->base.every.members ? diagram_of(u->base.every) : BDD_TRUE;
  return e;
}

vector evaluate(evaluation *e, const term *a, const stage *at) {
  return evaluate_at(e, a, at).value;
}

// Unknowns

static size_t position_of(const symbolic_universe *u, size_t index) {
  const size_t width = layout_width(&u->layout, index);
  return width ? bdd_position(layout_level(&u->layout, index, width - 1)) : 0;
}

static evaluated unknown_value(symbolic_universe *u, size_t index) {
  if (!u->values[index].bits)
    u->values[index] = vector_of_place((calculator){u->base.task, u->m}, u->places[index],
                                       &u->base.program->variables.items[index].about);
  return (evaluated){u->values[index], position_of(u, index)};
}

// The place of an unknown tells as much as its value, and its bits are the diagram's own variables.
feature_list evaluate_features(evaluation *e, term_list terms, const stage *at) {
  feature_list found = {0};
  for (size_t i = 0; i < terms.count; i++) {
    const term *a = terms.items[i];
    const evaluated key = a->kind == TERM_VARIABLE ? (evaluated){e->u->places[a->variable],
                                                                 position_of(e->u, a->variable)}
                                                   : evaluate_at(e, a, at);
    for (size_t k = 0; k < key.value.width; k++)
      if (key.value.bits[k] > BDD_TRUE)
        vec_push(e->calculator.task, &found, (feature){key.value.bits[k], key.position});
  }
  return found;
}

bdd evaluate_cases(task *t, symbolic_universe *u, term_list conditions) {
  task *scratch = task_open(t);
  VEC(const term *) conjuncts = {0};
  for (size_t k = 0; k < conditions.count; k++) {
    const term *const *a = &conditions.items[k];
    const term_list own = (*a)->kind == TERM_AND ? operands_of(*a) : (term_list){a, 1};
    for (size_t i = 0; i < own.count; i++)
      vec_push(scratch, &conjuncts, own.items[i]);
  }
  evaluation *e = evaluation_new(scratch, u);
  e->premises = bdd_held(scratch, u->m, u->base.width + conjuncts.count);
  e->premise_count = 0;
  for (size_t i = 0; i < u->base.width; i++) {
    const uint64_t size = values_count(&u->base.program->variables.items[i].about);
    const vector beyond = vector_of_number(e->calculator, number_of((int64_t)size));
    e->premises[e->premise_count++] = vector_less(e->calculator, u->places[i], beyond);
  }
  for (size_t i = 0; i < conjuncts.count; i++) {
    const bdd holds = evaluate(e, conjuncts.items[i], NULL).bits[0];
    e->premises[e->premise_count++] = holds;
  }
  const bdd cases = bdd_all(u->m, e->premises, e->premise_count);
  task_close(scratch);
  return cases;
}

// Knowledge

static bdd knowing(const stage *at, team agents, bdd fact) {
  const grouping *view = stage_view(at, agents);
  return bdd_not(classes_worlds(view, classes_meeting(view, diagram_of(at->alive), bdd_not(fact))));
}

// The greatest fixed point, reached when no agent in turn takes a world away.
static bdd commonly_knowing(evaluation *e, const stage *at, team agents, bdd fact) {
  bdd_manager *m = e->u->m;
  bdd *known = bdd_held(e->calculator.task, m, 1);
  *known = bdd_and(m, diagram_of(at->alive), fact);
  for (size_t i = 0, steady = 0; steady < agents.count; i = (i + 1) % agents.count) {
    task_poll(e->calculator.task);
    const bdd own = knowing(at, (team){&agents.agents[i], 1}, *known);
    const bdd next = bdd_and(m, *known, own);
    steady = next == *known ? steady + 1 : 1;
    *known = next;
  }
  return *known;
}

static bdd judge_knowledge(evaluation *e, const stage *at, const term *a, const vector *operands) {
  if (a->kind == TERM_KNOWS)
    return knowing(at, team_of(a), operands[0].bits[0]);
  if (a->kind == TERM_COMMON)
    return commonly_knowing(e, at, team_of(a), operands[0].bits[0]);
  const feature_list values = evaluate_features(e, operands_of(a), at);
  const grouping *view = stage_view(at, team_of(a));
  return bdd_not(classes_worlds(view, classes_split(view, diagram_of(at->alive), values)));
}

static evaluated holding_after(evaluation *e, const stage *at, const term *a) {
  const stage *then = stage_announce(at, a->operands[0]);
  evaluated result = evaluate_at(e, a->operands[1], then);
  const bdd holds = bdd_or(e->u->m, bdd_not(diagram_of(then->alive)), result.value.bits[0]);
  result.value = vector_of_condition(e->calculator, holds);
  return result;
}

// Terms

static bool is_costly(task *t, const term *a) {
  if (a->kind == TERM_SUM)
    return a->count > 2 && count_capped(number_subtract(t, a->greatest, a->least)) > WIDE_SUM;
  return a->kind >= TERM_PRODUCT && a->kind <= TERM_POWER && !term_is_constant(a->operands[0]) &&
         !term_is_constant(a->operands[1]);
}

// Where few cases matter, the operands of a costly term are made zero in all others.
static void confine(evaluation *e, vector *operands, size_t count) {
  bdd_manager *m = e->u->m;
  if (e->premise_count > 1 || number_sign(e->cases) == 0) {
    e->premises[0] = bdd_all(m, e->premises, e->premise_count);
    e->premise_count = 1;
    e->cases = bdd_count(e->calculator.task, m, e->premises[0], e->u->layout.bits);
  }
  for (size_t i = 0; count_capped(e->cases) <= FEW_CASES && i < count; i++) {
    const vector confined = vector_new(e->calculator, operands[i].width);
    for (size_t k = 0; k < confined.width; k++)
      confined.bits[k] = bdd_and(m, e->premises[0], operands[i].bits[k]);
    operands[i] = confined;
  }
}

// Sums within the sum are opened up, as long as that does not make too many.
static term_list addends_of(task *t, const term *sum) {
  VEC(const term *) found = {0};
  vec_push(t, &found, sum);
  for (size_t i = 0; i < found.count && found.count < ADDENDS_MOST;) {
    const term *a = found.items[i];
    for (size_t k = 1; a->kind == TERM_SUM && k < a->count; k++)
      vec_push(t, &found, a->operands[k]);
    if (a->kind == TERM_SUM)
      found.items[i] = a->operands[0];
    else
      i++;
  }
  return (term_list){found.items, found.count};
}

static void take_operand(evaluated *whole, vector *slot, evaluated operand) {
  *slot = operand.value;
  whole->position = operand.position > whole->position ? operand.position : whole->position;
}

// A sum need not be worked out in full if it is only compared with a constant, or divided by one.
static evaluated evaluate_operand(evaluation *e, const term *a, size_t index, const stage *at) {
  task *t = e->calculator.task;
  const term *sum = a->operands[index], *other = a->operands[a->count == 2 ? 1 - index : index];
  reduction by = {other->least, .modular = a->kind == TERM_REMAINDER && index == 0};
  if (sum->kind != TERM_SUM || !term_is_constant(other) ||
      !(by.modular || a->kind == TERM_EQUAL || a->kind == TERM_LESS))
    return evaluate_at(e, sum, at);
  const term_list addends = addends_of(t, sum);
  by.bound = number_add(t, by.bound, number_of(!by.modular));
  bool reducible = number_sign(by.bound) > 0 &&
                   (by.modular || number_bits(by.bound) + 2 < number_bits(sum->greatest));
  for (size_t i = 0; !by.modular && i < addends.count; i++)
    reducible = reducible && number_sign(addends.items[i]->least) >= 0;
  if (!reducible)
    return evaluate_at(e, sum, at);
  evaluated result = {0};
  vector *items = NEW_ARRAY(t, vector, addends.count);
  for (size_t i = 0; i < addends.count; i++)
    take_operand(&result, &items[i], evaluate_at(e, addends.items[i], at));
  result.value = vector_reduced_sum(e->calculator, items, addends.count, by);
  return result;
}

static evaluated evaluate_anew(evaluation *e, moment now) {
  const term *a = now.term;
  if (a->kind == TERM_CONSTANT)
    return (evaluated){vector_of_number(e->calculator, a->least), 0};
  if (a->kind == TERM_AFTER)
    return holding_after(e, now.stage, a);
  evaluated result = {0};
  vector *operands = NEW_ARRAY(e->calculator.task, vector, a->count);
  for (size_t i = 0; i < a->count; i++)
    take_operand(&result, &operands[i], evaluate_operand(e, a, i, now.stage));
  if (is_costly(e->calculator.task, a))
    confine(e, operands, a->count);
  result.value =
      moment_is_knowledge(now)
          ? vector_of_condition(e->calculator, judge_knowledge(e, now.stage, a, operands))
          : vector_apply(e->calculator, a, operands);
  return result;
}

static evaluated evaluate_at(evaluation *e, const term *a, const stage *at) {
  const moment now = moment_of(a, at);
  if (now.term->kind == TERM_VARIABLE)
    return unknown_value(e->u, now.term->variable);
  const size_t known = intern_find(e->moments, &now, sizeof now);
  if (known < e->results.count)
    return e->results.items[known];
  const evaluated result = evaluate_anew(e, now);
  intern_add(e->moments, &now, sizeof now);
  vec_push(e->calculator.task, &e->results, result);
  return result;
}

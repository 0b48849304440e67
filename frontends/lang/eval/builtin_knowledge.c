// knows() and its kin. They only build terms; frontends/knowledge/ gives those their meaning.

#include "frontends/lang/eval/builtin.h"
#include "ir/domain.h"

#include <string.h>

// With a case there are no worlds to look at. An operator is then met only where its result is of
// no account, as in `knows(A, p) && false`.
static const value *modal(evaluator *ev, term shape) {
  return ev->terms ? value_of_condition(ev, term_modal(ev->terms, shape)) : value_boolean(false);
}

static const term *condition_at(const site *at, const value *const *arguments, size_t i) {
  site argument = site_of_operand(at, i);
  return eval_truth(&argument, arguments[i]);
}

static size_t agent_number(const site *at, const value *v) {
  if (v->kind != VALUE_OBJECT || strcmp(v->sort, "agent") != 0)
    site_refuse(at, "an agent", v);
  return v->index;
}

// One agent, who may depend on the unknowns

static const value *for_agent(const site *at, const value *agent, term shape) {
  evaluator *ev = at->ev;
  site first = site_of_operand(at, 0);
  if (agent->kind == VALUE_UNDEFINED && !site_is_certain(at))
    return agent;
  if (agent->kind == VALUE_CHOICE) {
    const value **each = NEW_ARRAY(ev->task, const value *, agent->count);
    for (size_t i = 0; i < agent->count; i++)
      each[i] = for_agent(at, agent->items[i], shape);
    return value_where(ev, value_select(ev, agent->selector, each, agent->count), agent->defined);
  }
  size_t index = agent_number(&first, agent);
  shape.agents = &index;
  shape.agent_count = 1;
  return shape.count ? modal(ev, shape) : value_boolean(true);
}

// The same, or for a list of agents that it holds of each.
static const value *for_each_agent(const site *at, const value *agents, term shape) {
  evaluator *ev = at->ev;
  if (agents->kind != VALUE_LIST)
    return for_agent(at, agents, shape);
  eval_expand(ev, agents->count, NOWHERE);
  const term **each = NEW_ARRAY(ev->task, const term *, agents->count);
  for (size_t i = 0; i < agents->count; i++) {
    each[i] = eval_truth(at, for_agent(at, agents->items[i], shape));
    if (agents->present)
      each[i] = term_or(ev->terms, term_not(ev->terms, agents->present[i]), each[i]);
  }
  return value_where(ev, value_of_condition(ev, term_all(ev->terms, each, agents->count)),
                     agents->defined);
}

static const value *call_knows(const site *at, const value *const *arguments) {
  const term *p = condition_at(at, arguments, 1);
  return for_each_agent(at, arguments[0], (term){.kind = TERM_KNOWS, .operands = &p, .count = 1});
}

static const value *opposite(const site *at, const value *v, const value *none UNUSED) {
  return value_of_condition(at->ev, term_not(at->ev->terms, value_term(at->ev, v)));
}

static const value *call_possible(const site *at, const value *const *arguments) {
  const term *not_p = term_not(at->ev->terms, condition_at(at, arguments, 1));
  term shape = {.kind = TERM_KNOWS, .operands = &not_p, .count = 1};
  return spread(at, opposite, for_agent(at, arguments[0], shape), NULL);
}

static const value *call_knows_value(const site *at, const value *const *arguments) {
  term_list keys = value_keys(at->ev, value_list(at->ev, arguments + 1, NULL, at->expr->count - 1));
  return for_each_agent(
      at, arguments[0],
      (term){.kind = TERM_KNOWS_VALUE, .operands = keys.items, .count = keys.count});
}

// Groups

static const value *for_group(const site *at, const value *const *arguments, term_kind kind) {
  evaluator *ev = at->ev;
  site first = site_of_operand(at, 0);
  const value *group = arguments[0];
  if (group->kind != VALUE_LIST)
    site_refuse(&first, "a list of agents", group);
  if (!ev->terms)
    return modal(ev, (term){.kind = kind});
  if (!group->count)
    fail_at(ev->task, first.expr->where, "a group needs at least one agent");
  if (group->open)
    fail_at(ev->task, first.expr->where, "who is in a group cannot depend on an unknown");
  eval_expand(ev, group->count, NOWHERE);
  int64_list numbers = {0};
  for (size_t i = 0; i < group->count; i++)
    vec_push(ev->task, &numbers, (int64_t)agent_number(&first, group->items[i]));
  values_sort(&numbers);
  size_t count = numbers.count, *agents = NEW_ARRAY(ev->task, size_t, count);
  for (size_t i = 0; i < count; i++)
    agents[i] = (size_t)numbers.items[i];
  const term *p = condition_at(at, arguments, 1);
  return modal(
      ev, (term){.kind = kind, .operands = &p, .count = 1, .agents = agents, .agent_count = count});
}

static const value *call_common(const site *at, const value *const *arguments) {
  return for_group(at, arguments, TERM_COMMON);
}

static const value *call_pooled(const site *at, const value *const *arguments) {
  return for_group(at, arguments, TERM_KNOWS);
}

// Other times

static const term *term_then(evaluator *ev, const term *a, term_kind when) {
  return term_modal(ev->terms, (term){.kind = when, .operands = &a, .count = 1});
}

// The value with each of its terms as it stood then.
static const value *value_then(evaluator *ev, const value *v, term_kind when) {
  if (!v->open)
    return v;
  eval_expand(ev, 1, NOWHERE);
  value *then = task_copy(ev->task, v, 1, sizeof *v);
  then->defined = term_then(ev, v->defined, when);
  if (value_is_numeric(v)) {
    then->numerator = term_then(ev, v->numerator, when);
    then->denominator = term_then(ev, v->denominator, when);
    return then;
  }
  const value **items = NEW_ARRAY(ev->task, const value *, v->count);
  for (size_t i = 0; i < v->count; i++)
    items[i] = value_then(ev, v->items[i], when);
  then->items = items;
  if (v->kind == VALUE_CHOICE) {
    then->selector = term_then(ev, v->selector, when);
  } else if (v->present) {
    const term **present = NEW_ARRAY(ev->task, const term *, v->count);
    for (size_t i = 0; i < v->count; i++)
      present[i] = term_then(ev, v->present[i], when);
    then->present = present;
  }
  return then;
}

static const value *call_before(const site *at, const value *const *arguments) {
  return value_then(at->ev, arguments[0], TERM_BEFORE);
}

static const value *call_initially(const site *at, const value *const *arguments) {
  return value_then(at->ev, arguments[0], TERM_INITIALLY);
}

static const value *call_after(const site *at, const value *const *arguments) {
  const term *operands[2];
  for (size_t i = 0; i < COUNT_OF(operands); i++)
    operands[i] = condition_at(at, arguments, i);
  return modal(at->ev, (term){.kind = TERM_AFTER, .operands = operands, .count = 2});
}

const function knowledge_functions[] = {
    {"knows", 2, 2, "knows(agent, condition)", .body = call_knows},
    {"possible", 2, 2, "possible(agent, condition)", .body = call_possible},
    {"knowsValue", 2, SIZE_MAX, "knowsValue(agent, value, ...)", .body = call_knows_value},
    {"common", 2, 2, "common([agent, ...], condition)", .body = call_common},
    {"pooled", 2, 2, "pooled([agent, ...], condition)", .body = call_pooled},
    {"before", 1, 1, "before(condition)", .body = call_before},
    {"initially", 1, 1, "initially(condition)", .body = call_initially},
    {"after", 2, 2, "after(announcement, condition)", .body = call_after},
    {0},
};

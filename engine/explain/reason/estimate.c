// Interval arithmetic over a copy of a condition's nodes. A boolean is an interval within 0..1.
// Whatever would overflow becomes ANYTHING, and exact evaluation settles what is left open once
// every variable is known.

#include "engine/explain/reason/estimate.h"

#include "ir/evaluate.h"

#define ANYTHING ((interval){INT64_MIN, INT64_MAX})
#define EITHER ((interval){0, 1})

typedef struct gate {
  ir_node node;     // its operands are renumbered to gates; a variable's number, to its place
  interval bounds;  // what always holds
  interval present; // within the intervals that were last given
} gate;

struct estimator {
  task *task;
  ir *graph;
  ir_bool condition;
  ir_set variables;
  gate *gates;
  size_t count;
  ir_evaluator *exact; // these two are made when first needed
  int64_t *point;
};

static interval exactly(int64_t value) {
  return (interval){value, value};
}

static bool is_point(interval a) {
  return a.least == a.greatest;
}

static bool is_bounded(interval a) {
  return a.least != INT64_MIN && a.greatest != INT64_MAX;
}

static interval of_number(number a) {
  return number_is_small(a) ? exactly(a.small) : ANYTHING;
}

static interval hull(interval a, interval b) {
  return (interval){a.least < b.least ? a.least : b.least,
                    a.greatest > b.greatest ? a.greatest : b.greatest};
}

static interval add(interval a, interval b) {
  interval sum;
  if (!is_bounded(a) || !is_bounded(b) || __builtin_add_overflow(a.least, b.least, &sum.least) ||
      __builtin_add_overflow(a.greatest, b.greatest, &sum.greatest))
    return ANYTHING;
  return sum;
}

static interval multiply(interval a, interval b) {
  int64_t p[4];
  if (!is_bounded(a) || !is_bounded(b) || __builtin_mul_overflow(a.least, b.least, &p[0]) ||
      __builtin_mul_overflow(a.least, b.greatest, &p[1]) ||
      __builtin_mul_overflow(a.greatest, b.least, &p[2]) ||
      __builtin_mul_overflow(a.greatest, b.greatest, &p[3]))
    return ANYTHING;
  return hull(hull(exactly(p[0]), exactly(p[1])), hull(exactly(p[2]), exactly(p[3])));
}

static interval divide(interval a, interval b) {
  if (!is_bounded(a) || !is_bounded(b) || a.least < 0 || b.least <= 0)
    return ANYTHING;
  return (interval){a.least / b.greatest, a.greatest / b.least};
}

static interval remainder_of(interval a, interval b) {
  if (!is_point(b) || !is_point(divide(a, b)))
    return ANYTHING;
  return (interval){a.least % b.least, a.greatest % b.least};
}

static interval raise_to(interval base, interval exponent) {
  if (base.least < 1 || exponent.least < 0 || exponent.greatest > 64)
    return ANYTHING;
  interval power = exactly(1);
  for (int64_t i = 0; i < exponent.greatest; i++)
    power = multiply(power, i < exponent.least ? base : (interval){1, base.greatest});
  return power;
}

static interval operand(const estimator *e, const ir_node *node, uint32_t i) {
  interval a = e->gates[ir_index(node->operands[i])].present;
  return ir_is_negated(node->operands[i]) ? (interval){1 - a.greatest, 1 - a.least} : a;
}

static interval compare(interval a, number constant, bool equal) {
  if (!is_bounded(a) || !number_is_small(constant))
    return EITHER;
  int64_t c = constant.small;
  if (equal)
    return (interval){is_point(a) && a.least == c, a.least <= c && c <= a.greatest};
  return (interval){a.greatest <= c, a.least <= c};
}

static interval all_differ(const estimator *e, const ir_node *node) {
  for (uint32_t i = 0; i < node->count; i++) {
    interval a = operand(e, node, i);
    for (uint32_t k = 0; k < i && is_point(a) && is_bounded(a); k++)
      if (is_point(operand(e, node, k)) && operand(e, node, k).least == a.least)
        return exactly(0);
  }
  return EITHER;
}

static interval look_up(const estimator *e, const ir_node *node) {
  interval index = operand(e, node, 0);
  if (index.least < 0 || index.greatest >= (int64_t)node->count - 1)
    return ANYTHING;
  interval found = operand(e, node, (uint32_t)index.least + 1);
  for (int64_t i = index.least + 1; i <= index.greatest; i++)
    found = hull(found, operand(e, node, (uint32_t)i + 1));
  return found;
}

static interval fold(const estimator *e, const ir_node *node) {
  interval total = node->kind == IR_AND ? exactly(1) : of_number(node->constant);
  for (uint32_t i = 0; i < node->count; i++) {
    interval a = operand(e, node, i);
    if (node->kind == IR_AND)
      total = (interval){total.least & a.least, total.greatest & a.greatest};
    else
      total = add(total, multiply(of_number(node->coefficients[i]), a));
  }
  return total;
}

static interval estimate(const estimator *e, const ir_node *node, const interval *variables) {
  interval a = node->count > 0 ? operand(e, node, 0) : ANYTHING;
  interval b = node->count > 1 ? operand(e, node, 1) : ANYTHING;
  switch (node->kind) {
  case IR_BOOL_VARIABLE:
  case IR_INT_VARIABLE:
    return variables[node->variable];
  case IR_AND:
  case IR_SUM:
    return fold(e, node);
  case IR_XOR:
    return is_point(a) && is_point(b) ? exactly(a.least ^ b.least) : EITHER;
  case IR_IF:
  case IR_CHOICE:
    return !is_point(a) ? hull(b, operand(e, node, 2)) : a.least ? b : operand(e, node, 2);
  case IR_EQUAL:
  case IR_AT_MOST:
    return compare(a, node->constant, node->kind == IR_EQUAL);
  case IR_DISTINCT:
    return all_differ(e, node);
  case IR_BIT:
    return a;
  case IR_PRODUCT:
    return multiply(a, b);
  case IR_QUOTIENT:
    return divide(a, b);
  case IR_REMAINDER:
    return remainder_of(a, b);
  case IR_POWER:
    return raise_to(a, b);
  case IR_LOOKUP:
    return look_up(e, node);
  case IR_NEVER:
    return exactly(0);
  default:
    return ANYTHING;
  }
}

estimator *estimator_new(task *t, ir *g, ir_bool condition) {
  ir_set cone = ir_cone(t, g, &condition, 1);
  estimator *e = NEW(t, estimator);
  *e = (estimator){.task = t,
                   .graph = g,
                   .condition = condition,
                   .variables = ir_mentions(t, g, condition),
                   .gates = NEW_ARRAY(t, gate, cone.count),
                   .count = cone.count};
  for (size_t i = 0; i < cone.count; i++) {
    ir_node node = *ir_node_at(g, cone.items[i] << 1);
    ir_ref *operands = NEW_ARRAY(t, ir_ref, node.count);
    for (uint32_t k = 0; k < node.count; k++)
      operands[k] = (ir_ref)ir_set_find(cone, ir_index(node.operands[k])) << 1 |
                    ir_is_negated(node.operands[k]);
    node.operands = operands;
    if (node.kind == IR_SUM)
      node.coefficients = task_copy(t, node.coefficients, node.count, sizeof(number));
    if (ir_is_variable(&node))
      node.variable = ir_set_find(e->variables, (uint32_t)node.variable);
    e->gates[i] = (gate){
        .node = node, .bounds = {of_number(node.least).least, of_number(node.greatest).greatest}};
  }
  return e;
}

size_t estimator_size(const estimator *e) {
  return e->count;
}

static bool holds_exactly(estimator *e, const interval *variables) {
  if (!e->exact) {
    e->exact = ir_evaluator_new(e->task, e->graph, &e->condition, 1);
    e->point = NEW_ARRAY(e->task, int64_t, ir_variable_count(e->graph));
  }
  for (size_t i = 0; i < e->variables.count; i++)
    e->point[e->variables.items[i]] = variables[i].least;
  return ir_evaluate(e->exact, e->point)[0].small != 0;
}

bool estimator_allows(estimator *e, const interval *variables) {
  for (size_t i = 0; i < e->count; i++) {
    gate *g = &e->gates[i];
    interval found = estimate(e, &g->node, variables);
    g->present = is_bounded(found) ? found : g->bounds;
  }
  interval whole = e->gates[e->count - 1].present;
  if (is_point(whole))
    return (whole.least != 0) != ir_is_negated(e->condition);
  for (size_t i = 0; i < e->variables.count; i++)
    if (!is_point(variables[i]))
      return true;
  return holds_exactly(e, variables);
}

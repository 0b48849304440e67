// Interval arithmetic over a copy of a condition's nodes. Exact evaluation settles what is left
// open once every variable is known.

#include "engine/explain/reason/estimate.h"

#include "ir/connectivity.h"
#include "ir/evaluate.h"

typedef struct gate {
  ir_kind kind;
  size_t variable;        // its place among those mentioned
  interval_list operands; //
  interval constant, *coefficients;
  interval bounds; // what always holds
  const ir_topology *topology;
  uint32_t *room; // for a condition on a graph
} gate;

struct estimator {
  task *task;
  ir *graph;
  ir_bool condition;
  ir_set variables;
  gate *gates;
  size_t count;
  interval *present;   // within the ranges last given: for each gate, and then for its negation
  ir_evaluator *exact; // these two are made when first needed
  int64_t *point;
};

static interval operand(const gate *g, size_t i) {
  return g->operands.all[g->operands.at[i]];
}

static interval sum(const gate *g) {
  interval total = g->constant;
  for (size_t i = 0; i < g->operands.count; i++)
    total = interval_add(total, interval_multiply(g->coefficients[i], operand(g, i)));
  return total;
}

static interval estimate(const gate *g, const int_range *variables) {
  switch (g->kind) {
  case IR_BOOL_VARIABLE:
  case IR_INT_VARIABLE:
    return interval_of_range(variables[g->variable]);
  case IR_AND:
    return interval_all(g->operands);
  case IR_SUM:
    return sum(g);
  case IR_XOR:
    return interval_not(interval_equal(operand(g, 0), operand(g, 1)));
  case IR_IF:
  case IR_CHOICE:
    return interval_choose(operand(g, 0), operand(g, 1), operand(g, 2));
  case IR_EQUAL:
    return interval_equal(operand(g, 0), g->constant);
  case IR_AT_MOST:
    return interval_at_most(operand(g, 0), g->constant);
  case IR_DISTINCT:
    return interval_distinct(g->operands);
  case IR_BIT:
    return operand(g, 0);
  case IR_PRODUCT:
    return interval_multiply(operand(g, 0), operand(g, 1));
  case IR_QUOTIENT:
    return interval_quotient(operand(g, 0), operand(g, 1));
  case IR_REMAINDER:
    return interval_remainder(operand(g, 0), operand(g, 1));
  case IR_POWER: // a reader is first told that the base is not 0
    return operand(g, 0).low < 1 ? g->bounds : interval_power(operand(g, 0), operand(g, 1));
  case IR_LOOKUP:
    return interval_lookup(g->operands);
  case IR_NEVER:
  case IR_CONSTANT:
    return g->constant;
  CASE_GRAPH_NODE:
    return ir_graph_may_hold(g->kind, g->topology, g->operands, g->room) ? g->bounds
                                                                         : interval_at(0);
  case IR_TABLE:
    break;
  }
  return g->bounds;
}

static gate gate_of(const estimator *e, ir_set cone, const ir_node *node) {
  size_t *at = NEW_ARRAY(e->task, size_t, node->count);
  for (size_t k = 0; k < node->count; k++)
    at[k] = 2 * ir_set_find(cone, ir_index(node->operands[k])) + ir_is_negated(node->operands[k]);
  gate g = {.kind = node->kind,
            .operands = {e->present, at, node->count},
            .constant = interval_of(e->task, node->constant),
            .coefficients = NEW_ARRAY(e->task, interval, node->count),
            .bounds = interval_between(e->task, node->least, node->greatest)};
  for (size_t k = 0; node->kind == IR_SUM && k < node->count; k++)
    g.coefficients[k] = interval_of(e->task, node->coefficients[k]);
  if (node->kind == IR_CONNECTED || node->kind == IR_LOOP)
    g.topology = node->topology;
  if (g.topology || node->kind == IR_CIRCUIT)
    g.room = NEW_ARRAY(e->task, uint32_t, g.topology ? g.topology->vertex_count : node->count);
  if (ir_is_variable(node))
    g.variable = ir_set_find(e->variables, (uint32_t)node->variable);
  return g;
}

estimator *estimator_new(task *t, ir *g, ir_bool condition) {
  ir_set cone = ir_cone(t, g, &condition, 1);
  estimator *e = NEW(t, estimator);
  *e = (estimator){.task = t,
                   .graph = g,
                   .condition = condition,
                   .variables = ir_mentions(t, g, condition),
                   .gates = NEW_ARRAY(t, gate, cone.count),
                   .count = cone.count,
                   .present = NEW_ARRAY(t, interval, 2 * cone.count)};
  for (size_t i = 0; i < cone.count; i++)
    e->gates[i] = gate_of(e, cone, ir_node_at(g, cone.items[i] << 1));
  return e;
}

size_t estimator_size(const estimator *e) {
  return e->count;
}

bool estimator_spans_graph(const estimator *e) {
  return e->gates[e->count - 1].topology != NULL;
}

static bool holds_exactly(estimator *e, const int_range *variables) {
  if (!e->exact) {
    e->exact = ir_evaluator_new(e->task, e->graph, &e->condition, 1);
    e->point = NEW_ARRAY(e->task, int64_t, ir_variable_count(e->graph));
  }
  for (size_t i = 0; i < e->variables.count; i++)
    e->point[e->variables.items[i]] = variables[i].least;
  return ir_evaluate(e->exact, e->point)[0].small != 0;
}

bool estimator_allows(estimator *e, const int_range *variables) {
  for (size_t i = 0; i < e->count; i++) {
    e->present[2 * i] = interval_meet(e->gates[i].bounds, estimate(&e->gates[i], variables));
    e->present[2 * i + 1] = interval_not(e->present[2 * i]);
  }
  interval whole = e->present[2 * (e->count - 1) + ir_is_negated(e->condition)];
  if (interval_is_point(whole))
    return whole.low == 1;
  for (size_t i = 0; i < e->variables.count; i++)
    if (variables[i].least < variables[i].greatest)
      return true;
  return holds_exactly(e, variables);
}

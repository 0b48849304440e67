// The meaning of every kind of node, in exact arithmetic. An evaluator lists the nodes below its
// roots once, with each operand renumbered by its place in that list, and then runs down the list.

#include "ir/evaluate.h"

#include "ir/connectivity.h"

struct ir_evaluator {
  task *scratch; // holds the big numbers of the last evaluation
  bool used_scratch;
  ir_node *nodes;
  number *values;
  size_t node_count;
  ir_ref *roots;
  number *results;
  size_t root_count;
  number *operands; // of the node in hand
};

static ir_ref *renumber(task *t, ir_set cone, const ir_ref *refs, size_t count) {
  ir_ref *places = NEW_ARRAY(t, ir_ref, count);
  for (size_t i = 0; i < count; i++)
    places[i] = (ir_ref)ir_set_find(cone, ir_index(refs[i])) << 1 | (refs[i] & 1U);
  return places;
}

ir_evaluator *ir_evaluator_new(task *t, ir *g, const ir_ref *roots, size_t count) {
  ir_set cone = ir_cone(t, g, roots, count);
  ir_evaluator *e = NEW(t, ir_evaluator);
  e->scratch = task_open(t);
  e->nodes = NEW_ARRAY(t, ir_node, cone.count);
  e->values = NEW_ARRAY(t, number, cone.count);
  e->node_count = cone.count;
  e->roots = renumber(t, cone, roots, count);
  e->results = NEW_ARRAY(t, number, count);
  e->root_count = count;
  size_t widest = 3;
  for (size_t i = 0; i < cone.count; i++) {
    task_poll(t);
    ir_node *node = &e->nodes[i];
    *node = *ir_node_at(g, cone.items[i] << 1);
    node->operands = renumber(t, cone, node->operands, node->count);
    widest = node->count > widest ? node->count : widest;
    e->used_scratch |= node->kind > IR_BIT || node->kind == IR_CONNECTED || node->kind == IR_LOOP;
  }
  e->operands = NEW_ARRAY(t, number, widest);
  return e;
}

number ir_apply(task *t, ir_kind kind, number a, number b) {
  if (kind == IR_PRODUCT)
    return number_multiply(t, a, b);
  if (kind == IR_POWER)
    return number_sign(b) < 0 ? number_of(0) : number_power(t, a, b, NOWHERE);
  return number_sign(b) == 0 ? b
                             : (kind == IR_QUOTIENT ? number_quotient : number_remainder)(t, a, b);
}

static bool all_hold(const number *items, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!items[i].small)
      return false;
  return true;
}

static bool is_a_row(const ir_node *table, const number *items) {
  for (int64_t r = 0; r < table->constant.small; r++) {
    const int64_t *row = table->rows + r * table->count;
    size_t same = 0;
    while (same < table->count && number_is_small(items[same]) && items[same].small == row[same])
      same++;
    if (same == table->count)
      return true;
  }
  return false;
}

static number total(task *t, const ir_node *sum, const number *items) {
  number all = sum->constant;
  for (size_t i = 0; i < sum->count; i++)
    all = number_add(t, all, number_multiply(t, sum->coefficients[i], items[i]));
  return all;
}

static number value_of(task *t, const ir_node *node, number *in, const int64_t *variables) {
  switch (node->kind) {
  case IR_NEVER:
  case IR_CONSTANT:
    return node->constant;
  case IR_BOOL_VARIABLE:
  case IR_INT_VARIABLE:
    return number_of(variables[node->variable]);
  case IR_AND:
    return number_of(all_hold(in, node->count));
  case IR_XOR:
    return number_of(in[0].small != in[1].small);
  case IR_IF:
  case IR_CHOICE:
    return in[0].small ? in[1] : in[2];
  case IR_EQUAL:
    return number_of(number_compare(in[0], node->constant) == 0);
  case IR_AT_MOST:
    return number_of(number_compare(in[0], node->constant) <= 0);
  case IR_DISTINCT:
    return number_of(numbers_differ(in, node->count));
  case IR_TABLE:
    return number_of(is_a_row(node, in));
  case IR_CONNECTED:
    return number_of(ir_is_connected(t, node->topology, in));
  case IR_LOOP:
    return number_of(ir_is_loop(t, node->topology, in));
  case IR_CIRCUIT:
    return number_of(ir_is_circuit(in, node->count));
  case IR_BIT:
    return in[0];
  case IR_SUM:
    return total(t, node, in);
  case IR_LOOKUP:
    if (!number_is_small(in[0]) || in[0].small < 0 || in[0].small >= node->count - 1)
      return number_of(0);
    return in[in[0].small + 1];
  case IR_PRODUCT:
  case IR_QUOTIENT:
  case IR_REMAINDER:
  case IR_POWER:
    break;
  }
  return ir_apply(t, node->kind, in[0], in[1]);
}

static void fetch(const ir_evaluator *e, const ir_ref *refs, size_t count, number *out) {
  for (size_t i = 0; i < count; i++) {
    out[i] = e->values[ir_index(refs[i])];
    out[i].small ^= ir_is_negated(refs[i]);
  }
}

const number *ir_evaluate(ir_evaluator *evaluator, const int64_t *values) {
  if (evaluator->used_scratch)
    task_reset(evaluator->scratch);
  for (size_t i = 0; i < evaluator->node_count; i++) {
    task_poll(evaluator->scratch);
    const ir_node *node = &evaluator->nodes[i];
    fetch(evaluator, node->operands, node->count, evaluator->operands);
    evaluator->values[i] = value_of(evaluator->scratch, node, evaluator->operands, values);
  }
  fetch(evaluator, evaluator->roots, evaluator->root_count, evaluator->results);
  return evaluator->results;
}

number ir_value(task *t, ir *g, ir_int a, const int64_t *values) {
  task *scratch = task_open(t);
  ir_ref root = ir_ref_of(a);
  number value = number_copy(t, *ir_evaluate(ir_evaluator_new(scratch, g, &root, 1), values));
  task_close(scratch);
  return value;
}

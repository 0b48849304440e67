// The integer operations that are not linear. Each becomes something simpler where it can: a
// constant, a sum, or one of its operands.

#include "ir/bounds.h"
#include "ir/evaluate.h"
#include "ir/graph.h"

static ir_bounds bounds_of(const ir *g, ir_int a) {
  return (ir_bounds){ir_least(g, a), ir_greatest(g, a)};
}

static bool is(const ir *g, ir_int a, int64_t value) {
  return ir_is_constant(g, a) && number_compare(ir_least(g, a), number_of(value)) == 0;
}

static ir_int bounded(ir *g, ir_node shape, ir_bounds bounds) {
  shape.least = bounds.least;
  shape.greatest = bounds.greatest;
  return ir_intern_int(g, shape);
}

static ir_int operation(ir *g, ir_kind kind, ir_int a, ir_int b) {
  if (ir_is_constant(g, a) && ir_is_constant(g, b))
    return ir_constant(g, ir_apply(g->task, kind, ir_least(g, a), ir_least(g, b)));
  ir_ref operands[] = {ir_ref_of(a), ir_ref_of(b)};
  return bounded(g, (ir_node){.kind = kind, .count = 2, .operands = operands},
                 ir_bounds_apply(g->task, kind, bounds_of(g, a), bounds_of(g, b)));
}

ir_int ir_multiply(ir *g, ir_int a, ir_int b) {
  if (ir_is_constant(g, a))
    return ir_sum(g, &(ir_term){ir_least(g, a), b}, 1);
  if (ir_is_constant(g, b))
    return ir_sum(g, &(ir_term){ir_least(g, b), a}, 1);
  if (a.node == b.node)
    return ir_power(g, a, ir_small(g, 2));
  return a.node < b.node ? operation(g, IR_PRODUCT, a, b) : operation(g, IR_PRODUCT, b, a);
}

ir_int ir_quotient(ir *g, ir_int a, ir_int b) {
  return is(g, b, 1) ? a : operation(g, IR_QUOTIENT, a, b);
}

ir_int ir_remainder(ir *g, ir_int a, ir_int b) {
  return operation(g, IR_REMAINDER, a, b);
}

ir_int ir_power(ir *g, ir_int base, ir_int exponent) {
  if (is(g, exponent, 0))
    return ir_small(g, 1);
  return is(g, exponent, 1) ? base : operation(g, IR_POWER, base, exponent);
}

ir_int ir_choose(ir *g, ir_bool condition, ir_int then, ir_int otherwise) {
  if (ir_is_negated(condition))
    return ir_choose(g, ir_not(condition), otherwise, then);
  if (condition == IR_FALSE || then.node == otherwise.node)
    return otherwise;
  if (ir_is_constant(g, then) && ir_is_constant(g, otherwise)) {
    number step = number_subtract(g->task, ir_least(g, then), ir_least(g, otherwise));
    return ir_sum(g, (ir_term[]){{step, ir_of_bool(g, condition)}, {number_of(1), otherwise}}, 2);
  }
  ir_ref operands[] = {condition, ir_ref_of(then), ir_ref_of(otherwise)};
  return bounded(g, (ir_node){.kind = IR_CHOICE, .count = 3, .operands = operands},
                 ir_bounds_join(bounds_of(g, then), bounds_of(g, otherwise)));
}

ir_int ir_lookup(ir *g, ir_int index, const ir_int *items, size_t count) {
  ir_bounds reach = bounds_of(g, index);
  number end = number_of((int64_t)count);
  if (count == 0 || number_sign(reach.greatest) < 0 || number_compare(reach.least, end) >= 0)
    return ir_small(g, 0);
  if (ir_is_constant(g, index))
    return items[reach.least.small];

  bool under = number_sign(reach.least) < 0, over = number_compare(reach.greatest, end) >= 0;
  size_t first = under ? 0 : (size_t)reach.least.small;
  size_t last = over ? count - 1 : (size_t)reach.greatest.small;
  ir_bounds all = under || over ? (ir_bounds){0} : bounds_of(g, items[first]);
  g->operands.count = 0;
  vec_push(g->task, &g->operands, ir_ref_of(index));
  for (size_t i = 0; i <= last; i++) {
    vec_push(g->task, &g->operands, ir_ref_of(items[i]));
    if (i >= first)
      all = ir_bounds_join(all, bounds_of(g, items[i]));
  }
  ir_node shape = {
      .kind = IR_LOOKUP, .count = (uint32_t)g->operands.count, .operands = g->operands.items};
  return bounded(g, shape, all);
}

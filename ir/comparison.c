// Comparisons. Every one becomes "a sum equals a constant" or "a sum is at most a constant", with
// the sum in lowest terms and its first coefficient positive. So x < y and y <= x are one node, and
// all the comparisons of one sum share it.

#include "ir/graph.h"

typedef struct difference {
  ir_int sum;
  number divisor;  // a - b is divisor * sum - constant
  number constant; //
} difference;

static difference difference_of(ir *g, ir_int a, ir_int b) {
  task *t = g->task;
  if (ir_int_node(g, a)->kind != IR_SUM && !ir_is_constant(g, a) && ir_is_constant(g, b))
    return (difference){a, number_of(1), ir_least(g, b)};

  number constant = ir_gather_terms(g, (ir_term[]){{number_of(1), a}, {number_of(-1), b}}, 2);
  ir_term *terms = g->terms.items;
  number divisor = number_of(g->terms.count == 0);
  for (size_t i = 0; i < g->terms.count && number_compare(divisor, number_of(1)) != 0; i++)
    divisor = number_gcd(t, divisor, terms[i].coefficient);
  if (g->terms.count && number_sign(terms[0].coefficient) < 0)
    divisor = number_negate(t, divisor);
  for (size_t i = 0; i < g->terms.count; i++)
    terms[i].coefficient = number_quotient(t, terms[i].coefficient, divisor);
  return (difference){ir_sum_gathered(g, number_of(0)), divisor, number_negate(t, constant)};
}

static ir_bool comparison(ir *g, ir_kind kind, ir_int a, number constant) {
  ir_ref operand = ir_ref_of(a);
  return ir_intern(g,
                   (ir_node){.kind = kind, .count = 1, .operands = &operand, .constant = constant});
}

static ir_bool equals(ir *g, ir_int a, number value) {
  const ir_node *node = ir_int_node(g, a);
  if (number_compare(value, node->least) < 0 || number_compare(value, node->greatest) > 0)
    return IR_FALSE;
  if (number_compare(node->least, node->greatest) == 0)
    return IR_TRUE;
  if (node->kind == IR_BIT)
    return value.small ? node->operands[0] : ir_not(node->operands[0]);
  return comparison(g, IR_EQUAL, a, value);
}

static ir_bool at_most(ir *g, ir_int a, number value) {
  const ir_node *node = ir_int_node(g, a);
  if (number_compare(value, node->least) < 0)
    return IR_FALSE;
  if (number_compare(value, node->greatest) >= 0)
    return IR_TRUE;
  if (node->kind == IR_BIT)
    return ir_not(node->operands[0]);
  return comparison(g, IR_AT_MOST, a, value);
}

ir_bool ir_equal(ir *g, ir_int a, ir_int b) {
  difference d = difference_of(g, a, b);
  if (number_sign(number_remainder(g->task, d.constant, d.divisor)) != 0)
    return IR_FALSE;
  return equals(g, d.sum, number_quotient(g->task, d.constant, d.divisor));
}

ir_bool ir_less_equal(ir *g, ir_int a, ir_int b) {
  task *t = g->task;
  difference d = difference_of(g, a, b);
  if (number_sign(d.divisor) > 0)
    return at_most(g, d.sum, number_quotient(t, d.constant, d.divisor));
  // It fails when divisor * sum >= constant + 1, and dividing by a negative turns that round.
  number beyond = number_add(t, d.constant, number_of(1));
  return ir_not(at_most(g, d.sum, number_quotient(t, beyond, d.divisor)));
}

ir_bool ir_less(ir *g, ir_int a, ir_int b) {
  return ir_not(ir_less_equal(g, b, a));
}

ir_node ir_over_integers(ir *g, ir_kind kind, const ir_int *items, size_t count) {
  g->operands.count = 0;
  for (size_t i = 0; i < count; i++)
    vec_push(g->task, &g->operands, ir_ref_of(items[i]));
  return (ir_node){.kind = kind, .count = (uint32_t)count, .operands = g->operands.items};
}

ir_bool ir_distinct(ir *g, const ir_int *items, size_t count) {
  if (count <= 2)
    return count < 2 ? IR_TRUE : ir_not(ir_equal(g, items[0], items[1]));
  ir_node shape = ir_over_integers(g, IR_DISTINCT, items, count);
  ir_sort(g->operands.items, count);
  bool constant = true;
  for (size_t i = 0; i < count; i++) {
    if (i > 0 && shape.operands[i] == shape.operands[i - 1])
      return IR_FALSE;
    constant = constant && ir_is_constant(g, items[i]);
  }
  return constant ? IR_TRUE : ir_intern(g, shape);
}

ir_bool ir_in_table(ir *g, const ir_int *columns, size_t width, const int64_t *rows,
                    size_t row_count) {
  if (row_count == 0 || width == 0)
    return row_count ? IR_TRUE : IR_FALSE;
  ir_node shape = ir_over_integers(g, IR_TABLE, columns, width);
  shape.rows = rows;
  shape.constant = number_of((int64_t)row_count);
  return ir_intern(g, shape);
}

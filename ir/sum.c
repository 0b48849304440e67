// Linear sums. A sum is kept flat, with each term once and in the order of its node, so that
// x + y - x is y and a letter used many times in a column has one coefficient.

#include "ir/graph.h"

#include <stdlib.h>

static int compare_terms(const void *a, const void *b) {
  uint32_t x = ((const ir_term *)a)->value.node, y = ((const ir_term *)b)->value.node;
  return (x > y) - (x < y);
}

static void merge_terms(ir *g) {
  ir_term *terms = g->terms.items;
  size_t count = g->terms.count, kept = 0;
  if (count > 1)
    qsort(terms, count, sizeof *terms, compare_terms);
  for (size_t i = 0; i < count;) {
    ir_term merged = terms[i++];
    for (; i < count && terms[i].value.node == merged.value.node; i++)
      merged.coefficient = number_add(g->task, merged.coefficient, terms[i].coefficient);
    if (number_sign(merged.coefficient) != 0)
      terms[kept++] = merged;
  }
  g->terms.count = kept;
}

static number scaled(task *t, number factor, number value) {
  return number_is_small(factor) && factor.small == 1 ? value : number_multiply(t, factor, value);
}

number ir_gather_terms(ir *g, const ir_term *terms, size_t count) {
  task *t = g->task;
  number constant = number_of(0);
  g->terms.count = 0;
  for (size_t i = 0; i < count; i++) {
    task_poll(t);
    number factor = terms[i].coefficient;
    const ir_node *node = ir_int_node(g, terms[i].value);
    if (node->kind != IR_CONSTANT && node->kind != IR_SUM) {
      vec_push(t, &g->terms, terms[i]);
      continue;
    }
    if (number_sign(node->constant) != 0)
      constant = number_add(t, constant, scaled(t, factor, node->constant));
    for (size_t k = 0; k < node->count; k++) {
      ir_term inner = {scaled(t, factor, node->coefficients[k]), {ir_index(node->operands[k])}};
      vec_push(t, &g->terms, inner);
    }
  }
  merge_terms(g);
  return constant;
}

ir_int ir_sum_gathered(ir *g, number constant) {
  const ir_term *terms = g->terms.items;
  size_t count = g->terms.count;
  if (count == 1 && number_sign(constant) == 0 &&
      number_compare(terms[0].coefficient, number_of(1)) == 0)
    return terms[0].value;

  task *t = g->task;
  ir_node shape = {.kind = IR_SUM, .count = (uint32_t)count, .constant = constant};
  shape.least = shape.greatest = constant;
  g->operands.count = g->coefficients.count = 0;
  for (size_t i = 0; i < count; i++) {
    task_poll(t);
    number factor = terms[i].coefficient;
    const ir_node *term = ir_int_node(g, terms[i].value);
    bool rising = number_sign(factor) > 0;
    number low = rising ? term->least : term->greatest;
    number high = rising ? term->greatest : term->least;
    shape.least = number_add(t, shape.least, scaled(t, factor, low));
    shape.greatest = number_add(t, shape.greatest, scaled(t, factor, high));
    vec_push(t, &g->operands, ir_ref_of(terms[i].value));
    vec_push(t, &g->coefficients, factor);
  }
  shape.operands = g->operands.items;
  shape.coefficients = g->coefficients.items;
  return ir_intern_int(g, shape);
}

ir_int ir_sum(ir *g, const ir_term *terms, size_t count) {
  return ir_sum_gathered(g, ir_gather_terms(g, terms, count));
}

ir_int ir_add(ir *g, ir_int a, ir_int b) {
  return ir_sum(g, (ir_term[]){{number_of(1), a}, {number_of(1), b}}, 2);
}

ir_int ir_subtract(ir *g, ir_int a, ir_int b) {
  return ir_sum(g, (ir_term[]){{number_of(1), a}, {number_of(-1), b}}, 2);
}

// A negated boolean is one minus its bit, so that p + !p folds to 1.
ir_int ir_of_bool(ir *g, ir_bool a) {
  if (a == IR_FALSE || a == IR_TRUE)
    return ir_small(g, a == IR_TRUE);
  ir_bool plain = a & ~1U;
  ir_int bit = ir_intern_int(
      g, (ir_node){.kind = IR_BIT, .count = 1, .operands = &plain, .greatest = number_of(1)});
  return a == plain ? bit : ir_subtract(g, ir_small(g, 1), bit);
}

ir_int ir_count(ir *g, const ir_bool *items, size_t count) {
  ir_term *terms = NEW_ARRAY(g->task, ir_term, count);
  for (size_t i = 0; i < count; i++)
    terms[i] = (ir_term){number_of(1), ir_of_bool(g, items[i])};
  return ir_sum(g, terms, count);
}

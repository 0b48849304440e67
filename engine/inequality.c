// A unary integer is one staircase, and a binary one has a staircase for each bit. A sum with few
// values is encoded and then taken as one integer, since clause learning gains by its partial sums.

#include "engine/inequality.h"

#include "encoder/integer.h"

enum { FEW_VALUES = 128, SPAN_BITS = 60 };

// Each inequality is read at each decision, so only so many conditions become one, and only those
// whose terms have so many values on average.
enum { MOST_CONDITIONS = 16, VALUES_PER_TERM = 4 };

static bool spans_more_than(task *t, const ir_node *node, int64_t values) {
  return number_compare(number_subtract(t, node->greatest, node->least), number_of(values)) > 0;
}

static bool is_wide_sum(task *t, const ir_node *node) {
  return node->kind == IR_SUM && node->count > 2 && spans_more_than(t, node, FEW_VALUES);
}

static void add_staircase(task *t, stairs *to, const int *literals, const int64_t *values,
                          size_t count) {
  int64_t *heights = NEW_ARRAY(t, int64_t, count);
  for (size_t i = 0; i < count; i++)
    heights[i] = values[i + 1] - values[0];
  vec_push(t, &to->sum.terms,
           (staircase){{task_copy(t, literals, count, sizeof *literals), count}, heights});
  to->span += heights[count - 1];
}

static bool fits(const stairs *to, number factor, const integer *a) {
  size_t low = number_bits(a->least), high = number_bits(a->greatest);
  return number_bits(factor) + (low > high ? low : high) < SPAN_BITS && to->span >> SPAN_BITS == 0;
}

static bool add_term(encoded *code, stairs *to, number factor, ir_int value) {
  task *t = code->formula->task;
  integer *a = encoded_integer(code, value);
  bool constant = integer_is_constant(a);
  if (!constant && !fits(to, factor, a))
    return false;
  if (!constant && a->count) {
    a = integer_scaled(code->formula, a, factor.small, 0);
    factor = number_of(1);
    add_staircase(t, to, a->at_least + 1, a->values, a->count - 1);
  }
  to->least = number_add(t, to->least, number_multiply(t, factor, a->least));
  lit_span bits = constant || a->count ? (lit_span){0} : integer_bits(code->formula, a);
  for (size_t i = 0; i < bits.count; i++) {
    int64_t weight = factor.small * (INT64_C(1) << i);
    int literal = weight > 0 ? bits.items[i] : -bits.items[i];
    add_staircase(t, to, &literal, (int64_t[]){0, weight > 0 ? weight : -weight}, 1);
    to->least = number_add(t, to->least, number_of(weight > 0 ? 0 : weight));
  }
  return true;
}

bool stairs_of(encoded *code, ir *g, ir_int value, stairs *result) {
  const ir_node sum = *ir_node_at(g, ir_ref_of(value));
  bool by_terms = is_wide_sum(ir_task(g), &sum), small = true;
  *result = (stairs){.least = by_terms ? sum.constant : number_of(0)};
  for (size_t i = 0; by_terms && small && i < sum.count; i++)
    small = add_term(code, result, sum.coefficients[i], (ir_int){ir_index(sum.operands[i])});
  small = by_terms ? small : add_term(code, result, number_of(1), value);
  result->sum.limit = result->span;
  return small;
}

int64_t stairs_limit(task *t, const stairs *of, number bound) {
  number limit = number_subtract(t, bound, of->least);
  if (number_sign(limit) < 0)
    return -1;
  return number_compare(limit, number_of(of->span)) < 0 ? limit.small : of->span;
}

static bool bounds_heavy_sum(ir *g, ir_bool condition) {
  const ir_node *node = ir_node_at(g, condition);
  const ir_node *sum = node->kind == IR_AT_MOST ? ir_node_at(g, node->operands[0]) : NULL;
  return sum && is_wide_sum(ir_task(g), sum) &&
         spans_more_than(ir_task(g), sum, VALUES_PER_TERM * (int64_t)sum->count);
}

// Not to be at most c is for the negative to be at most -c - 1.
static void add_bound(encoded *code, ir *g, ir_bool condition, inequality_list *bounds) {
  task *t = ir_task(g);
  number bound = ir_node_at(g, condition)->constant;
  ir_int sum = {ir_index(ir_node_at(g, condition)->operands[0])};
  if (ir_is_negated(condition)) {
    sum = ir_subtract(g, ir_small(g, 0), sum);
    bound = number_subtract(t, number_of(-1), bound);
  }
  stairs terms;
  if (!stairs_of(code, g, sum, &terms)) {
    cnf_add(code->formula, LITS(encoded_literal(code, condition)));
    return;
  }
  terms.sum.limit = stairs_limit(t, &terms, bound);
  vec_push(t, bounds, terms.sum);
}

encoded *encode_with_inequalities(ir *g, const csp *problem, inequality_list *bounds) {
  csp rest = {.domains = problem->domains};
  ir_bool_list sums = {0};
  for (size_t i = 0; i < problem->conditions.count; i++) {
    ir_bool condition = problem->conditions.items[i];
    bool taken = sums.count < MOST_CONDITIONS && bounds_heavy_sum(g, condition);
    vec_push(ir_task(g), taken ? &sums : &rest.conditions, condition);
  }
  encoded *code = encode(g, &(encode_options){.csp = &rest, .relax = true});
  for (size_t i = 0; i < sums.count; i++)
    add_bound(code, g, sums.items[i], bounds);
  return code;
}

// Products, quotients, remainders and powers. On few values any of them is a table, with a clause
// for each pair. Otherwise a product is long multiplication in binary, a division is a product
// stated backwards, and a power is repeated squaring.

#include "encoder/arithmetic.h"

#include "encoder/binary_sum.h"
#include "encoder/select.h"
#include "ir/bounds.h"
#include "ir/evaluate.h"

enum { TABLE_PAIRS_MAX = 4096 };

static ir_bounds bounds_after(task *t, ir_kind kind, const integer *a, const integer *b) {
  return ir_bounds_apply(t, kind, (ir_bounds){a->least, a->greatest},
                         (ir_bounds){b->least, b->greatest});
}

static integer *tabulate(cnf *out, ir_kind kind, integer *a, integer *b) {
  task *t = out->task;
  int64_list results = {0};
  for (size_t i = 0; i < a->count; i++)
    for (size_t k = 0; k < b->count; k++)
      vec_push(t, &results,
               ir_apply(t, kind, number_of(a->values[i]), number_of(b->values[k])).small);
  const int64_t *table = task_copy(t, results.items, results.count, sizeof *table);
  values_sort(&results);

  integer *result = integer_new_one_hot(out, results.items, results.count);
  const int *equal = integer_one_hot(out, result);
  const int *left = integer_one_hot(out, a), *right = integer_one_hot(out, b);
  lit_list *lefts = NEW_ARRAY(t, lit_list, results.count);
  lit_list *rights = NEW_ARRAY(t, lit_list, results.count);
  for (size_t i = 0; i < a->count; i++)
    for (size_t k = 0; k < b->count; k++) {
      size_t rank = values_rank(results.items, results.count, table[i * b->count + k]);
      cnf_add(out, LITS(-left[i], -right[k], equal[rank]));
      vec_push(t, &lefts[rank], left[i]);
      vec_push(t, &rights[rank], right[k]);
    }
  // Implied, but they let a result rule out the operands that cannot give it.
  for (size_t rank = 0; rank < results.count; rank++) {
    gate_implies_any(out, LITS(equal[rank]), lits_of(lefts[rank]));
    gate_implies_any(out, LITS(equal[rank]), lits_of(rights[rank]));
  }
  return result;
}

// The one pair with a = q * b + r, where r lies between 0 and b and is not b.
static integer *divide(cnf *out, encoding how, ir_kind kind, integer *a, integer *b) {
  ir_bounds q_bounds = bounds_after(out->task, IR_QUOTIENT, a, b);
  ir_bounds r_bounds = bounds_after(out->task, IR_REMAINDER, a, b);
  integer *q = integer_new_binary(out, q_bounds.least, q_bounds.greatest);
  integer *r = integer_new_binary(out, r_bounds.least, r_bounds.greatest);
  number zero = number_of(0), one = number_of(1), minus_one = number_of(-1);

  // Dividing by 0 is made into 0 / 1.
  int undefined = integer_equals(out, b, zero, OPEN);
  a = encode_choice(out, undefined, integer_constant(out, zero), a);
  b = encode_choice(out, undefined, integer_constant(out, one), b);
  weighted parts[] = {
      {one, encode_operation(out, how, IR_PRODUCT, q, b)}, {one, r}, {minus_one, a}};
  linear_compare(out, how, (linear){parts, 3, zero}, IS_ZERO, LIT_TRUE);

  int negative = integer_at_most(out, b, zero, OPEN);
  integer *gap = linear_value(out, how, (linear){(weighted[]){{one, r}, {minus_one, b}}, 2, zero});
  cnf_add(out, LITS(negative, -integer_at_most(out, r, minus_one, OPEN)));
  cnf_add(out, LITS(negative, integer_at_most(out, gap, minus_one, OPEN)));
  cnf_add(out, LITS(-negative, integer_at_most(out, r, zero, OPEN)));
  cnf_add(out, LITS(-negative, -integer_at_most(out, gap, zero, OPEN)));
  return kind == IR_QUOTIENT ? q : r;
}

static integer *power(cnf *out, encoding how, integer *base, integer *exponent) {
  integer *zero = integer_constant(out, number_of(0)), *one = integer_constant(out, number_of(1));
  int negative = integer_at_most(out, exponent, number_of(-1), OPEN);
  if (negative == LIT_TRUE)
    return zero;
  lit_span bits = binary_bits_above(out, exponent, number_of(0));

  integer *result = one, *square = base;
  for (size_t i = 0; i < bits.count; i++) {
    if (i > 0)
      square = encode_operation(out, how, IR_PRODUCT, square, square);
    integer *factor = encode_choice(out, bits.items[i], square, one);
    result = encode_operation(out, how, IR_PRODUCT, result, factor);
  }
  return encode_choice(out, negative, zero, result);
}

static bool suits_table(task *t, encoding how, ir_kind kind, const integer *a, const integer *b) {
  if (how == ENCODING_BINARY || !a->count || !b->count || a->count * b->count > TABLE_PAIRS_MAX)
    return false;
  ir_bounds bounds = bounds_after(t, kind, a, b);
  return number_is_small(bounds.least) && number_is_small(bounds.greatest);
}

integer *encode_operation(cnf *out, encoding how, ir_kind kind, integer *a, integer *b) {
  if (integer_is_constant(a) && integer_is_constant(b))
    return integer_constant(out, ir_apply(out->task, kind, a->least, b->least));
  if (kind == IR_PRODUCT && integer_is_constant(a))
    return linear_value(out, how, (linear){.terms = &(weighted){a->least, b}, .count = 1});
  if (kind == IR_PRODUCT && integer_is_constant(b))
    return encode_operation(out, how, kind, b, a);
  if (suits_table(out->task, how, kind, a, b))
    return tabulate(out, kind, a, b);
  if (kind == IR_PRODUCT)
    return binary_product(out, a, b);
  return kind == IR_POWER ? power(out, how, a, b) : divide(out, how, kind, a, b);
}

bool operation_is_a_circuit(task *t, encoding how, ir_kind kind, const integer *a,
                            const integer *b) {
  bool scales = kind == IR_PRODUCT && (integer_is_constant(a) || integer_is_constant(b));
  return !scales && !suits_table(t, how, kind, a, b);
}

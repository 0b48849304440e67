// Chooses how to encode each sum. The order encoding propagates best and wins on the columns of a
// cryptarithm and on counts, but its size grows with the product of the ranges; past a point,
// binary adders take over.

#include "encoder/linear.h"

#include "encoder/at_most_one.h"
#include "encoder/binary_sum.h"
#include "encoder/diagram.h"
#include "encoder/order_sum.h"

// The pairs of values that the order encoding may spend on a sum: so many for each value of each
// term when it is chosen by size, and so many in all when it is asked for by name.
enum { PAIRS_PER_VALUE = 60, PAIRS_ON_REQUEST = 1 << 20 };

// Unary sums are worked out in 64 bits, with room to spare.
enum { UNARY_BITS = 60 };

static linear without_constants(task *t, linear sum) {
  weighted *terms = NEW_ARRAY(t, weighted, sum.count);
  linear rest = {terms, 0, sum.constant};
  for (size_t i = 0; i < sum.count; i++) {
    weighted term = sum.terms[i];
    if (integer_is_constant(term.value))
      rest.constant =
          number_add(t, rest.constant, number_multiply(t, term.coefficient, term.value->least));
    else if (number_sign(term.coefficient) != 0)
      terms[rest.count++] = term;
  }
  return rest;
}

static size_t magnitude_bits(weighted term) {
  size_t low = number_bits(term.value->least), high = number_bits(term.value->greatest);
  return number_bits(term.coefficient) + (low > high ? low : high);
}

// The sum as a list of unary addends, with the constant in the first. Empty if it cannot be one.
static addend_list as_addends(cnf *out, linear sum) {
  addend_list addends = {0};
  size_t room = UNARY_BITS - number_bits(number_of((int64_t)sum.count));
  if (number_bits(sum.constant) > room)
    return addends;
  for (size_t i = 0; i < sum.count; i++)
    if (!sum.terms[i].value->count || magnitude_bits(sum.terms[i]) > room)
      return addends;
  for (size_t i = 0; i < sum.count; i++) {
    weighted term = sum.terms[i];
    int64_t shift = i == 0 ? sum.constant.small : 0;
    vec_push(out->task, &addends, integer_scaled(out, term.value, term.coefficient.small, shift));
  }
  return addends;
}

static uint64_t pair_allowance(encoding how, addend_list addends) {
  if (how != ENCODING_BY_SIZE)
    return how == ENCODING_BINARY ? 0 : PAIRS_ON_REQUEST;
  uint64_t values = 0;
  for (size_t i = 0; i < addends.count; i++)
    values += addends.items[i]->count;
  return values * PAIRS_PER_VALUE;
}

static bool suits_order(cnf *out, encoding how, addend_list addends, const relation *goal) {
  if (addends.count < 2)
    return addends.count == 1;
  return order_sum_pairs(out->task, addends, goal) < pair_allowance(how, addends);
}

bool linear_is_unary(cnf *out, encoding how, linear sum) {
  return suits_order(out, how, as_addends(out, without_constants(out->task, sum)), NULL);
}

integer *linear_value(cnf *out, encoding how, linear sum) {
  sum = without_constants(out->task, sum);
  if (sum.count == 0)
    return integer_constant(out, sum.constant);
  addend_list addends = as_addends(out, sum);
  if (suits_order(out, how, addends, NULL))
    return order_sum_value(out, addends);
  return binary_sum_value(out, sum);
}

// If the sum says that at most one, or exactly one, of some literals is true, asserts that.
static bool assert_one_of(cnf *out, addend_list addends, relation goal) {
  int64_t least = 0;
  lit_list lits = {0};
  for (size_t i = 0; i < addends.count; i++) {
    const integer *addend = addends.items[i];
    if (addend->count != 2 || addend->values[1] - addend->values[0] != 1)
      return false;
    least += addend->values[0];
    vec_push(out->task, &lits, addend->at_least[1]);
  }
  if (least != -1)
    return false;
  encode_at_most_one(out, lits_of(lits), LIT_TRUE);
  if (goal == IS_ZERO)
    cnf_add(out, lits_of(lits));
  return true;
}

static int compare_with_zero(cnf *out, integer *value, relation goal, int want) {
  return (goal == IS_ZERO ? integer_equals : integer_at_most)(out, value, number_of(0), want);
}

int linear_compare(cnf *out, encoding how, linear sum, relation goal, int want) {
  sum = without_constants(out->task, sum);
  if (sum.count < 2)
    return compare_with_zero(out, linear_value(out, how, sum), goal, want);

  addend_list addends = as_addends(out, sum);
  if (how == ENCODING_BY_SIZE && want == LIT_TRUE && assert_one_of(out, addends, goal))
    return want;
  if (how == ENCODING_DIAGRAM && addends.count) {
    const diagram *paths = diagram_of_sum(out->task, addends, goal);
    if (paths)
      return diagram_encode(out, paths, addends.items, want);
  }
  if (suits_order(out, how, addends, &goal))
    return order_sum_compare(out, addends, goal, want);
  return compare_with_zero(out, binary_sum_value(out, sum), goal, want);
}

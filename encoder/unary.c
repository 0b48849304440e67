// Unary integers: the order encoding, the one-hot encoding, and the clauses that tie them together.

#include "encoder/integer.h"

// The caller fills in the literals between the two ends of `*at_least`.
static integer *unary(cnf *out, const int64_t *values, size_t count, int **at_least) {
  *at_least = NEW_ARRAY(out->task, int, count + 1);
  (*at_least)[0] = LIT_TRUE;
  (*at_least)[count] = LIT_FALSE;
  integer *a = NEW(out->task, integer);
  *a = (integer){.least = number_of(values[0]),
                 .greatest = number_of(values[count - 1]),
                 .count = count,
                 .values = values,
                 .at_least = *at_least};
  return a;
}

integer *integer_constant(cnf *out, number value) {
  if (!number_is_small(value))
    return integer_new_binary(out, value, value);
  return integer_new_order(out, values_from(out->task, value.small, 1), 1);
}

integer *integer_of_literal(cnf *out, int literal) {
  static const int64_t zero_and_one[] = {0, 1};
  if (lit_is_constant(literal))
    return integer_constant(out, number_of(literal == LIT_TRUE));
  int *at_least;
  integer *a = unary(out, zero_and_one, 2, &at_least);
  at_least[1] = literal;
  return a;
}

integer *integer_new_order(cnf *out, const int64_t *values, size_t count) {
  int *at_least;
  integer *a = unary(out, values, count, &at_least);
  for (size_t i = 1; i < count; i++) {
    at_least[i] = cnf_new_variable(out);
    cnf_add(out, LITS(-at_least[i], at_least[i - 1]));
  }
  return a;
}

// The order literals are the rungs of a ladder, which allows exactly one value.
integer *integer_new_one_hot(cnf *out, const int64_t *values, size_t count) {
  if (count == 1)
    return integer_new_order(out, values, 1);
  int *at_least;
  integer *a = unary(out, values, count, &at_least);
  int *equal = NEW_ARRAY(out->task, int, count);
  for (size_t i = 0; i < count; i++)
    equal[i] = cnf_new_variable(out);
  at_least[count - 1] = equal[count - 1];
  at_least[1] = -equal[0];
  for (size_t i = 2; i + 1 < count; i++)
    at_least[i] = cnf_new_variable(out);
  for (size_t i = 1; i < count; i++) {
    cnf_add(out, LITS(-at_least[i + 1], at_least[i]));
    cnf_add(out, LITS(-equal[i], at_least[i]));
    cnf_add(out, LITS(-equal[i], -at_least[i + 1]));
    cnf_add(out, LITS(equal[i], -at_least[i], at_least[i + 1]));
  }
  a->equal = equal;
  return a;
}

integer *integer_scaled(cnf *out, const integer *a, int64_t factor, int64_t shift) {
  size_t count = a->count;
  int64_t *values = NEW_ARRAY(out->task, int64_t, count);
  int *equal = a->equal ? NEW_ARRAY(out->task, int, count) : NULL;
  for (size_t i = 0; i < count; i++) {
    size_t from = factor > 0 ? i : count - 1 - i;
    values[i] = factor * a->values[from] + shift;
    if (equal)
      equal[i] = a->equal[from];
  }
  int *at_least;
  integer *scaled = unary(out, values, count, &at_least);
  for (size_t i = 1; i < count; i++)
    at_least[i] = factor > 0 ? a->at_least[i] : -a->at_least[count - i];
  scaled->equal = equal;
  return scaled;
}

const int *integer_one_hot(cnf *out, integer *a) {
  if (!a->equal) {
    int *equal = NEW_ARRAY(out->task, int, a->count);
    for (size_t i = 0; i < a->count; i++)
      equal[i] = gate_and(out, LITS(a->at_least[i], -a->at_least[i + 1]), OPEN);
    a->equal = equal;
  }
  return a->equal;
}

int integer_at_least(const integer *a, int64_t value) {
  return a->at_least[values_rank(a->values, a->count, value)];
}

int integer_above(const integer *a, int64_t value) {
  return value == INT64_MAX ? LIT_FALSE : integer_at_least(a, value + 1);
}

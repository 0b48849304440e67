// Binary integers, the way between the two forms, and comparison of either with a constant.

#include "encoder/integer.h"

#include "ir/bounds.h"

// Works up from the lowest bit: the number so far is at most the bound so far.
static int bits_at_most(cnf *out, lit_span bits, number bound, int want) {
  int within = LIT_TRUE;
  for (size_t i = 0; i < bits.count; i++) {
    lit_span inputs = LITS(-bits.items[i], within);
    within = number_bit(bound, i) ? gate_or(out, inputs, OPEN) : gate_and(out, inputs, OPEN);
  }
  return gate_wire(out, within, want);
}

static int bits_equal(cnf *out, lit_span bits, number value, int want) {
  int *matches = NEW_ARRAY(out->task, int, bits.count);
  for (size_t i = 0; i < bits.count; i++)
    matches[i] = number_bit(value, i) ? bits.items[i] : -bits.items[i];
  return gate_and(out, (lit_span){matches, bits.count}, want);
}

integer *integer_new_binary(cnf *out, number least, number greatest) {
  number range = number_subtract(out->task, greatest, least);
  size_t width = number_bits(range);
  int *bits = NEW_ARRAY(out->task, int, width + 1);
  for (size_t i = 0; i < width; i++)
    bits[i] = cnf_new_variable(out);
  bits_at_most(out, (lit_span){bits, width}, range, LIT_TRUE);
  integer *a = NEW(out->task, integer);
  *a = (integer){.least = least, .greatest = greatest, .width = width, .bits = bits};
  return a;
}

// Ties `bit`, or a new literal if it is OPEN, to the values that have a one at `place`.
static int tie_bit(cnf *out, lit_span equal, const number *values, size_t place, int bit) {
  task *scratch = task_open(out->task);
  lit_list ones = {0}, zeros = {0};
  for (size_t i = 0; i < equal.count; i++) {
    lit_list *side = number_bit(values[i], place) ? &ones : &zeros;
    vec_push(scratch, side, equal.items[i]);
  }
  if (bit == OPEN && ones.count < 2) {
    bit = ones.count ? ones.items[0] : LIT_FALSE;
  } else {
    bit = gate_output(out, bit);
    for (size_t i = 0; i < ones.count; i++)
      cnf_add(out, LITS(-ones.items[i], bit));
    for (size_t i = 0; i < zeros.count; i++)
      cnf_add(out, LITS(-zeros.items[i], -bit));
    gate_implies_any(out, LITS(bit), lits_of(ones));
    gate_implies_any(out, LITS(-bit), lits_of(zeros));
  }
  task_close(scratch);
  return bit;
}

static integer *unary_of_cases(cnf *out, lit_span cases, const number *values) {
  task *t = out->task;
  int64_list sorted = {0};
  for (size_t i = 0; i < cases.count; i++)
    vec_push(t, &sorted, values[i].small);
  values_sort(&sorted);
  integer *a = integer_new_one_hot(out, sorted.items, sorted.count);
  const int *equal = integer_one_hot(out, a);
  lit_list *sources = NEW_ARRAY(t, lit_list, sorted.count);
  for (size_t i = 0; i < cases.count; i++) {
    size_t rank = values_rank(sorted.items, sorted.count, values[i].small);
    cnf_add(out, LITS(-cases.items[i], equal[rank]));
    vec_push(t, &sources[rank], cases.items[i]);
  }
  for (size_t rank = 0; rank < sorted.count; rank++)
    gate_implies_any(out, LITS(equal[rank]), lits_of(sources[rank]));
  return a;
}

integer *integer_of_cases(cnf *out, lit_span cases, const number *values) {
  task *t = out->task;
  ir_bounds all = {values[0], values[0]};
  for (size_t i = 1; i < cases.count; i++)
    all = ir_bounds_join(all, (ir_bounds){values[i], values[i]});
  if (number_is_small(all.least) && number_is_small(all.greatest))
    return unary_of_cases(out, cases, values);
  number *offsets = NEW_ARRAY(t, number, cases.count);
  for (size_t i = 0; i < cases.count; i++)
    offsets[i] = number_subtract(t, values[i], all.least);
  size_t width = number_bits(number_subtract(t, all.greatest, all.least));
  int *bits = NEW_ARRAY(t, int, width + 1);
  for (size_t i = 0; i < width; i++)
    bits[i] = tie_bit(out, cases, offsets, i, OPEN);
  integer *a = NEW(t, integer);
  *a = (integer){all.least, all.greatest, .width = width, .bits = bits};
  return a;
}

static const number *scaled_offsets(task *t, const integer *a, number factor) {
  number *offsets = NEW_ARRAY(t, number, a->count);
  for (size_t i = 0; i < a->count; i++)
    offsets[i] = number_multiply(t, factor, number_subtract(t, number_of(a->values[i]), a->least));
  return offsets;
}

lit_span integer_scaled_bits(cnf *out, integer *a, number factor) {
  const number *offsets = scaled_offsets(out->task, a, factor);
  lit_span equal = {integer_one_hot(out, a), a->count};
  size_t width = number_bits(offsets[a->count - 1]);
  int *bits = NEW_ARRAY(out->task, int, width + 1);
  for (size_t i = 0; i < width; i++)
    bits[i] = tie_bit(out, equal, offsets, i, OPEN);
  return (lit_span){bits, width};
}

lit_span integer_bits(cnf *out, integer *a) {
  if (!a->bits) {
    lit_span bits = integer_scaled_bits(out, a, number_of(1));
    a->bits = bits.items;
    a->width = bits.count;
  }
  return (lit_span){a->bits, a->width};
}

bool integer_make_unary(cnf *out, integer *a, size_t most) {
  if (a->count)
    return true;
  number range = number_subtract(out->task, a->greatest, a->least);
  if (!number_is_small(a->least) || !number_is_small(a->greatest) ||
      number_compare(range, number_of((int64_t)most)) >= 0)
    return false;

  size_t count = (size_t)range.small + 1;
  integer *both = integer_new_one_hot(out, values_from(out->task, a->least.small, count), count);
  const number *offsets = scaled_offsets(out->task, both, number_of(1));
  for (size_t i = 0; i < a->width; i++)
    tie_bit(out, (lit_span){both->equal, count}, offsets, i, a->bits[i]);
  both->bits = a->bits;
  both->width = a->width;
  *a = *both;
  return true;
}

int integer_equals(cnf *out, integer *a, number value, int want) {
  if (number_compare(value, a->least) < 0 || number_compare(value, a->greatest) > 0)
    return gate_wire(out, LIT_FALSE, want);
  if (!a->count)
    return bits_equal(out, integer_bits(out, a), number_subtract(out->task, value, a->least), want);
  size_t rank = values_rank(a->values, a->count, value.small);
  return gate_wire(out, a->values[rank] == value.small ? integer_one_hot(out, a)[rank] : LIT_FALSE,
                   want);
}

int integer_at_most(cnf *out, integer *a, number value, int want) {
  if (number_compare(value, a->least) < 0)
    return gate_wire(out, LIT_FALSE, want);
  if (number_compare(value, a->greatest) >= 0)
    return gate_wire(out, LIT_TRUE, want);
  if (a->count)
    return gate_wire(out, -integer_above(a, value.small), want);
  return bits_at_most(out, integer_bits(out, a), number_subtract(out->task, value, a->least), want);
}

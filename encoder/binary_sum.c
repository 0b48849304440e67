// Sums and products in binary. Every bit of every term is thrown on a heap, in the column of its
// weight, and adders then reduce each column to one bit.
//
// The result's bounds are known beforehand, so the heap need only be right modulo a power of two
// that covers them. That is how negative terms go in: -x is (not x) - 1, bit by bit.

#include "encoder/binary_sum.h"

#include "ir/bounds.h"

enum { CLAUSES_PER_ADDER = 14, TABLED_VALUES_MAX = 64 };

typedef struct heap {
  cnf *out;
  ir_bounds bounds; // of the result
  size_t width;
  lit_list *columns;
  number constant; // still to be added
} heap;

static heap heap_new(cnf *out, ir_bounds bounds) {
  task *t = out->task;
  size_t width = number_bits(number_subtract(t, bounds.greatest, bounds.least));
  return (heap){out, bounds, width, NEW_ARRAY(t, lit_list, width + 1),
                number_negate(t, bounds.least)};
}

static void put(heap *h, size_t column, int bit) {
  if (column <= h->width && bit != LIT_FALSE)
    vec_push(h->out->task, &h->columns[column], bit);
}

// Refuses a circuit that is bound to pass the limit on clauses, before any of it is built.
static void expect_adders(cnf *out, uint64_t adders) {
  task_limit(out->task, LIMIT_CLAUSES, out->clause_count + adders * CLAUSES_PER_ADDER, NOWHERE);
}

static size_t ones_in(number value) {
  size_t ones = 0;
  for (size_t i = number_bits(value); i-- > 0;)
    ones += number_bit(value, i);
  return ones;
}

// Adds factor * (a - least). A small unary term is multiplied value by value, with no adders.
static void put_multiple(heap *h, number factor, integer *a) {
  task *t = h->out->task;
  int sign = number_sign(factor);
  if (sign == 0)
    return;
  number size = sign < 0 ? number_negate(t, factor) : factor;
  bool tabled = a->count && a->count <= TABLED_VALUES_MAX && ones_in(size) > 1;
  lit_span bits = tabled ? integer_scaled_bits(h->out, a, size) : integer_bits(h->out, a);
  number weight = tabled ? number_of(1) : size;
  expect_adders(h->out, (ones_in(weight) - 1) * bits.count);

  for (size_t shift = 0, end = number_bits(weight); shift < end; shift++)
    for (size_t i = 0; i < bits.count && number_bit(weight, shift); i++)
      put(h, shift + i, sign * bits.items[i]);
  if (sign < 0) {
    number full = number_power(t, number_of(2), number_of((int64_t)bits.count), NOWHERE);
    number all_ones = number_subtract(t, full, number_of(1));
    h->constant = number_subtract(t, h->constant, number_multiply(t, weight, all_ones));
  }
}

// Returns the sum of three bits, and puts their carry in the next column.
static int full_adder(heap *h, size_t column, const int in[3]) {
  cnf *out = h->out;
  int sum = cnf_new_variable(out), carry = cnf_new_variable(out);
  for (int sign = -1; sign <= 1; sign += 2) {
    cnf_add(out, LITS(sign * in[0], sign * in[1], sign * in[2], -sign * sum));
    for (size_t i = 0; i < 3; i++) {
      int a = sign * in[i], b = sign * in[(i + 1) % 3], c = sign * in[(i + 2) % 3];
      cnf_add(out, LITS(-a, b, c, sign * sum));
      cnf_add(out, LITS(b, c, -sign * carry));
      cnf_add(out, LITS(a, -sign * sum, -sign * carry)); // implied, but it propagates backwards
    }
  }
  put(h, column + 1, carry);
  return sum;
}

static int half_adder(heap *h, size_t column, int a, int b) {
  put(h, column + 1, gate_and(h->out, LITS(a, b), OPEN));
  return gate_xor(h->out, a, b, OPEN);
}

// The column is a queue, so that the adders form a balanced tree.
static int reduce_column(heap *h, size_t column) {
  lit_list *bits = &h->columns[column];
  size_t next = 0;
  for (; bits->count - next >= 3; next += 3)
    put(h, column, full_adder(h, column, bits->items + next));
  size_t left = bits->count - next;
  int bit = left ? bits->items[next] : LIT_FALSE;
  if (left == 2)
    bit = half_adder(h, column, bit, bits->items[next + 1]);
  return number_bit(h->constant, column) ? half_adder(h, column, bit, LIT_TRUE) : bit;
}

static integer *heap_total(heap *h) {
  task *t = h->out->task;
  int *bits = NEW_ARRAY(t, int, h->width + 1);
  for (size_t column = 0; column < h->width; column++)
    bits[column] = reduce_column(h, column);
  // With nothing to wrap round, no bit can overflow, and saying so helps the solver.
  const lit_list *overflow = &h->columns[h->width];
  for (size_t i = 0; number_sign(h->constant) == 0 && i < overflow->count; i++)
    cnf_add(h->out, LITS(-overflow->items[i]));
  integer *total = NEW(t, integer);
  *total = (integer){h->bounds.least, h->bounds.greatest, .width = h->width, .bits = bits};
  return total;
}

integer *binary_sum_value(cnf *out, linear sum) {
  task *t = out->task;
  ir_bounds bounds = {sum.constant, sum.constant};
  number offset = sum.constant;
  for (size_t i = 0; i < sum.count; i++) {
    number factor = sum.terms[i].coefficient;
    number low = number_multiply(t, factor, sum.terms[i].value->least);
    number high = number_multiply(t, factor, sum.terms[i].value->greatest);
    offset = number_add(t, offset, low);
    bounds.least = number_add(t, bounds.least, number_sign(factor) > 0 ? low : high);
    bounds.greatest = number_add(t, bounds.greatest, number_sign(factor) > 0 ? high : low);
  }
  heap h = heap_new(out, bounds);
  h.constant = number_add(t, h.constant, offset);
  for (size_t i = 0; i < sum.count; i++)
    put_multiple(&h, sum.terms[i].coefficient, sum.terms[i].value);
  return heap_total(&h);
}

// With a = p + x and b = q + y, where x and y are the bits: ab = pq + qx + py + xy.
integer *binary_product(cnf *out, integer *a, integer *b) {
  task *t = out->task;
  heap h = heap_new(out, ir_bounds_apply(t, IR_PRODUCT, (ir_bounds){a->least, a->greatest},
                                         (ir_bounds){b->least, b->greatest}));
  lit_span x = integer_bits(out, a), y = integer_bits(out, b);
  expect_adders(out, (uint64_t)x.count * y.count);
  h.constant = number_add(t, h.constant, number_multiply(t, a->least, b->least));
  put_multiple(&h, b->least, a);
  put_multiple(&h, a->least, b);
  for (size_t i = 0; i < x.count; i++)
    for (size_t k = 0; k < y.count; k++)
      put(&h, i + k, gate_and(out, LITS(x.items[i], y.items[k]), OPEN));
  return heap_total(&h);
}

lit_span binary_bits_above(cnf *out, integer *a, number floor) {
  heap h = heap_new(out, (ir_bounds){floor, a->greatest});
  h.constant = number_add(out->task, h.constant, a->least);
  put_multiple(&h, number_of(1), a);
  return integer_bits(out, heap_total(&h));
}

// Bounds of products, quotients, remainders and powers. The encoder sizes its circuits by them, so
// they must always hold; the tighter they are, the smaller the circuits.

#include "ir/bounds.h"

#include "ir/evaluate.h"

static number lesser(number a, number b) {
  return number_compare(a, b) <= 0 ? a : b;
}

static number greater(number a, number b) {
  return number_compare(a, b) >= 0 ? a : b;
}

static ir_bounds just(number value) {
  return (ir_bounds){value, value};
}

ir_bounds ir_bounds_join(ir_bounds a, ir_bounds b) {
  return (ir_bounds){lesser(a.least, b.least), greater(a.greatest, b.greatest)};
}

// For an operation that is monotone in each operand while the other is held.
static ir_bounds corners(task *t, ir_kind kind, ir_bounds a, ir_bounds b) {
  ir_bounds all = just(ir_apply(t, kind, a.least, b.least));
  all = ir_bounds_join(all, just(ir_apply(t, kind, a.least, b.greatest)));
  all = ir_bounds_join(all, just(ir_apply(t, kind, a.greatest, b.least)));
  return ir_bounds_join(all, just(ir_apply(t, kind, a.greatest, b.greatest)));
}

static ir_bounds quotient_bounds(task *t, ir_bounds a, ir_bounds b) {
  if (number_sign(b.least) > 0 || number_sign(b.greatest) < 0)
    return corners(t, IR_QUOTIENT, a, b);
  ir_bounds all = just(number_of(0));
  if (number_sign(b.greatest) > 0)
    all = ir_bounds_join(all, corners(t, IR_QUOTIENT, a, (ir_bounds){number_of(1), b.greatest}));
  if (number_sign(b.least) < 0)
    all = ir_bounds_join(all, corners(t, IR_QUOTIENT, a, (ir_bounds){b.least, number_of(-1)}));
  return all;
}

// A remainder has its divisor's sign.
static ir_bounds remainder_bounds(task *t, ir_bounds a, ir_bounds b) {
  ir_bounds all = {lesser(number_of(0), number_add(t, b.least, number_of(1))),
                   greater(number_of(0), number_subtract(t, b.greatest, number_of(1)))};
  if (number_sign(a.least) >= 0)
    all.greatest = lesser(all.greatest, a.greatest);
  return all;
}

static ir_bounds power_bounds(task *t, ir_bounds base, ir_bounds exponent) {
  if (number_sign(exponent.greatest) < 0)
    return just(number_of(0));
  number size = greater(number_negate(t, base.least), base.greatest);
  number most = ir_apply(t, IR_POWER, greater(size, number_of(1)), exponent.greatest);
  if (number_sign(base.least) > 0)
    return (ir_bounds){ir_apply(t, IR_POWER, base.least, exponent.least), most};
  bool even =
      number_compare(exponent.least, exponent.greatest) == 0 && !number_bit(exponent.least, 0);
  if (even || number_sign(base.least) == 0)
    return (ir_bounds){number_of(0), most};
  return (ir_bounds){number_negate(t, most), most};
}

ir_bounds ir_bounds_apply(task *t, ir_kind kind, ir_bounds a, ir_bounds b) {
  if (kind == IR_PRODUCT)
    return corners(t, kind, a, b);
  if (kind == IR_POWER)
    return power_bounds(t, a, b);
  return (kind == IR_QUOTIENT ? quotient_bounds : remainder_bounds)(t, a, b);
}

// The operations on intervals that have cases. Each is tight on the numbers that puzzles mostly
// have, which are not negative, and merely safe on the rest.

#include "presolve/interval.h"

enum { DOUBLE_BITS = 52 };

interval interval_of(task *t, number value) {
  if (number_is_small(value))
    return interval_at((double)value.small);
  size_t shift = number_bits(value) - DOUBLE_BITS;
  number unit = number_power(t, number_of(2), number_of((int64_t)shift), NOWHERE);
  double top = (double)number_quotient(t, value, unit).small;
  return interval_rounded(ldexp(top, (int)shift), ldexp(top + 1, (int)shift));
}

double interval_magnitude(interval a) {
  return -a.low > a.high ? -a.low : a.high;
}

static interval either_sign(double magnitude) {
  return (interval){-magnitude, magnitude};
}

// An infinite bound stands for some finite number, so 0 times it is 0.
static interval corner(double a, double b) {
  return interval_at(a == 0 || b == 0 ? 0 : a * b);
}

interval interval_multiply(interval a, interval b) {
  if (a.low >= 0 && b.low >= 0 && a.high > 0 && b.high > 0)
    return interval_rounded(a.low * b.low, a.high * b.high);
  return interval_join(interval_join(corner(a.low, b.low), corner(a.low, b.high)),
                       interval_join(corner(a.high, b.low), corner(a.high, b.high)));
}

static double floor_quotient(double dividend, double divisor) {
  int64_t a = (int64_t)dividend, b = (int64_t)divisor;
  int64_t quotient = a / b - (a % b != 0 && (a < 0) != (b < 0));
  return (double)quotient;
}

static bool is_exact(interval a) {
  return interval_magnitude(a) < INTERVAL_EXACT;
}

interval interval_quotient(interval a, interval b) {
  if (b.low == 0 && b.high == 0)
    return b;
  if (is_exact(a) && is_exact(b)) {
    if (interval_is_point(a) && interval_is_point(b))
      return interval_at(floor_quotient(a.low, b.low));
    if (a.low >= 0 && b.low > 0)
      return (interval){floor_quotient(a.low, b.high), floor_quotient(a.high, b.low)};
  }
  return either_sign(interval_magnitude(a));
}

interval interval_remainder(interval a, interval b) {
  if (b.low == 0 && b.high == 0)
    return b;
  interval quotient = interval_quotient(a, b);
  if (interval_is_point(quotient) && interval_is_point(b))
    return interval_add(a, corner(-quotient.low, b.low));
  return b.low >= 0 ? interval_rounded(0, b.high - 1) : either_sign(interval_magnitude(b));
}

static interval raised(interval base, double exponent) {
  interval result = {1, 1};
  for (uint64_t bits = (uint64_t)exponent; bits; bits >>= 1U) {
    if (bits & 1U)
      result = interval_multiply(result, base);
    if (bits > 1)
      base = interval_multiply(base, base);
  }
  return result;
}

interval interval_power(interval base, interval exponent) {
  interval zero = {0, 0};
  if (exponent.high < 0)
    return zero;
  if (exponent.high >= INTERVAL_EXACT)
    return either_sign(INFINITY);
  interval last = raised(base, exponent.high);
  if (interval_is_point(exponent))
    return last;
  interval all = interval_join(raised(base, exponent.low > 0 ? exponent.low : 0), last);
  if (base.low < 0)
    return either_sign(interval_magnitude(all));
  return exponent.low < 0 ? interval_join(all, zero) : all;
}

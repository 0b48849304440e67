// The operations on intervals that have cases. Each is tight on the numbers that puzzles mostly
// have, which are not negative, and merely safe on the rest.

#include "base/interval.h"

enum { DOUBLE_BITS = 52 };

interval interval_of(task *t, number value) {
  if (number_is_small(value))
    return interval_at((double)value.small);
  size_t shift = number_bits(value) - DOUBLE_BITS;
  number unit = number_power(t, number_of(2), number_of((int64_t)shift), NOWHERE);
  double top = (double)number_quotient(t, value, unit).small;
  return interval_rounded(ldexp(top, (int)shift), ldexp(top + 1, (int)shift));
}

interval interval_between(task *t, number least, number greatest) {
  return interval_join(interval_of(t, least), interval_of(t, greatest));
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

// Below 2^53, a quotient that is not whole is too far from a whole number to be rounded to it.
static interval floor_quotient(double dividend, double divisor) {
  double quotient = dividend / divisor;
  if (fabs(quotient) >= INTERVAL_EXACT)
    return interval_at(quotient);
  double whole = (double)(int64_t)quotient;
  whole -= whole > quotient;
  bool exact = fabs(dividend) < INTERVAL_EXACT && fabs(divisor) < INFINITY;
  return interval_rounded(whole - !exact, whole + !exact);
}

interval interval_quotient(interval a, interval b) {
  if (b.low == 0 && b.high == 0)
    return b;
  if (b.high < 0)
    return interval_quotient(interval_scale(a, -1), interval_scale(b, -1));
  if (b.low <= 0)
    return either_sign(interval_magnitude(a));
  return (interval){floor_quotient(a.low, a.low < 0 ? b.low : b.high).low,
                    floor_quotient(a.high, a.high < 0 ? b.high : b.low).high};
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

interval interval_choose(interval condition, interval then, interval otherwise) {
  if (interval_is_point(condition))
    return condition.low == 1 ? then : otherwise;
  return interval_join(then, otherwise);
}

interval interval_lookup(interval_list list) {
  interval index = list.all[list.at[0]], found = {INFINITY, -INFINITY};
  double items = (double)(list.count - 1);
  if (index.low < 0 || index.high >= items)
    found = (interval){0, 0};
  index = interval_meet(index, (interval){0, items - 1});
  if (index.low <= index.high)
    for (size_t i = (size_t)index.low; i <= (size_t)index.high; i++)
      found = interval_join(found, list.all[list.at[i + 1]]);
  return found;
}

interval interval_all(interval_list list) {
  interval all = {1, 1};
  for (size_t i = 0; i < list.count && all.high == 1; i++)
    all = (interval){all.low * list.all[list.at[i]].low, list.all[list.at[i]].high};
  return all;
}

interval interval_any(interval_list list) {
  interval any = {0, 0};
  for (size_t i = 0; i < list.count && any.low == 0; i++)
    any = (interval){list.all[list.at[i]].low, any.high == 1 ? 1 : list.all[list.at[i]].high};
  return any;
}

interval interval_distinct(interval_list list) {
  bool apart = true;
  for (size_t i = 0; i < list.count; i++)
    for (size_t k = 0; k < i; k++) {
      interval same = interval_equal(list.all[list.at[i]], list.all[list.at[k]]);
      if (same.low == 1)
        return (interval){0, 0};
      apart = apart && same.high == 0;
    }
  return (interval){apart, 1};
}

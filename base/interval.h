// Interval arithmetic on integers of any size, in floating point. Below 2^53 the arithmetic is
// exact; beyond, each result is rounded outwards. So bounds always hold, and bounds that meet are
// the exact value. A truth value is [0, 0], [1, 1], or [0, 1] while it is not known.

#ifndef BASE_INTERVAL_H
#define BASE_INTERVAL_H

#include "base/number.h"

#include <math.h>

typedef struct interval {
  double low, high;
} interval;

// The exact ends of what a variable may be.
typedef struct int_range {
  int64_t least, greatest;
} int_range;

// The operands of one operation: all[at[0]], all[at[1]], and so on.
typedef struct interval_list {
  const interval *all;
  const size_t *at;
  size_t count;
} interval_list;

#define INTERVAL_EXACT 0x1p53
#define INTERVAL_HUGE 0x1p500 // a bound beyond this is dropped, so that no product overflows

static inline double interval_round_up(double x) {
  if (fabs(x) < INTERVAL_EXACT)
    return x;
  if (fabs(x) > INTERVAL_HUGE)
    return x > 0 ? INFINITY : -INTERVAL_HUGE / 2;
  return x + fabs(x) * 0x1p-50;
}

// From bounds that have each been rounded at most twice.
static inline interval interval_rounded(double low, double high) {
  return (interval){-interval_round_up(-low), interval_round_up(high)};
}

static inline interval interval_at(double value) {
  return interval_rounded(value, value);
}

static inline interval interval_of_range(int_range a) {
  return interval_rounded((double)a.least, (double)a.greatest);
}

static inline bool interval_is_point(interval a) {
  return a.low == a.high;
}

static inline interval interval_join(interval a, interval b) {
  return (interval){a.low < b.low ? a.low : b.low, a.high > b.high ? a.high : b.high};
}

// The two must overlap.
static inline interval interval_meet(interval a, interval b) {
  return (interval){a.low > b.low ? a.low : b.low, a.high < b.high ? a.high : b.high};
}

static inline interval interval_add(interval a, interval b) {
  return interval_rounded(a.low + b.low, a.high + b.high);
}

// The factor is exact and not 0.
static inline interval interval_scale(interval a, double factor) {
  return factor > 0 ? interval_rounded(a.low * factor, a.high * factor)
                    : interval_rounded(a.high * factor, a.low * factor);
}

static inline interval interval_not(interval a) {
  return (interval){1 - a.high, 1 - a.low};
}

static inline interval interval_equal(interval a, interval b) {
  return (interval){a.low == b.high && a.high == b.low, a.low <= b.high && b.low <= a.high};
}

static inline interval interval_at_most(interval a, interval b) {
  return (interval){a.high <= b.low, a.low <= b.high};
}

interval interval_of(task *t, number value);
interval interval_between(task *t, number least, number greatest);
double interval_magnitude(interval a);

// These are total, as ir/ir.h defines them.
interval interval_multiply(interval a, interval b);
interval interval_quotient(interval a, interval b);
interval interval_remainder(interval a, interval b);
interval interval_power(interval base, interval exponent);
interval interval_choose(interval condition, interval then, interval otherwise);
interval interval_lookup(interval_list list); // the index, then the items
interval interval_all(interval_list list);
interval interval_any(interval_list list);
interval interval_distinct(interval_list list); // compares every pair

#endif

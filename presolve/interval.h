// Bounds on integers of any size, in floating point. Below 2^53 the arithmetic is exact; beyond,
// each result is rounded outwards. So bounds always hold, and bounds that meet are the exact value.
// A truth value is [0, 0], [1, 1], or [0, 1] while it is not known.

#ifndef PRESOLVE_INTERVAL_H
#define PRESOLVE_INTERVAL_H

#include "base/number.h"

#include <math.h>

typedef struct interval {
  double low, high;
} interval;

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

static inline bool interval_is_point(interval a) {
  return a.low == a.high;
}

static inline interval interval_join(interval a, interval b) {
  return (interval){a.low < b.low ? a.low : b.low, a.high > b.high ? a.high : b.high};
}

static inline interval interval_add(interval a, interval b) {
  return interval_rounded(a.low + b.low, a.high + b.high);
}

// The factor is exact and not 0.
static inline interval interval_scale(interval a, double factor) {
  return factor > 0 ? interval_rounded(a.low * factor, a.high * factor)
                    : interval_rounded(a.high * factor, a.low * factor);
}

interval interval_of(task *t, number value);
double interval_magnitude(interval a);

// As the IR defines them.
interval interval_multiply(interval a, interval b);
interval interval_quotient(interval a, interval b);
interval interval_remainder(interval a, interval b);
interval interval_power(interval base, interval exponent);

#endif

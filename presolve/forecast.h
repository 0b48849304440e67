// Guesses what share of the partial assignments a rule lets through, from which digits are known
// but not from their values.

#ifndef PRESOLVE_FORECAST_H
#define PRESOLVE_FORECAST_H

#include "presolve/network.h"

typedef struct digit_set {
  uint64_t words[MOST_DIGITS / 64];
} digit_set;

static inline bool digit_set_has(const digit_set *set, size_t digit) {
  return set->words[digit / 64] >> digit % 64 & 1U;
}

static inline digit_set digit_set_with(digit_set set, size_t digit) {
  set.words[digit / 64] |= UINT64_C(1) << digit % 64;
  return set;
}

typedef struct forecaster forecaster;

forecaster *forecaster_new(task *t, const network *n) NEVER_NULL;

// A positive number in proportion to the share: only its ratios for one rule mean anything.
double forecast_share(forecaster *f, size_t rule, const digit_set *known);

// What the calls so far have cost, in the search's steps.
double forecaster_steps(const forecaster *f);

#endif

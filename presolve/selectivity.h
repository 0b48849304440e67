// Guesses what share of the partial assignments a constraint lets through, from which digits are
// known but not from their values.

#ifndef PRESOLVE_SELECTIVITY_H
#define PRESOLVE_SELECTIVITY_H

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

typedef struct selectivity selectivity;

selectivity *selectivity_new(task *t, const network *n) NEVER_NULL;

// A positive number in proportion to the share: only its ratios for one constraint mean anything.
double selectivity_of(selectivity *f, size_t constraint, const digit_set *known);

// What the calls so far have cost, in the search's steps.
double selectivity_steps(const selectivity *f);

#endif

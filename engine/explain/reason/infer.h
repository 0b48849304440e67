// What a person can see in one rule, given the atoms that are left.

#ifndef ENGINE_EXPLAIN_REASON_INFER_H
#define ENGINE_EXPLAIN_REASON_INFER_H

#include "engine/explain/reason/trail.h"

// The atoms ascend, and are good until the next call of infer().
typedef struct deduction {
  bool absurd; // the rule cannot be met; `atoms` then means nothing
  const int *atoms;
  size_t count;
} deduction;

// Whether a technique, up to BY_COUNTING, suits the rule as things stand. More is asked of the
// reader inside a case than outside.
bool infer_applies(const trail *tr, const rule *r, technique how);

// The atoms that the technique rules out. It changes nothing on the trail.
deduction infer(trail *tr, const rule *r, technique how);

// The most that can be seen in a rule, and the technique that sees it.
deduction infer_most(trail *tr, const rule *r, technique *how);

// While this is on, what has been seen once is looked up. The allowed rules must stay the same.
void infer_remember(trail *tr, bool on);

// How many atoms from `start` on belong to one variable; and whether some variable would be fixed.
size_t deduction_run(const trail *tr, deduction seen, size_t start);
bool deduction_settles(const trail *tr, deduction seen);

// The all-different rule that BY_DIFFERENCE minds in this rule, or NULL.
const rule *infer_difference(const trail *tr, const rule *r);

#endif

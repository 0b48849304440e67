// The search itself: depth first, along a plan, under a budget of steps.

#ifndef PRESOLVE_BACKTRACK_H
#define PRESOLVE_BACKTRACK_H

#include "presolve/plan.h"

typedef struct backtracking {
  const plan *plan;
  uint64_t budget;         // a step takes about ten nanoseconds
  uint64_t steps_per_case; // each case found adds so many to the budget
  double horizon;          // past the budget, it goes on while it looks like ending within this

  // When counting, cases may be counted without being visited, and `visit` cannot end the search.
  bool counting;

  // Gets the value of every variable. Returns false once it wants no more.
  bool (*visit)(void *context, const int64_t *variables);

  // Optional. Called now and then with the cases so far, and the share of the search that seems
  // done. Returns false to end it.
  bool (*pause)(void *context, uint64_t cases, double done);
  void *context;

  uint64_t steps; // so far
  number cases;   // at the end
} backtracking;

// Returns true if it reached the end.
bool backtrack(task *t, backtracking *w);

#endif

// Judges conditions on a whole box of cases at once, by interval arithmetic.

#ifndef FRONTENDS_KNOWLEDGE_LISTED_BOUNDS_H
#define FRONTENDS_KNOWLEDGE_LISTED_BOUNDS_H

#include "frontends/knowledge/listed/plan.h"

// Both ends are included. An end at or beyond INT64_MAX in size stands for infinity.
typedef struct interval {
  int64_t least, greatest;
} interval;

typedef enum coverage { HOLDS_NOWHERE, HOLDS_PERHAPS, HOLDS_THROUGHOUT } coverage;

typedef struct bounds bounds;

// The plan has no modal term.
bounds *bounds_new(task *t, const plan *p) NEVER_NULL;

// Where all the plan's roots hold, among the cases that have each variable within its interval of
// `box`. No variable before number `changed` has another interval than in the last call.
coverage bounds_judge(bounds *b, const interval *box, size_t changed);

#endif

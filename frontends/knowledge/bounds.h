// Judges conditions on a whole box of cases at once, by interval arithmetic.

#ifndef FRONTENDS_KNOWLEDGE_BOUNDS_H
#define FRONTENDS_KNOWLEDGE_BOUNDS_H

#include "frontends/knowledge/plan.h"

// Both ends are included. An end at or beyond INT64_MAX in size stands for infinity.
typedef struct interval {
  int64_t least, greatest;
} interval;

typedef enum coverage { HOLDS_NOWHERE, HOLDS_PERHAPS, HOLDS_THROUGHOUT } coverage;

// Where all the plan's roots hold, among the cases that have each variable within its interval of
// `box`. The plan has no modal term. `room` has an interval for each of its instructions.
coverage bounds_judge(const plan *p, const interval *box, interval *room);

#endif

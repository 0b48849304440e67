// Judges conditions on a whole box of cases at once, by interval arithmetic.

#ifndef FRONTENDS_KNOWLEDGE_LISTED_BOUNDS_H
#define FRONTENDS_KNOWLEDGE_LISTED_BOUNDS_H

#include "base/interval.h"
#include "frontends/knowledge/listed/plan.h"

typedef enum coverage { HOLDS_NOWHERE, HOLDS_PERHAPS, HOLDS_THROUGHOUT } coverage;

typedef struct bounds bounds;

// The plan has no modal term.
bounds *bounds_new(task *t, const plan *p) NEVER_NULL;

// Where all the plan's roots hold, among the cases that have each variable within its range in
// `box`. No variable before number `changed` has another range than in the last call.
coverage bounds_judge(bounds *b, const int_range *box, size_t changed);

#endif

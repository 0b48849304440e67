// Meets the search half way. The last few digits of a long sum can make up very few of the totals
// within their bounds, and a filter knows which: so the search need not go down to find out.

#ifndef PRESOLVE_LOOKAHEAD_H
#define PRESOLVE_LOOKAHEAD_H

#include "presolve/plan.h"

typedef struct lookahead lookahead;

// The steps that making one for the digits after this level would take; UINT64_MAX if there can be
// none, or it would be of no use.
uint64_t lookahead_cost(const level *here);

lookahead *lookahead_new(task *t, const plan *p, const level *here) NEVER_NULL;

// Drops values of the level's digit after which its first linear constraint cannot come to zero.
uint64_t lookahead_values(const lookahead *s, const uint64_t *taken, uint64_t values);

#endif

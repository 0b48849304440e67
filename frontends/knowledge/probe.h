// Reads terms and values at one world, in exact arithmetic.

#ifndef FRONTENDS_KNOWLEDGE_PROBE_H
#define FRONTENDS_KNOWLEDGE_PROBE_H

#include "frontends/knowledge/model.h"

// The world must be one of the stage's, unless nothing modal is read. Results live in `t`.
number probe_term(task *t, const stage *at, const int64_t *world, const term *a);
const value *probe_value(task *t, const stage *at, const int64_t *world, const value *v) NEVER_NULL;

// Orders two worlds by the first key on which they differ: below, at or above 0.
int probe_compare(task *t, const stage *at, term_list keys, const int64_t *a, const int64_t *b);

#endif

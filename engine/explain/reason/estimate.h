// Judges a condition when each variable is only known to lie in a range.

#ifndef ENGINE_EXPLAIN_REASON_ESTIMATE_H
#define ENGINE_EXPLAIN_REASON_ESTIMATE_H

#include "base/interval.h"
#include "ir/node.h"

typedef struct estimator estimator;

estimator *estimator_new(task *t, ir *g, ir_bool condition) NEVER_NULL;

// How much work one call of estimator_allows() is.
size_t estimator_size(const estimator *e);

// Whether it is connected() or loop(), which a reader checks as a whole and not value by value.
bool estimator_spans_graph(const estimator *e);

// False only if the condition fails throughout the ranges, of which there is one for each
// variable that it mentions, in ascending order. Exact when each is a single value.
bool estimator_allows(estimator *e, const int_range *variables);

#endif

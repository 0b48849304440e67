// Reduced decision diagrams over integers: one layer for each, and one path for each list of values
// that is allowed.

#ifndef ENCODER_DIAGRAM_H
#define ENCODER_DIAGRAM_H

#include "encoder/linear.h"

typedef struct diagram diagram;

// The rows lie one after another, in any order, and may repeat. `width` is not 0.
const diagram *diagram_of_rows(task *t, const int64_t *rows, size_t count, size_t width) NEVER_NULL;

// The values whose sum meets the goal, or NULL if the diagram would be too large.
const diagram *diagram_of_sum(task *t, addend_list addends, relation goal);

// Whether the values of the integers, one for each layer, are those of a path.
int diagram_encode(cnf *out, const diagram *paths, integer *const *columns, int want);

#endif

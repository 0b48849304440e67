// Bounds on the IR's integers, as the inequalities of backends/bounded.h.

#ifndef ENGINE_INEQUALITY_H
#define ENGINE_INEQUALITY_H

#include "backends/bounded.h"
#include "encoder/encoder.h"

// The integer is `least` plus the sum of the terms, which is at most `span`.
typedef struct stairs {
  inequality sum; // with no limit yet
  number least;
  int64_t span;
} stairs;

// Encodes what that takes of the integer. Returns false if its numbers are too large.
bool stairs_of(encoded *code, ir *g, ir_int value, stairs *result);

// The limit that holds the integer to at most `bound`.
int64_t stairs_limit(task *t, const stairs *of, number bound);

// Encodes the problem, relaxed, and with its bounds on sums of large weights in `bounds` instead.
encoded *encode_with_inequalities(ir *g, const csp *problem, inequality_list *bounds) NEVER_NULL;

#endif

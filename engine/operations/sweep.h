// `--set bound=60..70` runs a puzzle once for each value, and several such flags once for each
// combination, with the last flag turning fastest.

#ifndef ENGINE_OPERATIONS_SWEEP_H
#define ENGINE_OPERATIONS_SWEEP_H

#include "engine/puzzle.h"

typedef struct param_range {
  const char *name;
  size_t place; // among the params
  int64_t first, last, value;
} param_range;

typedef struct sweep {
  param_range *ranges;
  size_t count; // 0 when no param has a range
} sweep;

sweep sweep_start(task *t, const settings *given);

// Moves on, or returns false and is back at the start.
bool sweep_advance(sweep *s);

// `given` with the present values in place of the ranges.
settings sweep_settings(task *t, const sweep *s, const settings *given);

#endif

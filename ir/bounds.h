// The bounds that nodes keep. They size the encoder's circuits and fold constants, so they are
// exact at any size; base/interval.h, which rounds and never allocates, is for searching.

#ifndef IR_BOUNDS_H
#define IR_BOUNDS_H

#include "ir/node.h"

typedef struct ir_bounds {
  number least, greatest;
} ir_bounds;

// The smallest interval that holds both.
ir_bounds ir_bounds_join(ir_bounds a, ir_bounds b);

// An interval that holds ir_apply() of any two integers from these.
ir_bounds ir_bounds_apply(task *t, ir_kind kind, ir_bounds a, ir_bounds b);

#endif

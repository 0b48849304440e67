// Turns nodes of the IR into literals and integers, each once and only when it is needed.

#ifndef ENCODER_LOWER_H
#define ENCODER_LOWER_H

#include "encoder/cuts.h"
#include "encoder/linear.h"
#include "ir/node.h"

typedef struct lowering lowering;

// Unless `relaxed` is NULL, the connectivity that is asserted goes there instead of into `out`.
lowering *lowering_new(ir *g, cnf *out, encoding how, relaxation_list *relaxed) NEVER_NULL;

// Every variable must be given its integer, a boolean's being 0 or 1, before it is met.
void lowering_bind(lowering *l, size_t variable, integer *value);

int encode_condition(lowering *l, ir_bool condition, int want);
integer *encode_integer(lowering *l, ir_int value) NEVER_NULL;

#endif

// Exact evaluation of parts of the graph. `values` always has one entry for each variable, derived
// ones included, numbered as in ir/node.h. Only those that the roots mention are read.

#ifndef IR_EVALUATE_H
#define IR_EVALUATE_H

#include "base/text.h"
#include "ir/node.h"

typedef struct ir_evaluator ir_evaluator;

// Prepares to evaluate the same roots many times. The graph may go on growing.
ir_evaluator *ir_evaluator_new(task *t, ir *g, const ir_ref *roots, size_t count) NEVER_NULL;

// The value of each root, a boolean as 0 or 1. They are good until the next call.
const number *ir_evaluate(ir_evaluator *evaluator, const int64_t *values) NEVER_NULL;

// For one evaluation only.
number ir_value(task *t, ir *g, ir_int a, const int64_t *values);

// What IR_PRODUCT, IR_QUOTIENT, IR_REMAINDER or IR_POWER makes of two integers.
number ir_apply(task *t, ir_kind kind, number a, number b);

// Appends bytes that tell the number from every other, whatever follows them: for a table's key.
void ir_spell_number(buffer *key, number value);

#endif

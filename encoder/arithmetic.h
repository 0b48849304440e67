// Products, quotients, remainders and powers.

#ifndef ENCODER_ARITHMETIC_H
#define ENCODER_ARITHMETIC_H

#include "encoder/linear.h"
#include "ir/node.h"

// What ir_apply() makes of two integers.
integer *encode_operation(cnf *out, encoding how, ir_kind kind, integer *a, integer *b) NEVER_NULL;

// Whether that would take a multiplier in binary, which is large and hard to search.
bool operation_is_a_circuit(task *t, encoding how, ir_kind kind, const integer *a,
                            const integer *b);

#endif

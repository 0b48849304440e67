// Products, quotients, remainders and powers.

#ifndef ENCODER_ARITHMETIC_H
#define ENCODER_ARITHMETIC_H

#include "encoder/linear.h"
#include "ir/node.h"

// What ir_apply() makes of two integers.
integer *encode_operation(cnf *out, encoding how, ir_kind kind, integer *a, integer *b) NEVER_NULL;

#endif

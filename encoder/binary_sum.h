// Sums and products in binary, of any size.

#ifndef ENCODER_BINARY_SUM_H
#define ENCODER_BINARY_SUM_H

#include "encoder/linear.h"

integer *binary_sum_value(cnf *out, linear sum) NEVER_NULL;
integer *binary_product(cnf *out, integer *a, integer *b) NEVER_NULL;

// The bits of a - floor, where the floor is at most a's greatest value. They mean nothing in a
// model where `a` is below the floor.
lit_span binary_bits_above(cnf *out, integer *a, number floor);

#endif

// Weighted sums of integers, and their comparison with a constant. Cardinality is the case where
// every integer is a bit.

#ifndef ENCODER_LINEAR_H
#define ENCODER_LINEAR_H

#include "encoder/integer.h"

// In the order of encoding_names. One that would be far too large for a sum gives way to binary.
typedef enum encoding {
  ENCODING_ORDER,
  ENCODING_BINARY,
  ENCODING_DIAGRAM,
  ENCODING_BY_SIZE
} encoding;

typedef struct weighted {
  number coefficient;
  integer *value;
} weighted;

typedef struct linear {
  const weighted *terms;
  size_t count;
  number constant;
} linear;

// The terms of a sum whose values are all unary and small, each with its coefficient applied.
typedef VEC(integer *) addend_list;

// How a sum must stand to zero.
typedef enum relation { IS_ZERO, AT_MOST_ZERO } relation;

integer *linear_value(cnf *out, encoding how, linear sum) NEVER_NULL;
int linear_compare(cnf *out, encoding how, linear sum, relation goal, int want);

// Whether linear_value() would give a unary integer.
bool linear_is_unary(cnf *out, encoding how, linear sum);

#endif

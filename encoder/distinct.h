// All-different.

#ifndef ENCODER_DISTINCT_H
#define ENCODER_DISTINCT_H

#include "encoder/linear.h"

int encode_distinct(cnf *out, encoding how, integer *const *items, size_t count, int want);

#endif

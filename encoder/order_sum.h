// Sums in the order encoding.

#ifndef ENCODER_ORDER_SUM_H
#define ENCODER_ORDER_SUM_H

#include "encoder/linear.h"

// At least as many as the pairs of values that the encoding would go through, at two clauses each:
// to compare the sum with zero, or to give its value if `goal` is NULL.
uint64_t order_sum_pairs(task *t, addend_list addends, const relation *goal);

integer *order_sum_value(cnf *out, addend_list addends) NEVER_NULL;

// Takes two addends or more.
int order_sum_compare(cnf *out, addend_list addends, relation goal, int want);

#endif

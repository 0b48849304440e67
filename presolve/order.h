// Chooses the order in which the search tries the digits. It decides the search's cost by orders of
// magnitude, and never its result.

#ifndef PRESOLVE_ORDER_H
#define PRESOLVE_ORDER_H

#include "presolve/network.h"

// Spends a small part of the steps that it forecasts for finding `wanted` cases, or of `most_steps`
// if that is less.
const size_t *order_digits(task *t, const network *n, double wanted, double most_steps) NEVER_NULL;

#endif

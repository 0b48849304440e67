// Chooses the order in which the search tries the digits. It decides the search's cost by orders of
// magnitude, and never its result.

#ifndef ENCODER_PRESOLVE_ORDER_H
#define ENCODER_PRESOLVE_ORDER_H

#include "encoder/presolve/network.h"

typedef struct ordering {
  const size_t *digits;
  double steps, cases; // a forecast for the whole search
} ordering;

// Spends a small part of the steps that it forecasts for finding `wanted` cases, or of
// `most_steps` if that is less.
ordering order_digits(task *t, const network *n, double wanted, double most_steps);

// The forecast steps until so many cases are found, or all of them.
double ordering_steps_for(ordering o, double wanted);

#endif

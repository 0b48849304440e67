// The exact model counter, with projection.

#ifndef BACKENDS_COUNT_COUNT_H
#define BACKENDS_COUNT_COUNT_H

#include "backends/allsat.h"
#include "base/number.h"

typedef struct counting {
  const cnf *formula;
  const bool *shown; // for each variable, from 1: whether it tells models apart

  // Optional. A listing of the same answers by other means, such as cuts. If it ends first, its
  // length is the count.
  allsat *listing;
} counting;

// The count may be of any size: LIMIT_BITS does not apply.
number count_models(task *t, const counting *request);

#endif

// Counts the models of a connected formula by several searches in turn, until one of them ends.

#ifndef BACKENDS_COUNT_RACE_H
#define BACKENDS_COUNT_RACE_H

#include "backends/allsat.h"
#include "backends/count/natural.h"

// A search that counts by listing.
typedef struct tally {
  allsat *models;
  uint64_t count;
  bool finished;
} tally;

// The formula is as graph_new() wants it. `listing` is one of the searches; if it has no `models`,
// they become the formula's, in `t`. Unless that search is the one to finish, returns the count.
natural race_count(task *t, const cnf *formula, const bool *shown, tally *listing);

#endif

// Lists the models of a formula that differ on a projection, each once. The first few hundred
// are blocked as they are found, so a short list ends when the solver says UNSAT.

#ifndef BACKENDS_ENUMERATE_H
#define BACKENDS_ENUMERATE_H

#include "backends/cuts.h"

typedef struct enumeration {
  const cnf *formula;
  projection distinct; // with no choices, there is at most one model to list
  uint64_t most;       // stop after so many; 0 for no bound
  const char *solver;  // an external solver's name or command; NULL for the built-in PicoSAT
  int jobs;            // how many of an external solver may run at once
  cut_source cuts;     // only without an external solver

  // Called on the caller's thread with each model, in an order that `jobs` does not change.
  // It may fail. The model is good only during the call.
  void (*found)(void *context, const bool *model);
  void *context;
} enumeration;

// Returns true if there are no more models, and false if it stopped at `most`. When it fails, as on
// running out of time, the models already passed to `found` stand.
bool enumerate(task *t, const enumeration *request);

#endif

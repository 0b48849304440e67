// What a SAT solver printed: the competition's `s` and `v` lines, or minisat's result file.

#ifndef CNF_RESULT_H
#define CNF_RESULT_H

#include "cnf/cnf.h"

typedef enum result_status {
  RESULT_MISSING, // there is no line that gives one
  RESULT_UNKNOWN, // the solver gave up or was stopped
  RESULT_SAT,
  RESULT_UNSAT,
} result_status;

typedef struct result {
  result_status status;
  VEC(const bool *) models; // at least one if SAT: a solver that was asked to may list many
  const char *flaw;         // why none of this can be believed ("gave ..."), or NULL
} result;

// Takes any bytes, and does not fail on bad ones. Each model has been checked against the formula.
// A variable that a model leaves out is false.
result result_read(task *t, const cnf *formula, const char *bytes, size_t length);

#endif

// Settles what it can of a puzzle before the solver runs. Its work is bounded by a count of steps,
// never by the clock, so the same puzzle always gives the same result.

#ifndef PRESOLVE_PRESOLVE_H
#define PRESOLVE_PRESOLVE_H

#include "encoder/encoder.h"
#include "encoder/statement.h"

typedef struct presolve_result {
  const char *summary; // NULL if nothing was settled
  bool counted;        // the number of answers is known:
  uint64_t count;      //
} presolve_result;

// Replaces `puzzle` by a statement with the same cases, or with as many of them as the options
// call for.
presolve_result presolve(ir *g, statement *puzzle, const encode_options *options);

#endif

// Writes a puzzle as DIMACS CNF, for any solver or model counter to work on.

#ifndef ENGINE_EMIT_H
#define ENGINE_EMIT_H

#include "base/file.h"
#include "engine/search.h"

// Zeroed, they ask for the plain CNF of the puzzle.
typedef struct emit_options {
  bool presolve;
  const char *encoding; // NULL to choose by size
  bool by_case;         // project on cases rather than answers
  bool exclude_known;   // find every answer and add its blocking clause, so that the CNF is UNSAT
  const char *solver;   // this and the next are for finding them
  int jobs;
} emit_options;

// The same puzzle and options always give the same bytes. `options` may be NULL.
void emit_dimacs(task *t, const puzzle *p, const emit_options *options, sink out);

#endif

// PicoSAT as the rival of a search in presolve, which goes on only as long as PicoSAT does no
// better.

#ifndef ENGINE_TRIAL_H
#define ENGINE_TRIAL_H

#include "backends/solver.h"
#include "encoder/encoder.h"
#include "presolve/presolve.h"

// The first two are the caller's to fill in, and the rest start zeroed.
typedef struct trial {
  ir *graph;
  const presolve_goal *goal;
  encoded *code;
  solver *solver;
  int *clause;
  uint64_t answers;
} trial;

presolve_rival trial_solves; // its context is a trial

#endif

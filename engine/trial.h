// PicoSAT and the model counter as the rivals of a search in presolve, which goes on only as long
// as they do no better.

#ifndef ENGINE_TRIAL_H
#define ENGINE_TRIAL_H

#include "backends/solver.h"
#include "encoder/encoder.h"
#include "presolve/presolve.h"

// The first three are the caller's to fill in, and the rest start zeroed.
typedef struct trial {
  ir *graph;
  const csp *stated;
  const presolve_goal *goal;
  encoded *code;
  solver *solver;
  int *clause;
  uint64_t answers;
  const encoded *counted; // the puzzle as stated
  number count;
} trial;

// Their context is a trial.
presolve_rival trial_solves;
presolve_counter trial_counts;

#endif

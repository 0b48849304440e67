// The best value of a puzzle's objective, and the constraint that leaves only the cases that have
// it.

#ifndef ENGINE_OPTIMUM_H
#define ENGINE_OPTIMUM_H

#include "engine/puzzle.h"

// What is known of it. It is searched for once, and kept with the puzzle.
typedef struct optimum {
  task *task;
  bool settled;
  bool exists; // there is an objective, and a case
  number value;
  bool greatest;    // it is a maximum
  const char *text; // of the objective

  // Every case that has the value, if the search came to know them all; otherwise none.
  VEC(int64_t) cases;
  size_t case_count;
} optimum;

// If `g`, which is the puzzle as lowered, has an objective: settles the optimum unless it is
// settled, and requires that the cost is no more than at the optimum. So if the optimum was only
// claimed, a case that is better is still a case, and problem_case() refuses it.
void optimum_require(const puzzle *p, ir *g);

// Takes the optimum to be the value of a case, with no search; or if that is NULL, takes it that
// there is no case. `g` is the puzzle as lowered.
void optimum_claim(const puzzle *p, const ir *g, task *scratch, const int64_t *values);

// Whether a case has the optimum's value. Any has, if there is no optimum.
bool optimum_is_met(const puzzle *p, task *scratch, const int64_t *values);

// Requires further what the search found out on the way: that the case is one of those that it
// knows.
void optimum_presolve(const puzzle *p, ir *g);

// Makes the cost a part of each answer, so that blocking an answer blocks no better case.
void optimum_ask(ir *g);

#endif

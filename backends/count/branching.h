// The rules by which the counter picks the literal to branch on. No one rule suits every formula.

#ifndef BACKENDS_COUNT_BRANCHING_H
#define BACKENDS_COUNT_BRANCHING_H

#include "backends/count/graph.h"

typedef enum branching_rule {
  BRANCH_BY_SWEEP,       // the first variable, in a graph numbered by order_by_sweep(): grids
  BRANCH_ON_SHORTEST,    // a literal of the shortest long clause: exact covers
  BRANCH_ON_BUSIEST,     // the variable with the most neighbours: formulas with no structure
  BRANCH_BY_ELIMINATION, // by rank_by_elimination(): trees and circuits
  BRANCH_AS_GIVEN,       // the first variable as the formula numbers them: encoded puzzles
  BRANCHING_RULES
} branching_rule;

typedef struct branching {
  const graph *graph;
  branching_rule rule;
  const uint32_t *rank;
  uint64_t *ticks;
} branching;

branching branching_new(task *t, const graph *g, branching_rule rule, uint64_t *ticks);

// A literal of one of `candidates`, which are some of the component's variables and not none.
// Only its words in the component's support are read.
uint32_t branching_choose(const branching *b, const bitset *component, const word *candidates);

#endif

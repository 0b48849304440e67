// Connectivity left out of a formula, and enforced only where a model breaks it.

#ifndef ENCODER_CUTS_H
#define ENCODER_CUTS_H

#include "encoder/elimination.h"

// A subgraph that must be in one piece, though the formula does not say so.
typedef struct relaxation {
  subgraph chosen;
  uint32_t *times_chosen; // for each vertex, in the models seen so far
} relaxation;

typedef VEC(relaxation) relaxation_list;

// If the model has it in several pieces, adds to `cuts` clauses that the model breaks, and that
// hold wherever it is in one.
void relaxation_cut(relaxation *r, const bool *model, cnf *cuts);

#endif

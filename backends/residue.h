// What is left of a formula once some literals are assumed: the clauses that unit propagation does
// not satisfy, without their false literals, over the variables still open, numbered afresh.

#ifndef BACKENDS_RESIDUE_H
#define BACKENDS_RESIDUE_H

#include "cnf/cnf.h"

// A residue may be restricted again, but it is always addressed in the original's variables.
typedef struct residue {
  const cnf *formula;
  int original_count;
  const int *image;  // for each original variable: its new number, LIT_TRUE or LIT_FALSE
  const int *origin; // for each variable of `formula`: the original one
  const struct occurrences *index;
} residue;

// Only these two give a residue that can be restricted, since they index its clauses.
// The first refers to the formula, which must not change; the second makes a copy.
const residue *residue_whole(task *t, const cnf *formula) NEVER_NULL;
const residue *residue_keep(task *t, const residue *r) NEVER_NULL;

// NULL if propagation refutes the literals. Only reads `base`, so threads may share one.
const residue *residue_under(task *t, const residue *base, lit_span assumed);

// An original literal as one of the residue's, or as a constant.
static inline int residue_literal(const residue *r, int literal) {
  return literal > 0 ? r->image[literal] : -r->image[-literal];
}

// A model of the original in which only the settled variables are filled in.
bool *residue_settled(task *t, const residue *r) NEVER_NULL;

// Fills in the others, from a model of the residue.
void residue_extend(const residue *r, const bool *model, bool *original);

#endif

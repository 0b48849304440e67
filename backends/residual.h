// What is left of a formula once some literals are assumed: the clauses that unit propagation does
// not satisfy, without their false literals, over the variables still open, numbered afresh.

#ifndef BACKENDS_RESIDUAL_H
#define BACKENDS_RESIDUAL_H

#include "cnf/cnf.h"

typedef struct residual {
  const cnf *formula;
  const int *image;  // for each original variable: its new number, LIT_TRUE or LIT_FALSE
  const int *origin; // for each variable of `formula`: the original one
  const struct occurrences *index;
} residual;

// The formula with nothing assumed, and its clauses indexed. It must not change.
const residual *residual_whole(task *t, const cnf *formula) NEVER_NULL;

// NULL if propagation refutes the literals. Only reads `base`, which is from residual_whole(), so
// threads may share one.
const residual *residual_under(task *t, const residual *base, lit_span assumed);

// An original literal as one of the residual's, or as a constant.
static inline int residual_literal(const residual *r, int literal) {
  return literal > 0 ? r->image[literal] : -r->image[-literal];
}

#endif

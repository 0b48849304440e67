// Lazy clauses. A formula may leave out a constraint that is too large to state, if whoever made it
// can look at a model and give clauses, called cuts, that rule it out when it breaks the
// constraint.

#ifndef BACKENDS_CUTS_H
#define BACKENDS_CUTS_H

#include "cnf/cnf.h"

// Zeroed, it cuts nothing.
typedef struct cut_source {
  // Adds clauses over the formula's variables, that every true model meets and this one does not.
  // Adds none if it is a true model.
  void (*find)(void *context, const bool *model, cnf *cuts);
  void *context;
} cut_source;

#endif

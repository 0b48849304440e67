// One model after another of a formula, from PicoSAT or from an external solver.

#ifndef BACKENDS_LISTER_H
#define BACKENDS_LISTER_H

#include "cnf/cnf.h"

typedef struct lister lister;

// `command` names an external solver, or is NULL for PicoSAT.
lister *lister_new(task *t, const cnf *formula, const char *command) NEVER_NULL;

// Rules models out from now on. The clause may hold constants.
void lister_block(lister *l, lit_span clause);

// A model that is good until the next call, or NULL if there is none left.
const bool *lister_next(lister *l);

// Whether there being none left rests on an external solver's word alone.
bool lister_trusted(const lister *l);

#endif

// Has PicoSAT prove that a formula has no model.

#ifndef BACKENDS_REFUTE_H
#define BACKENDS_REFUTE_H

#include "base/file.h"
#include "cnf/cnf.h"

// Writes a DRAT proof, as text that ends with the empty clause. Returns false if there is a model,
// and what was written is then of no use.
bool refute(task *t, const cnf *formula, sink proof);

#endif

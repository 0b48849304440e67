// Proves that a formula has no model.

#ifndef BACKENDS_REFUTE_H
#define BACKENDS_REFUTE_H

#include "base/os/file.h"
#include "cnf/cnf.h"

// Writes a DRAT proof, as text that ends with the empty clause. Returns false if there is a model,
// and what was written is then of no use.
//
// `guide`, which may be empty, suggests choices to split on, in order. It can make the proof
// shorter or longer, and never wrong.
bool refute(task *t, const cnf *formula, projection guide, sink proof);

#endif

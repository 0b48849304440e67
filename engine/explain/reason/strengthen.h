// Makes an argument say what a person would say, and not just the least that it must.

#ifndef ENGINE_EXPLAIN_REASON_STRENGTHEN_H
#define ENGINE_EXPLAIN_REASON_STRENGTHEN_H

#include "engine/explain/reason/argument.h"

// The same argument, in which each move says all that it shows of a variable ("S ≥ 5", where only
// "S is not 2 or 3" was wanted), and later moves quote that.
argument strengthen(const model *m, const argument *whole, const proposition *claim);

#endif

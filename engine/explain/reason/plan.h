// Searches for the shortest way to finish an argument from a given state.

#ifndef ENGINE_EXPLAIN_REASON_PLAN_H
#define ENGINE_EXPLAIN_REASON_PLAN_H

#include "engine/explain/reason/argument.h"

// Logs the shortest way to a contradiction that it finds, if that costs at most `cap`. The trail
// must have been propagated.
bool plan_refutation(trail *tr, int cap);

// The same for a whole proposition, with an ever wider search for as long as that pays.
// The argument begins after the first `start` entries of the log.
bool plan_proof(trail *tr, const proposition *claim, size_t start);

#endif

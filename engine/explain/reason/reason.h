// Finds an argument for what the solver already knows.

#ifndef ENGINE_EXPLAIN_REASON_REASON_H
#define ENGINE_EXPLAIN_REASON_REASON_H

#include "engine/explain/reason/argument.h"
#include "engine/explain/reason/core_finder.h"

// Always succeeds: where it finds no argument short enough, or is running out of time, it leaves
// cases on the solver's word.
argument reason(const model *m, core_finder *finder, const proposition *claim);

#endif

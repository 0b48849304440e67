// Draws every conclusion that needs only one rule at a time.

#ifndef ENGINE_EXPLAIN_REASON_PROPAGATE_H
#define ENGINE_EXPLAIN_REASON_PROPAGATE_H

#include "engine/explain/reason/trail.h"

// Each logs what it finds, and returns false if the last entry is a contradiction. They stop early
// once the trail's budget is spent. The first looks at every rule; the second follows up only the
// latest entry.
bool propagate_all(trail *tr);
bool propagate(trail *tr);

// Narrows, whether the trail does or not, but stops at the first move that settles a variable.
bool propagate_until_settled(trail *tr);

#endif

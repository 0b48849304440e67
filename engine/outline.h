// The shape of a puzzle, for a user interface to lay out. docs/web.md describes the JSON.

#ifndef ENGINE_OUTLINE_H
#define ENGINE_OUTLINE_H

#include "engine/puzzle.h"

// Adds `kind` and `params`, and for a box puzzle `statements`. It solves nothing, and reads other
// kinds only as far as their syntax, so it is quick enough to call as someone types.
void outline_text(task *t, const source *text, json_t *object);

// For a cryptarithm, adds `stacks`: each equation that has columns, which are named as the steps of
// its explanation cite them.
void outline_stacks(task *t, const puzzle *p, json_t *object);

#endif

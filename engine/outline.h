// The shape of a puzzle, for a user interface to lay out. docs/web.md describes the JSON.

#ifndef ENGINE_OUTLINE_H
#define ENGINE_OUTLINE_H

#include "engine/puzzle.h"

// Adds `kind` and `params`, and for a box puzzle `statements`. It solves nothing, and reads other
// kinds only as far as their syntax, so it is quick enough to call as someone types.
void outline_text(task *t, const source *text, json_t *object);

// Adds `stack`, if the puzzle is a cryptarithm in which just one equation has columns. They are
// then the `columns` that the steps of its explanation name.
void outline_stack(task *t, const puzzle *p, json_t *object);

#endif

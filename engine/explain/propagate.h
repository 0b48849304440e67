// Draws every conclusion that needs only one rule at a time.

#ifndef ENGINE_EXPLAIN_PROPAGATE_H
#define ENGINE_EXPLAIN_PROPAGATE_H

#include "engine/explain/board.h"

// Each logs what it finds, and returns false if the last entry is a contradiction. They stop early
// once the board's budget is spent. The first looks at every rule; the second follows up only the
// latest entry.
bool propagate_all(board *b);
bool propagate(board *b);

// Narrows, whether the board does or not, but stops at the first move that settles a variable.
bool propagate_until_settled(board *b);

#endif

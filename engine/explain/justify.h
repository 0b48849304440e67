// Finds the least that one application of a rule needs to be told.

#ifndef ENGINE_EXPLAIN_JUSTIFY_H
#define ENGINE_EXPLAIN_JUSTIFY_H

#include "engine/explain/argument.h"

// The move has its rule, its technique and what it gives, and the board is as it was when the move
// was made. Fills in what it uses, and changes to a plainer technique if one will do.
void justify(board *b, move *made);

// Records that the move needs the atom, which is ruled out on the board, to be false.
void justify_with(const board *b, move *made, int atom);

#endif

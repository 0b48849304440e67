// Finds the least that one application of a rule needs to be told.

#ifndef ENGINE_EXPLAIN_REASON_JUSTIFY_H
#define ENGINE_EXPLAIN_REASON_JUSTIFY_H

#include "engine/explain/reason/argument.h"

// The move has its rule, its technique and what it gives, and the trail is as it was when the move
// was made. Fills in what it uses, and changes to a plainer technique if one will do.
void justify(trail *tr, move *made);

// Records that the move needs the atom, which is ruled out on the trail, to be false.
void justify_with(const trail *tr, move *made, int atom);

#endif

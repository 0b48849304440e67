// Narrowing with a purpose. On a trail that does not narrow by itself, these two find the few
// bounds that are worth stating: those that settle a variable, and those that save cases.

#ifndef ENGINE_EXPLAIN_REASON_NARROW_H
#define ENGINE_EXPLAIN_REASON_NARROW_H

#include "engine/explain/reason/argument.h"

// The argument by which narrowing would next settle a variable, or find a contradiction. It has no
// moves if there is none. Leaves the trail as it was.
argument narrow_ahead(trail *tr);

// Logs such an argument, and what follows from it. Returns false after a contradiction.
bool narrow_replay(trail *tr, const argument *found);

// Logs what single rules say of one variable, leaving it at least two values. Gives the cost.
int narrow_variable(trail *tr, int variable);

#endif

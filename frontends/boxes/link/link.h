// Share links of the web tool that Parlor players use, the Blue Prince Parlor Solver. A link holds
// the puzzle itself, so it is decoded and never fetched.

#ifndef FRONTENDS_BOXES_LINK_LINK_H
#define FRONTENDS_BOXES_LINK_LINK_H

#include "frontends/boxes/room.h"

// Whether the text starts like a web address or its query.
bool link_recognise(const source *text);

// Reads any of the three generations. A mistake in a condition is reported within that condition.
const script *link_read(task *t, const source *text) NEVER_NULL;

// A link of the newest generation. A puzzle that the web tool cannot hold, or would read otherwise,
// is bad input.
const char *link_write(void *puzzle, task *t) NEVER_NULL;

// A link's condition, rewritten so that a missing item compares as it does in JEXL.
const expr *missing_as_in_jexl(task *t, const expr *condition) NEVER_NULL;

// One of the claim's conditions, as text that the tool's JEXL finds true in the same cases. Where
// that is not certain, the part to blame is refused by name as bad input.
const char *jexl_write(task *t, const room *r, const claim *c, const expr *condition) NEVER_NULL;

#endif

// Share links of the web tool that Parlor players use, the Blue Prince Parlor Solver. A link holds
// the puzzle itself, so it is decoded and never fetched.

#ifndef FRONTENDS_BOXES_LINK_H
#define FRONTENDS_BOXES_LINK_H

#include "frontends/boxes/room.h"

// Whether the text starts like a web address or its query.
bool link_recognise(const source *text);

// Reads any of the three generations. A mistake in a condition is reported within that condition.
const script *link_read(task *t, const source *text) NEVER_NULL;

// A link of the newest generation. A puzzle that the web tool cannot hold, or would read otherwise,
// is bad input.
const char *link_write(task *t, const room *r) NEVER_NULL;

#endif

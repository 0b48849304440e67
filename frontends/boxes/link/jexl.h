// Conditions as the web tool's JEXL, for share links.

#ifndef FRONTENDS_BOXES_LINK_JEXL_H
#define FRONTENDS_BOXES_LINK_JEXL_H

#include "frontends/boxes/room.h"

// One of the claim's conditions, as text that JEXL finds true in exactly the same cases. Where that
// is not certain, the part to blame is refused by name as bad input.
const char *jexl_write(task *t, const room *r, const claim *c, const expr *condition) NEVER_NULL;

#endif

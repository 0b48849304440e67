// An item that is not there, such as the second statement of a box that has only one.

#ifndef FRONTENDS_BOXES_LINK_MISSING_H
#define FRONTENDS_BOXES_LINK_MISSING_H

#include "frontends/lang/syntax/expr.h"

// A link's condition, rewritten so that a missing item compares as it does in JEXL.
const expr *missing_as_in_jexl(task *t, const expr *condition) NEVER_NULL;

#endif

// A Parlor puzzle as a player types it:
//
//   Blue: The gems are in this box.
//   White: The blue box is true.
//          This box is empty.
//   Black: (blank)

#ifndef FRONTENDS_BOXES_READ_PASTED_H
#define FRONTENDS_BOXES_READ_PASTED_H

#include "frontends/lang/syntax/parse.h"

bool pasted_recognise(const source *text);
const script *pasted_read(task *t, const source *text) NEVER_NULL;

#endif

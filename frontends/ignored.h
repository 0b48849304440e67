// The pieces of a pasted text that its reader left out: headings, attributions and remarks. They
// are part of every result, so that a piece which did matter is seen to be missing.

#ifndef FRONTENDS_IGNORED_H
#define FRONTENDS_IGNORED_H

#include "base/vec.h"
#include "frontends/frontend.h"

// Zeroed, it is empty.
typedef struct ignored_list {
  VEC(span) pieces;
} ignored_list;

// Pieces may come in any order, but all from one source, which must outlive the list.
void ignored_add(task *t, ignored_list *list, span piece);

// In the order of the text. JSON gets `ignored`, a list of {"text", "line"} that may be empty. A
// page gets a line for each of the first few.
void ignored_report(const ignored_list *list, const report *out);

#endif

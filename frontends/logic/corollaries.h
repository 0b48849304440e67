// What loop() and circuit() say at each vertex, which is how a person reasons about them.

#ifndef FRONTENDS_LOGIC_COROLLARIES_H
#define FRONTENDS_LOGIC_COROLLARIES_H

#include "frontends/wording.h"

// The member of a wording.
const corollary *graph_corollaries(const subject *s, size_t *count);

#endif

// Says why a line is true or false in one world, by pointing at the worlds that decide it.

#ifndef FRONTENDS_KNOWLEDGE_EXPLAIN_WITNESS_H
#define FRONTENDS_KNOWLEDGE_EXPLAIN_WITNESS_H

#include "frontends/knowledge/explain/narrator.h"

// A clause with no full stop: "S sees 16, which could be 5 + 11, and then P would have known".
// The line, numbered as in the story, has a condition, and the world must last until it.
const char *witness_text(const narrator *n, size_t index, const int64_t *world) NEVER_NULL;

#endif

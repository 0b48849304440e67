// Lowers solutions that are too many to write out, from their decision diagram.

#ifndef FRONTENDS_KNOWLEDGE_LOWER_DIAGRAM_H
#define FRONTENDS_KNOWLEDGE_LOWER_DIAGRAM_H

#include "frontends/knowledge/knowledge.h"

// Gives the condition that the unknowns are a solution, and asks what the puzzle does. Its story
// must be of symbolic worlds.
ir_bool diagram_lower(ir *g, const knowledge *k, const ir_int *unknowns);

#endif

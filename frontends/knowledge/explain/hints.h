// For a puzzle with several answers: which further facts would leave just one.

#ifndef FRONTENDS_KNOWLEDGE_EXPLAIN_HINTS_H
#define FRONTENDS_KNOWLEDGE_EXPLAIN_HINTS_H

#include "frontends/knowledge/explain/narrator.h"

// All the solutions that agree with `world` on these unknowns give the same answer.
typedef struct hints {
  quantity_list unknowns;
  size_t world;
  bool fewest; // false if it took too long to rule out fewer
} hints;

// `open` holds the unknowns that vary among the solutions, which `answers` groups by answer.
hints world_hints(const narrator *n, quantity_list open, const partition *answers);

// The solutions that agree with `world` on the keys.
const set_word *solutions_like(const narrator *n, const set_word *among, term_list keys,
                               size_t world) NEVER_NULL;

#endif

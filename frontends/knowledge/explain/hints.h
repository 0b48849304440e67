// For a puzzle with several answers: which further facts would leave just one.

#ifndef FRONTENDS_KNOWLEDGE_EXPLAIN_HINTS_H
#define FRONTENDS_KNOWLEDGE_EXPLAIN_HINTS_H

#include "frontends/knowledge/explain/narrator.h"

// All the solutions that agree with `world` on these unknowns give the same answer.
typedef struct hints {
  quantity_list unknowns;
  const int64_t *world;
  bool fewest; // false if it took too long to rule out fewer
} hints;

// `open` holds the unknowns that vary among the solutions, which `answers` groups by answer.
hints world_hints(const narrator *n, quantity_list open, const grouping *answers);

#endif

// Why something is not common knowledge: a chain of doubts that ends where it is false.

#ifndef FRONTENDS_KNOWLEDGE_EXPLAIN_CHAIN_H
#define FRONTENDS_KNOWLEDGE_EXPLAIN_CHAIN_H

#include "frontends/knowledge/model.h"

// The agent cannot tell this world from the one before it in the chain.
typedef struct hop {
  size_t agent, world;
} hop;

typedef VEC(hop) chain;

// A shortest chain from `world`, in which the TERM_COMMON must be false. It is empty if the term's
// operand is false there too.
chain chain_to_doubt(task *t, const stage *at, const term *common, size_t world);

#endif

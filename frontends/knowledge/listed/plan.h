// Terms laid out in a row, each after its operands, so that they can be evaluated again and again
// without recursion. A plan has no tenses and no knowledge left in it: `before` has led to the
// earlier stage, and each knowledge operator has become the set of worlds where it holds.

#ifndef FRONTENDS_KNOWLEDGE_LISTED_PLAN_H
#define FRONTENDS_KNOWLEDGE_LISTED_PLAN_H

#include "frontends/knowledge/set.h"
#include "frontends/knowledge/worlds.h"

typedef struct instruction {
  const term *term;
  const size_t *operands; // their places in the plan
  const set_word *truth;  // of a knowledge operator, which then has no operands
} instruction;

typedef struct plan {
  const instruction *items;
  size_t count;
  const size_t *roots; // the places of the terms that were asked for
  size_t root_count;
  size_t cost; // instructions and operands together
} plan;

// `at` may be NULL if no term is modal.
const plan *plan_new(task *t, term_list roots, const stage *at) NEVER_NULL;

#endif

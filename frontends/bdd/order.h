// Finds an order for a diagram's variables, from which of them a puzzle mentions together. A
// diagram is narrow where few such groups are open: have variables both above and below.

#ifndef FRONTENDS_BDD_ORDER_H
#define FRONTENDS_BDD_ORDER_H

#include "base/task.h"

typedef struct ordering ordering;

// The variables that some part of a formula mentions, ascending.
typedef struct support {
  const uint32_t *items;
  size_t count;
  bool wide; // there are too many to say anything about the order, and they are not listed
} support;

ordering *ordering_new(task *t, size_t variables) NEVER_NULL;

support ordering_single(ordering *o, size_t variable);

// The union, which is noted as a group.
support ordering_join(ordering *o, const support *parts, size_t count);

// Asks for variables to come first, as those must that choose among many others.
void ordering_promote(ordering *o, support some);

// The groups noted so far, each once.
size_t ordering_group_count(const ordering *o);
support ordering_group(const ordering *o, size_t index);

// All the variables, from the top of the diagram down.
const uint32_t *ordering_result(ordering *o) NEVER_NULL;

#endif

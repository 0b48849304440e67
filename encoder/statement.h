// What is to be encoded: the values that each variable may take, and the conditions that must hold.
// It starts as the puzzle states it, and presolve may then put a simpler one in its place.

#ifndef ENCODER_STATEMENT_H
#define ENCODER_STATEMENT_H

#include "base/vec.h"
#include "ir/node.h"

typedef struct domain {
  int64_t least, greatest;
  const int64_t *values; // NULL for all from `least` to `greatest`
  uint64_t count;        // UINT64_MAX stands for that many or more; 0 for a variable left out
} domain;

typedef VEC(ir_bool) condition_list;

typedef struct statement {
  domain *domains; // one for each variable of the IR
  condition_list conditions;
} statement;

domain domain_between(int64_t least, int64_t greatest);
domain domain_of_values(const int64_t *values, size_t count);

static inline int64_t domain_value(const domain *d, uint64_t rank) {
  return d->values ? d->values[rank] : (int64_t)((uint64_t)d->least + rank);
}

// The declared domains, and the constraints taken apart at each "and", each part once. With
// `restated`, a restatement takes the place of its constraints.
statement statement_of(task *t, ir *g, bool restated);

#endif

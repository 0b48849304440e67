// What the operators of terms mean, in exact arithmetic.

#ifndef FRONTENDS_KNOWLEDGE_EXACT_H
#define FRONTENDS_KNOWLEDGE_EXACT_H

#include "frontends/lang/ground/term.h"

// Whether every value of the term is an int64_t.
static inline bool exact_is_small(const term *a) {
  return number_is_small(a->least) && number_is_small(a->greatest);
}

// The value of a constant, or of an operator up to TERM_SELECT. It may reorder `operands`.
number exact_apply(task *t, const term *a, number *operands);

#endif

// A stack of natural numbers of any size, for a search that adds and multiplies millions of them.
// Unlike those of base/number.h, they give their memory back.

#ifndef BACKENDS_COUNT_NATURAL_H
#define BACKENDS_COUNT_NATURAL_H

#include "base/vec.h"

#include <gmp.h>

// Lowest limb first, and the highest is not 0. So 0 has none.
typedef struct natural {
  const mp_limb_t *limbs;
  size_t size;
} natural;

// `naturals stack = {.task = t};`
typedef struct naturals {
  task *task;
  VEC(mp_limb_t) limbs; // each number's, and then its size
} naturals;

// The top one is good until the stack changes.
static inline natural naturals_top(const naturals *stack) {
  size_t size = (size_t)vec_last(&stack->limbs);
  return (natural){&vec_last(&stack->limbs) - size, size};
}

// The one under a number of the stack.
static inline natural naturals_under(natural above) {
  size_t size = (size_t)above.limbs[-1];
  return (natural){above.limbs - 1 - size, size};
}

void naturals_push(naturals *stack, natural a); // which is not on the stack
void naturals_push_power_of_two(naturals *stack, size_t exponent);

// Takes 1 from the top one, which is not 0.
void naturals_decrement(naturals *stack);

// Each replaces the top two by one.
void naturals_add(naturals *stack);
void naturals_multiply(naturals *stack);

long double natural_estimate(natural a);

#endif

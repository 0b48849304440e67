// GMP's low-level functions do the arithmetic, in the stack's own memory.

#include "backends/count/natural.h"

#include <float.h>
#include <string.h>

// Puts the number in place of all from the limb with index `at` on.
static void settle(naturals *stack, size_t at, natural a) {
  while (a.size > 0 && a.limbs[a.size - 1] == 0)
    a.size--;
  if (a.size == 1)
    stack->limbs.items[at] = a.limbs[0];
  else if (a.size > 1)
    memmove(stack->limbs.items + at, a.limbs, a.size * sizeof *a.limbs);
  stack->limbs.items[at + a.size] = a.size;
  stack->limbs.count = at + a.size + 1;
}

// Room for so many limbs above the top.
static mp_limb_t *room(naturals *stack, size_t size) {
  vec_reserve(stack->task, &stack->limbs, size + 1);
  return stack->limbs.items + stack->limbs.count;
}

void naturals_push(naturals *stack, natural a) {
  room(stack, a.size);
  settle(stack, stack->limbs.count, a);
}

void naturals_push_power_of_two(naturals *stack, size_t exponent) {
  size_t bits = GMP_NUMB_BITS, size = exponent / bits + 1;
  mp_limb_t *limbs = room(stack, size);
  for (size_t i = 0; i < size; i++)
    limbs[i] = i + 1 < size ? 0 : (mp_limb_t)1 << exponent % bits;
  settle(stack, stack->limbs.count, (natural){limbs, size});
}

void naturals_decrement(naturals *stack) {
  natural top = naturals_top(stack);
  size_t at = (size_t)(top.limbs - stack->limbs.items);
  mpn_sub_1(stack->limbs.items + at, top.limbs, (mp_size_t)top.size, 1);
  settle(stack, at, top);
}

typedef struct operands {
  natural longer, shorter;
  size_t at;         // where the lower of them starts
  mp_limb_t *result; // has room for their product, and one limb more
} operands;

static inline operands top_two(naturals *stack) {
  natural top = naturals_top(stack);
  mp_limb_t *result = room(stack, top.size + naturals_under(top).size + 1);
  natural a = naturals_top(stack), b = naturals_under(a);
  size_t at = (size_t)(b.limbs - stack->limbs.items);
  return a.size < b.size ? (operands){b, a, at, result} : (operands){a, b, at, result};
}

void naturals_add(naturals *stack) {
  operands o = top_two(stack);
  if (o.shorter.size == 0) {
    settle(stack, o.at, o.longer);
    return;
  }
  o.result[o.longer.size] = mpn_add(o.result, o.longer.limbs, (mp_size_t)o.longer.size,
                                    o.shorter.limbs, (mp_size_t)o.shorter.size);
  settle(stack, o.at, (natural){o.result, o.longer.size + 1});
}

void naturals_multiply(naturals *stack) {
  operands o = top_two(stack);
  if (o.shorter.size == 0) {
    settle(stack, o.at, o.shorter);
    return;
  }
  mpn_mul(o.result, o.longer.limbs, (mp_size_t)o.longer.size, o.shorter.limbs,
          (mp_size_t)o.shorter.size);
  settle(stack, o.at, (natural){o.result, o.longer.size + o.shorter.size});
}

long double natural_estimate(natural a) {
  long double value = 0, base = (long double)(mp_limb_t)-1 + 1;
  for (size_t i = a.size; i-- > 0 && value <= LDBL_MAX;)
    value = value * base + (long double)a.limbs[i];
  return value;
}

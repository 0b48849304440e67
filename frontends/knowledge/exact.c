// One operator at a time on exact numbers: for a single world, and for terms too large for batch.c
// to keep in machine integers.

#include "frontends/knowledge/exact.h"

#include "ir/connectivity.h"

static number sum(task *t, const number *items, size_t count) {
  number total = number_of(0);
  for (size_t i = 0; i < count; i++)
    total = number_add(t, total, items[i]);
  return total;
}

number exact_apply(task *t, const term *a, number *operands) {
  const number *x = operands;
  const number zero = number_of(0);
  switch (a->kind) {
  case TERM_NOT:
    return number_of(!x[0].small);
  case TERM_AND:
    return number_of((size_t)sum(t, x, a->count).small == a->count);
  case TERM_OR:
    return number_of(sum(t, x, a->count).small > 0);
  case TERM_EQUAL:
    return number_of(number_compare(x[0], x[1]) == 0);
  case TERM_LESS:
    return number_of(number_compare(x[0], x[1]) < 0);
  case TERM_DISTINCT:
    return number_of(numbers_differ(operands, a->count));
  case TERM_SUM:
    return sum(t, x, a->count);
  case TERM_PRODUCT:
    return number_multiply(t, x[0], x[1]);
  case TERM_QUOTIENT:
    return number_sign(x[1]) ? number_quotient(t, x[0], x[1]) : zero;
  case TERM_REMAINDER:
    return number_sign(x[1]) ? number_remainder(t, x[0], x[1]) : zero;
  case TERM_POWER:
    return number_sign(x[1]) < 0 ? zero : number_power(t, x[0], x[1], NOWHERE);
  case TERM_SELECT:
    return number_is_small(x[0]) && (uint64_t)x[0].small < a->count - 1 ? x[1 + x[0].small] : zero;
  case TERM_CONNECTED:
    return number_of(ir_is_connected(t, a->topology, x));
  case TERM_LOOP:
    return number_of(ir_is_loop(t, a->topology, x));
  case TERM_CIRCUIT:
    return number_of(ir_is_circuit(x, a->count));
  case TERM_CONSTANT:
  case TERM_VARIABLE:
  CASE_MODAL_TERM:
    break;
  }
  return a->least;
}

// Finite sets of integers, as ranges or as ascending lists.

#ifndef IR_DOMAIN_H
#define IR_DOMAIN_H

#include "base/vec.h"
#include "ir/ir.h"

typedef struct ir_domain {
  int64_t least, greatest;
  const int64_t *values; // NULL for all from `least` to `greatest`
  uint64_t count;        // UINT64_MAX stands for that many or more; 0 for a variable left out
} ir_domain;

ir_domain domain_between(int64_t least, int64_t greatest);
ir_domain domain_of_values(const int64_t *values, size_t count);
ir_domain domain_declared(const ir_variable *about);
bool domain_has(const ir_domain *d, int64_t value);

static inline int64_t domain_value(const ir_domain *d, uint64_t rank) {
  return d->values ? d->values[rank] : (int64_t)((uint64_t)d->least + rank);
}

typedef VEC(int64_t) int64_list;

// Sorts a list and drops its repeats.
void values_sort(int64_list *list);

// How many of some ascending values are below `value`.
size_t values_rank(const int64_t *values, size_t count, int64_t value);

// `count` values in a row.
const int64_t *values_from(task *t, int64_t first, size_t count) NEVER_NULL;

// How many values a variable has, and the one at a place among them.
static inline uint64_t values_count(const ir_variable *v) {
  return v->values ? v->value_count : capped_sum((uint64_t)v->greatest - (uint64_t)v->least, 1);
}

static inline int64_t values_at(const ir_variable *v, size_t place) {
  return v->values ? v->values[place] : v->least + (int64_t)place;
}

// The place of a value that the variable can have.
static inline size_t values_place(const ir_variable *v, int64_t taken) {
  return v->values ? values_rank(v->values, v->value_count, taken)
                   : (size_t)((uint64_t)taken - (uint64_t)v->least);
}

#endif

// A problem in the shape that the search needs. Every variable is spelt in digits of at most 64
// values, so that a set of values is one machine word; all-different becomes a group, which shares
// such a word; and every other condition becomes a constraint.

#ifndef PRESOLVE_NETWORK_H
#define PRESOLVE_NETWORK_H

#include "ir/csp.h"
#include "presolve/constraint.h"

enum { DIGIT_VALUES = 64, MOST_DIGITS = 256 };

// The digit's value v takes bit v + shift of the group.
typedef struct membership {
  size_t group;
  unsigned shift;
} membership;

typedef struct digit {
  uint64_t values; // a bit for each; not empty
  VEC(membership) groups;
  VEC(size_t) constraints; // those that mention it, ascending
} digit;

typedef struct network {
  ir *graph;
  form *variables; // one for each of the IR's
  VEC(digit) digits;
  VEC(uint64_t) groups; // the bits that constants have taken
  VEC(constraint) constraints;
  size_t longest_program, most_forms;
} network;

// NULL if the problem is too large to be worth searching.
const network *network_of(task *t, ir *g, const csp *puzzle);

static inline int lowest_value(uint64_t values) {
  return __builtin_ctzll(values);
}

static inline int highest_value(uint64_t values) {
  return DIGIT_VALUES - 1 - __builtin_clzll(values);
}

static inline int value_count(uint64_t values) {
  return (int)bit_count(values);
}

// Adds what the term may contribute to the partial sum's bounds.
static inline void bound_open_term(partial_sum *sum, const network *n, addend open) {
  uint64_t values = n->digits.items[open.digit].values;
  int64_t low = open.coefficient * lowest_value(values);
  int64_t high = open.coefficient * highest_value(values);
  sum->least += low < high ? low : high;
  sum->greatest += low < high ? high : low;
}

#endif

// An integer as literals. It is unary, binary or both, and gains a form when one is asked for.
//
// The unary form lists the values, with a literal for "is at least this" (the order encoding) and
// one for "is this" (the one-hot encoding). It propagates well and grows with the number of values.
// The binary form is the bits of the value minus `least`, and grows with their logarithm.

#ifndef ENCODER_INTEGER_H
#define ENCODER_INTEGER_H

#include "encoder/gates.h"
#include "ir/domain.h"

typedef struct integer {
  number least, greatest; // hold in every model

  size_t count;          // of values; 0 if there is no unary form
  const int64_t *values; // ascending
  const int *at_least;   // count + 1 of them, from LIT_TRUE to LIT_FALSE
  const int *equal;      // NULL until integer_one_hot() is called

  size_t width;    //
  const int *bits; // lowest first; NULL until integer_bits() is called
} integer;

// New integers. Each has exactly one assignment of its literals for each of its values, and keeps
// the list given, which must not be empty.
integer *integer_constant(cnf *out, number value) NEVER_NULL;
integer *integer_of_literal(cnf *out, int literal) NEVER_NULL;
integer *integer_new_order(cnf *out, const int64_t *values, size_t count) NEVER_NULL;
integer *integer_new_one_hot(cnf *out, const int64_t *values, size_t count) NEVER_NULL;
integer *integer_new_binary(cnf *out, number least, number greatest) NEVER_NULL;

// The value that goes with the one literal of `cases` that is true. It is unary if all fit in 64
// bits.
integer *integer_of_cases(cnf *out, lit_span cases, const number *values) NEVER_NULL;

// factor * a + shift, on the literals of `a`, which is unary. Every result must fit.
integer *integer_scaled(cnf *out, const integer *a, int64_t factor, int64_t shift) NEVER_NULL;

// For a unary integer: a literal for each value.
const int *integer_one_hot(cnf *out, integer *a) NEVER_NULL;

// For a unary integer: the bits of factor * (a - least), where the factor is positive.
lit_span integer_scaled_bits(cnf *out, integer *a, number factor);

lit_span integer_bits(cnf *out, integer *a);

// Gives `a` a unary form if that takes at most `most` values, and says whether it has one.
bool integer_make_unary(cnf *out, integer *a, size_t most);

// A unary integer answers these from the literals that it has.
int integer_at_least(const integer *a, int64_t value);
int integer_above(const integer *a, int64_t value);

// These take any integer.
int integer_equals(cnf *out, integer *a, number value, int want);
int integer_at_most(cnf *out, integer *a, number value, int want);

static inline bool integer_is_constant(const integer *a) {
  return number_compare(a->least, a->greatest) == 0;
}

#endif

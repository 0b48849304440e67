// Exact numbers: integers of any size, and fractions in lowest terms. One that fits in 64 bits
// takes no memory and little time; the rest are GMP's work and live in the task given.
// A result past LIMIT_BITS is refused before it is computed.

#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include "base/task.h"

typedef struct number {
  int64_t small;                // the value, when `big` is NULL
  const struct big_number *big; // set exactly when the value is no int64_t
} number;

static inline number number_of(int64_t value) {
  return (number){.small = value};
}

static inline bool number_is_small(number a) {
  return !a.big;
}

// From one or more digits of a base from 2 to 36, which the caller has checked.
number number_parse(task *t, const char *digits, size_t length, int base);

// From digits in base 2^64, the lowest first. It is for counts, so LIMIT_BITS does not apply.
number number_of_words(task *t, const uint64_t *words, size_t count);

// "-12" or "1/3", with capital letters as digits past 9.
const char *number_text(task *t, number a, int base) NEVER_NULL;

// The same value, living in `t`.
number number_copy(task *t, number a);

bool number_is_integer(number a);
int number_sign(number a);
int number_compare(number a, number b); // below, at or above 0
number number_numerator(task *t, number a);
number number_denominator(task *t, number a); // positive

number number_negate(task *t, number a);
number number_add(task *t, number a, number b);
number number_subtract(task *t, number a, number b);
number number_multiply(task *t, number a, number b);

// `b` must not be 0. Division is exact; the quotient is its floor, and the remainder goes with
// that.
number number_divide(task *t, number a, number b);
number number_quotient(task *t, number a, number b);
number number_remainder(task *t, number a, number b);

// The exponent must be an integer, and not negative if the base is 0. 0^0 is 1.
number number_power(task *t, number base, number exponent, span where);

// For integers only.
number number_factorial(task *t, number a, span where); // a >= 0
number number_gcd(task *t, number a, number b);
size_t number_bits(number a);            // of the magnitude; 0 for 0
bool number_bit(number a, size_t index); // in two's complement

// Whether no two are equal. It sorts them.
bool numbers_differ(number *items, size_t count);

// Counts, to compare with limits. UINT64_MAX stands for one that is too large.

static inline uint64_t count_capped(number count) {
  return number_is_small(count) ? (uint64_t)count.small : UINT64_MAX;
}

static inline uint64_t capped_sum(uint64_t a, uint64_t b) {
  return a + b < a ? UINT64_MAX : a + b;
}

static inline uint64_t capped_product(uint64_t a, uint64_t b) {
  uint64_t product;
  return __builtin_mul_overflow(a, b, &product) ? UINT64_MAX : product;
}

#endif

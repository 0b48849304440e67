// A big number's limbs live in a task, and GMP sees them through a read-only view. GMP owns memory
// only while one result is being computed, and that result's size is bounded first, since GMP
// aborts when it cannot allocate.

#include "base/number.h"

#include "base/text.h"

#include <gmp.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

// A long may have 32 bits, so 64-bit values pass to and from GMP as limbs.
_Static_assert(GMP_NUMB_BITS == 64, "needs a GMP with 64-bit limbs");

struct big_number {
  mp_size_t numerator_size; // negative for a negative number
  mp_size_t denominator_size;
  mp_limb_t limbs[]; // the numerator's, then the denominator's
};

typedef struct view {
  mpq_t value;
  mp_limb_t limbs[2];
} view;

static uint64_t magnitude(int64_t value) {
  return value < 0 ? -(uint64_t)value : (uint64_t)value;
}

static mpq_srcptr look_at(view *v, number a) {
  if (a.big) {
    const mp_limb_t *below = a.big->limbs + labs(a.big->numerator_size);
    mpz_roinit_n(mpq_numref(v->value), a.big->limbs, a.big->numerator_size);
    mpz_roinit_n(mpq_denref(v->value), below, a.big->denominator_size);
  } else {
    v->limbs[0] = magnitude(a.small);
    v->limbs[1] = 1;
    mpz_roinit_n(mpq_numref(v->value), &v->limbs[0], a.small < 0 ? -1 : 1);
    mpz_roinit_n(mpq_denref(v->value), &v->limbs[1], 1);
  }
  return v->value;
}

#define VIEW(a) look_at(&(view){.limbs = {0}}, a)

static size_t bits_of(mpq_srcptr value) {
  size_t above = mpz_sizeinbase(mpq_numref(value), 2);
  size_t below = mpz_sizeinbase(mpq_denref(value), 2);
  return above > below ? above : below;
}

static number store(task *t, mpz_srcptr numerator, mpz_srcptr denominator) {
  size_t above = mpz_size(numerator);
  uint64_t lowest = mpz_getlimbn(numerator, 0);
  bool negative = mpz_sgn(numerator) < 0;
  if (mpz_cmp_ui(denominator, 1) == 0 && above <= 1 && lowest - negative <= INT64_MAX)
    return number_of((int64_t)(negative ? -lowest : lowest));
  size_t below = mpz_size(denominator);
  struct big_number *big = task_alloc(t, 1, sizeof *big + (above + below) * sizeof(mp_limb_t));
  big->numerator_size = mpz_sgn(numerator) * (mp_size_t)above;
  big->denominator_size = (mp_size_t)below;
  memcpy(big->limbs, mpz_limbs_read(numerator), above * sizeof(mp_limb_t));
  memcpy(big->limbs + above, mpz_limbs_read(denominator), below * sizeof(mp_limb_t));
  return (number){.big = big};
}

typedef struct result {
  mpq_t value;
  number stored;
} result;

static void store_result(task *t, void *argument) {
  result *r = argument;
  task_limit(t, LIMIT_BITS, bits_of(r->value), NOWHERE);
  r->stored = store(t, mpq_numref(r->value), mpq_denref(r->value));
}

// Moves a result from GMP's memory into the task's.
static number finish(task *t, result *r) {
  bool stored = task_try(t, store_result, r);
  mpq_clear(r->value);
  if (!stored)
    fail_with(t, task_failure(t));
  return r->stored;
}

// The result has at most about as many bits as both operands, which were within the limit.
static number compute(task *t, void (*operation)(mpq_ptr, mpq_srcptr, mpq_srcptr), number a,
                      number b) {
  task_poll(t);
  result r;
  mpq_init(r.value);
  operation(r.value, VIEW(a), VIEW(b));
  return finish(t, &r);
}

static void limit_bits(task *t, double bits, span where) {
  task_limit(t, LIMIT_BITS, bits < 1e18 ? (uint64_t)bits : UINT64_MAX, where);
}

// Up to 0.09 too low, which will do for estimates, and spares every run loading the maths library.
static double log2_of(mpz_srcptr value) {
  long exponent = 0;
  double fraction = fabs(mpz_get_d_2exp(&exponent, value));
  return (double)exponent + 2 * (fraction - 1);
}

number number_parse(task *t, const char *digits, size_t length, int base) {
  enum { SURELY_SMALL = 12 }; // digits, in any base; an ordinary run then never pages in GMP
  const char *text = text_copy(t, digits, length);
  if (length <= SURELY_SMALL)
    return number_of(strtoll(text, NULL, base));
  limit_bits(t, (double)length * log2_of(mpq_numref(VIEW(number_of(base)))), NOWHERE);
  result r;
  mpq_init(r.value);
  mpz_set_str(mpq_numref(r.value), text, base);
  return finish(t, &r);
}

number number_of_words(task *t, const uint64_t *words, size_t count) {
  mpz_t value;
  return store(t, mpz_roinit_n(value, words, (mp_size_t)count), mpq_numref(VIEW(number_of(1))));
}

const char *number_text(task *t, number a, int base) {
  mpq_srcptr value = VIEW(a);
  size_t size = mpz_sizeinbase(mpq_numref(value), base) + mpz_sizeinbase(mpq_denref(value), base);
  return mpq_get_str(task_alloc(t, size + 3, 1), -base, value);
}

number number_copy(task *t, number a) {
  mpq_srcptr value = VIEW(a);
  return a.big ? store(t, mpq_numref(value), mpq_denref(value)) : a;
}

bool number_is_integer(number a) {
  return !a.big || mpz_cmp_ui(mpq_denref(VIEW(a)), 1) == 0;
}

int number_sign(number a) {
  int64_t signed_like_a = a.big ? a.big->numerator_size : a.small;
  return (signed_like_a > 0) - (signed_like_a < 0);
}

int number_compare(number a, number b) {
  if (!a.big && !b.big)
    return (a.small > b.small) - (a.small < b.small);
  return mpq_cmp(VIEW(a), VIEW(b));
}

number number_numerator(task *t, number a) {
  return number_is_integer(a) ? a : store(t, mpq_numref(VIEW(a)), mpq_numref(VIEW(number_of(1))));
}

number number_denominator(task *t, number a) {
  return a.big ? store(t, mpq_denref(VIEW(a)), mpq_numref(VIEW(number_of(1)))) : number_of(1);
}

number number_negate(task *t, number a) {
  return number_subtract(t, number_of(0), a);
}

number number_add(task *t, number a, number b) {
  int64_t sum = 0;
  if (!a.big && !b.big && !__builtin_add_overflow(a.small, b.small, &sum))
    return number_of(sum);
  return compute(t, mpq_add, a, b);
}

number number_subtract(task *t, number a, number b) {
  int64_t difference = 0;
  if (!a.big && !b.big && !__builtin_sub_overflow(a.small, b.small, &difference))
    return number_of(difference);
  return compute(t, mpq_sub, a, b);
}

number number_multiply(task *t, number a, number b) {
  int64_t product = 0;
  if (!a.big && !b.big && !__builtin_mul_overflow(a.small, b.small, &product))
    return number_of(product);
  return compute(t, mpq_mul, a, b);
}

static bool machine_can_divide(number a, number b) {
  return !a.big && !b.big && a.small != INT64_MIN;
}

number number_divide(task *t, number a, number b) {
  if (machine_can_divide(a, b) && a.small % b.small == 0)
    return number_of(a.small / b.small);
  return compute(t, mpq_div, a, b);
}

static void floored_quotient(mpq_ptr out, mpq_srcptr a, mpq_srcptr b) {
  mpq_div(out, a, b);
  mpz_fdiv_q(mpq_numref(out), mpq_numref(out), mpq_denref(out));
  mpz_set_ui(mpq_denref(out), 1);
}

number number_quotient(task *t, number a, number b) {
  if (!machine_can_divide(a, b))
    return compute(t, floored_quotient, a, b);
  bool rounded_up = a.small % b.small != 0 && (a.small < 0) != (b.small < 0);
  return number_of(a.small / b.small - rounded_up);
}

number number_remainder(task *t, number a, number b) {
  return number_subtract(t, a, number_multiply(t, b, number_quotient(t, a, b)));
}

static bool machine_power(int64_t base, int64_t exponent, int64_t *power) {
  for (*power = 1; exponent > 0; exponent--)
    if (__builtin_mul_overflow(*power, base, power))
      return false;
  return true;
}

number number_power(task *t, number base, number exponent, span where) {
  if (number_sign(exponent) == 0)
    return number_of(1);
  if (!base.big && magnitude(base.small) <= 1)
    return number_of(number_bit(exponent, 0) ? base.small : base.small * base.small);
  int64_t power = 0;
  if (!base.big && !exponent.big && exponent.small > 0 &&
      machine_power(base.small, exponent.small, &power))
    return number_of(power);

  mpq_srcptr value = VIEW(base);
  uint64_t times = exponent.big ? UINT64_MAX : magnitude(exponent.small);
  limit_bits(t, (double)times * MAX(log2_of(mpq_numref(value)), log2_of(mpq_denref(value))), where);
  task_poll(t);
  result r;
  mpq_init(r.value);
  mpz_pow_ui(mpq_numref(r.value), mpq_numref(value), (unsigned long)times);
  mpz_pow_ui(mpq_denref(r.value), mpq_denref(value), (unsigned long)times);
  if (exponent.small < 0)
    mpq_inv(r.value, r.value);
  return finish(t, &r);
}

number number_factorial(task *t, number a, span where) {
  double n = a.big ? INFINITY : (double)a.small;
  // Stirling's estimate, from below.
  limit_bits(t, n < 3 ? 1 : n * (log2_of(mpq_numref(VIEW(a))) - M_LOG2E), where);
  task_poll(t);
  result r;
  mpq_init(r.value);
  mpz_fac_ui(mpq_numref(r.value), (unsigned long)a.small);
  return finish(t, &r);
}

static void greatest_common_divisor(mpq_ptr out, mpq_srcptr a, mpq_srcptr b) {
  mpz_gcd(mpq_numref(out), mpq_numref(a), mpq_numref(b));
}

number number_gcd(task *t, number a, number b) {
  if (!machine_can_divide(a, b) || !machine_can_divide(b, a))
    return compute(t, greatest_common_divisor, a, b);
  if (a.small == 0 || b.small == 0)
    return number_of((int64_t)magnitude(a.small + b.small));
  return number_of((int64_t)mpn_gcd_1(&(mp_limb_t){magnitude(a.small)}, 1, magnitude(b.small)));
}

size_t number_bits(number a) {
  if (a.big)
    return mpz_sizeinbase(mpq_numref(VIEW(a)), 2);
  return a.small ? (size_t)(64 - __builtin_clzll(magnitude(a.small))) : 0;
}

bool number_bit(number a, size_t index) {
  if (a.big)
    return mpz_tstbit(mpq_numref(VIEW(a)), index);
  return index < 64 ? (uint64_t)a.small >> index & 1 : a.small < 0;
}

static int compare_numbers(const void *a, const void *b) {
  return number_compare(*(const number *)a, *(const number *)b);
}

bool numbers_differ(number *items, size_t count) {
  qsort(items, count, sizeof *items, compare_numbers);
  for (size_t i = 1; i < count; i++)
    if (number_compare(items[i - 1], items[i]) == 0)
      return false;
  return true;
}

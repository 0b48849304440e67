// Stands in for GMP's header: mini-gmp, and the two calls of the engine's that it lacks.

#ifndef TOOLS_WASM_INCLUDE_GMP_H
#define TOOLS_WASM_INCLUDE_GMP_H

#include <math.h>
#include <mini-gmp.h>
#include <mini-mpq.h>

#define GMP_NUMB_BITS 64

// For one limb only, which is how the engine calls it.
static inline mp_limb_t mpn_gcd_1(const mp_limb_t *limbs, mp_size_t one, mp_limb_t b) {
  mp_limb_t a = limbs[one - 1];
  while (b) {
    mp_limb_t rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

static inline double mpz_get_d_2exp(long *exponent, mpz_srcptr value) {
  size_t bits = mpz_sizeinbase(value, 2);
  size_t dropped = bits > GMP_NUMB_BITS ? bits - GMP_NUMB_BITS : 0;
  mpz_t top;
  mpz_init(top);
  mpz_tdiv_q_2exp(top, value, dropped);
  int rest = 0;
  double fraction = frexp(mpz_get_d(top), &rest);
  mpz_clear(top);
  *exponent = (long)dropped + rest;
  return fraction;
}

#endif

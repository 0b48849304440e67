// An equation's arithmetic in the IR, which has only integers and no undefined values.

#ifndef FRONTENDS_CRYPTARITHM_FRACTION_H
#define FRONTENDS_CRYPTARITHM_FRACTION_H

#include "frontends/cryptarithm/puzzle.h"

// Not in lowest terms. The denominator is positive wherever the value is defined.
typedef struct crypt_fraction {
  ir_int numerator, denominator;
  ir_bool defined;
} crypt_fraction;

typedef struct crypt_lowering {
  const cryptarithm *puzzle;
  ir *graph;
  const ir_int *digits; // of the unknowns

  // The rest is fraction.c's own, and starts as zero.
  number ceiling; // if positive, all values from this one up are as good as each other
} crypt_lowering;

crypt_fraction crypt_lower_value(crypt_lowering *l, const struct expr *tree);
ir_bool crypt_lower_comparison(crypt_lowering *l, const struct expr *tree);

// What a comparison implies, in a form that propagates better: IR_TRUE, unless it is an equation
// with three or more small fractions as addends.
ir_bool crypt_lower_estimate(crypt_lowering *l, const struct expr *tree);

bool crypt_is_whole(const ir *g, crypt_fraction a); // its denominator is always 1

#endif

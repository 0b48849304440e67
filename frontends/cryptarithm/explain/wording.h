// The parts of a cryptarithm's wording that have files of their own.

#ifndef FRONTENDS_CRYPTARITHM_EXPLAIN_WORDING_H
#define FRONTENDS_CRYPTARITHM_EXPLAIN_WORDING_H

#include "frontends/cryptarithm/puzzle.h"
#include "frontends/wording.h"

// formulation.c: the problem space, and the column equations.
void crypt_set_out(const subject *s, page *out);

// corollaries.c: an equation that has no columns, and what it says of its last digits.
void *crypt_recast(task *t, void *puzzle);
const corollary *crypt_last_digits(const subject *s, size_t *count);
const char *crypt_read_equation(const subject *s, const application *use);

#endif

// Cheap reasons why a sum cannot have exactly one solution. A sum that passes still needs the
// solver.

#ifndef FRONTENDS_CRYPTARITHM_GENERATE_SIEVE_H
#define FRONTENDS_CRYPTARITHM_GENERATE_SIEVE_H

#include "frontends/cryptarithm/generate/words.h"
#include "frontends/cryptarithm/puzzle.h"

typedef struct sieve sieve;

// The list must be complete, and the rules must give a base.
// With `all_digits`, sums with too few letters are discarded too.
sieve *sieve_new(task *t, const word_list *list, const crypt_rules *rules,
                 bool all_digits) NEVER_NULL;

// Whether a sum with the letters of `mask` may have enough digits.
bool sieve_has_room(const sieve *s, uint64_t mask);

// Sets the addends, which are not copied; then each result may be tried against them.
void sieve_set_addends(sieve *s, const list_word *const *addends, size_t count);
bool sieve_passes(sieve *s, const list_word *result);

#endif

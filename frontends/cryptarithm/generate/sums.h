// Finds every sum of words that has exactly one solution.

#ifndef FRONTENDS_CRYPTARITHM_GENERATE_SUMS_H
#define FRONTENDS_CRYPTARITHM_GENERATE_SUMS_H

#include "frontends/generator.h"

enum { SUM_ADDENDS_MAX = 100 };

// Finds each "SEND+MORE=MONEY" by the number of addends, and then as the list has the words.
const char *generate_sums(task *t, generation *g);

#endif

// Random expressions over the unknowns x, y, p and s, and an evaluator for them that is written
// straight from the language reference and shares nothing with frontends/lang/.

#ifndef TESTS_FRONTENDS_LOGIC_NAIVE_H
#define TESTS_FRONTENDS_LOGIC_NAIVE_H

#include "base/random.h"
#include "base/task.h"

#define NAIVE_UNKNOWNS                                                                             \
  "unknown x in -2..2\n"                                                                           \
  "unknown y in [3, 0, 1]\n"                                                                       \
  "unknown p in bool\n"                                                                            \
  "unknown s in ['a', 'b']\n"

enum { NAIVE_CASES = 5 * 3 * 2 * 2 };

typedef struct naive_expr naive_expr;

// The type is N for a number, B a condition, S a string and L a list of numbers.
const naive_expr *naive_random(task *t, random_state *random, char type, int depth);
const char *naive_source(task *t, const naive_expr *e);

// Case number `n`, as ir/ir.h defines a case.
void naive_case(int n, int64_t values[4]);

// The value in a case, as an item of the JSON's `solutions` has it.
const char *naive_json(task *t, const naive_expr *e, const int64_t values[4]);

#endif

// Small formulas for the tests, and brute force to judge them by.

#ifndef TESTS_CNF_FORMULAS_H
#define TESTS_CNF_FORMULAS_H

#include "base/random.h"
#include "cnf/cnf.h"

cnf *formula_of(task *t, const char *dimacs_text);

// Its clauses as DIMACS, with no header.
const char *formula_text(task *t, const cnf *formula);

// Clauses of one to four literals, mostly three.
cnf *formula_random(task *t, random_state *random, int variables, int clauses);
int formula_random_literal(random_state *random, int variables);

// Each pigeon sits in exactly one hole, and none share. Pigeon p's choice is the p-th.
cnf *formula_pigeons(task *t, int pigeons, int holes, projection *seats);

// A choice {-v, v} for each of the first `count` variables.
projection formula_first_variables(task *t, int count);

// By trying every assignment: the models under the assumptions that differ on the first `shown`
// variables.
uint64_t formula_count(task *t, const cnf *formula, lit_span assumed, int shown);

#endif

// Searches a problem for its cases, where that is likely to beat the SAT solver.

#ifndef PRESOLVE_TABULATE_H
#define PRESOLVE_TABULATE_H

#include "presolve/network.h"
#include "presolve/presolve.h"

typedef enum search_result {
  SEARCH_GAVE_UP,
  SEARCH_LISTED_ALL,    // a row for every case, or for every answer if the goal allows
  SEARCH_LISTED_ENOUGH, // for more answers than the goal asks for
  SEARCH_OVERTAKEN,     // by the goal's counter, whose number `count` is
  SEARCH_COUNTED,       // only with `count_only`; the rows mean nothing
} search_result;

typedef struct tabulation {
  search_result result;
  VEC(int64_t) rows; // each has a value for every variable of the IR
  size_t row_count;
  number count;      // of answers, if they were counted
  uint64_t symmetry; // how many cases each one searched stood for
  uint64_t steps;
} tabulation;

tabulation tabulate(task *t, ir *g, const csp *puzzle, const presolve_goal *goal);

// Whether most digits are in arithmetic on large numbers, where the search beats clause learning.
bool is_mostly_arithmetic(const network *n);

#endif

// Settles what it can of a puzzle before the solver runs. Its work is bounded by a count of steps,
// never by the clock, so the same puzzle always gives the same result.

#ifndef PRESOLVE_PRESOLVE_H
#define PRESOLVE_PRESOLVE_H

#include "ir/csp.h"

// Lets another way of solving go on with the problem until it has taken so many steps in all, and
// says whether it then copes. `scratch` lasts from one call to the next.
typedef bool presolve_rival(void *context, task *scratch, const csp *problem, uint64_t steps);

// Lets another way of counting try the puzzle afresh for so many steps. Returns whether it ended.
typedef bool presolve_counter(void *context, task *scratch, uint64_t steps, number *count);

typedef struct presolve_goal {
  bool count_only; // the caller wants only the number of answers

  // If not 0, the caller will list no more than this many answers (UINT64_MAX for all of them), and
  // any one case will do for each. The other cases may then be left out.
  uint64_t most_answers;

  presolve_rival *rival;     // may be NULL; a search with no end in sight is then not begun
  presolve_counter *counter; // may be NULL
  void *context;
} presolve_goal;

typedef struct presolve_result {
  const char *summary; // in a phrase for --stats; NULL if nothing was settled
  bool counted;        // only with `count_only`: the problem is as it was, and has so many answers
  number count;        //
} presolve_result;

// Replaces `puzzle` by a problem with the same cases, or with as many of them as the goal calls
// for.
presolve_result presolve(ir *g, csp *puzzle, const presolve_goal *goal);

// The numbers of the variables, in the order in which the search would try them to find every case.
// There are none unless the puzzle is arithmetic, and small enough to search.
const size_t *presolve_order(task *t, ir *g, size_t *count);

#endif

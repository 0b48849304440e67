// Finds the fewest unknowns whose values a setter could give away to leave a puzzle one answer.

#ifndef FRONTENDS_HINTS_H
#define FRONTENDS_HINTS_H

#include "base/task.h"

// Unknowns, by their numbers, which ascend.
typedef struct hint_set {
  size_t *items, count;
} hint_set;

typedef struct hint_question {
  size_t count; // of the unknowns, those that make better hints first; together they settle it

  // Whether some values of these unknowns go with just one answer. The last set of which it says so
  // is the one that is chosen. It may say no for lack of budget, if `is_spent` then says so too.
  bool (*settles)(void *context, hint_set tried);
  bool (*is_spent)(void *context); // the search for the very fewest is to be given up
  void *context;
} hint_question;

// None of the set is needless. Sets `fewest` to whether no smaller set would do.
hint_set hints_choose(task *t, hint_question q, bool *fewest);

#endif

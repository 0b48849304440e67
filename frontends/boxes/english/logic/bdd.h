// Reduced ordered decision diagrams. Two formulas mean the same exactly when their diagrams are
// the same number, which is how readings are compared and how a shorter way to say one is found.

#ifndef FRONTENDS_BOXES_ENGLISH_LOGIC_BDD_H
#define FRONTENDS_BOXES_ENGLISH_LOGIC_BDD_H

#include "base/task.h"

typedef uint32_t bdd;
typedef struct bdd_manager bdd_manager;

enum { BDD_FALSE, BDD_TRUE };

// Going past a limit is reported at whatever `*where` then is.
bdd_manager *bdd_start(task *t, const span *where) NEVER_NULL;
bdd bdd_variable(bdd_manager *store, size_t variable);

// `yes` where `test` holds and `no` elsewhere.
bdd bdd_ite(bdd_manager *store, bdd test, bdd yes, bdd no);

// Holds wherever `a` does for some values of the first `count` variables.
bdd bdd_exists(bdd_manager *store, bdd a, size_t count);

static inline bdd bdd_not(bdd_manager *store, bdd a) {
  return bdd_ite(store, a, BDD_FALSE, BDD_TRUE);
}

static inline bdd bdd_and(bdd_manager *store, bdd a, bdd b) {
  return bdd_ite(store, a, b, BDD_FALSE);
}

static inline bdd bdd_or(bdd_manager *store, bdd a, bdd b) {
  return bdd_ite(store, a, BDD_TRUE, b);
}

#endif

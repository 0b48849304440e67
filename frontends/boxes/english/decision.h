// Reduced ordered decision diagrams. Two formulas mean the same exactly when their diagrams are
// the same number, which is how readings are compared and how a shorter way to say one is found.

#ifndef FRONTENDS_BOXES_ENGLISH_DECISION_H
#define FRONTENDS_BOXES_ENGLISH_DECISION_H

#include "base/task.h"

typedef uint32_t decision;
typedef struct decisions decisions;

enum { DECIDED_FALSE, DECIDED_TRUE };

decisions *decision_store(task *t) NEVER_NULL;
decision decision_variable(decisions *store, size_t variable);

// `yes` where `test` holds and `no` elsewhere. Going past a limit is reported at `where`.
decision decision_choose(decisions *store, decision test, decision yes, decision no);
void decision_blame(decisions *store, span where);

// Holds wherever `a` does for some values of the first `count` variables.
decision decision_forget(decisions *store, decision a, size_t count);

static inline decision decision_not(decisions *store, decision a) {
  return decision_choose(store, a, DECIDED_FALSE, DECIDED_TRUE);
}

static inline decision decision_and(decisions *store, decision a, decision b) {
  return decision_choose(store, a, b, DECIDED_FALSE);
}

static inline decision decision_or(decisions *store, decision a, decision b) {
  return decision_choose(store, a, DECIDED_TRUE, b);
}

#endif

// Decision diagrams by the one operation if-then-else, with every result remembered.

#include "frontends/boxes/english/decision.h"

#include "base/intern.h"
#include "base/vec.h"

typedef struct branch {
  uint32_t variable;
  decision yes, no;
} branch;

struct decisions {
  task *task;
  span where;
  intern *distinct;      // numbers the branches
  VEC(branch) branches;  // by decision
  intern *questions;     // numbers the choices made so far
  VEC(decision) answers; // by question
  size_t depth;
};

static decision add_branch(decisions *store, branch wanted) {
  size_t id = intern_add(store->distinct, &wanted, sizeof wanted);
  if (id == store->branches.count)
    vec_push(store->task, &store->branches, wanted);
  return (decision)id;
}

decisions *decision_store(task *t) {
  decisions *store = NEW(t, decisions);
  *store = (decisions){.task = t, .distinct = intern_new(t), .questions = intern_new(t)};
  add_branch(store, (branch){UINT32_MAX, DECIDED_FALSE, DECIDED_FALSE});
  add_branch(store, (branch){UINT32_MAX, DECIDED_TRUE, DECIDED_TRUE});
  return store;
}

void decision_blame(decisions *store, span where) {
  store->where = where;
}

decision decision_variable(decisions *store, size_t variable) {
  return add_branch(store, (branch){(uint32_t)variable, DECIDED_TRUE, DECIDED_FALSE});
}

// Chooses on each side of the first variable that any of the three operands tests.
static decision split(decisions *store, const decision operands[3]) {
  branch sides[3], result = {.variable = UINT32_MAX};
  for (size_t i = 0; i < 3; i++) {
    sides[i] = store->branches.items[operands[i]];
    if (sides[i].variable < result.variable)
      result.variable = sides[i].variable;
  }
  for (size_t i = 0; i < 3; i++)
    if (sides[i].variable != result.variable)
      sides[i].yes = sides[i].no = operands[i];
  result.yes = decision_choose(store, sides[0].yes, sides[1].yes, sides[2].yes);
  result.no = decision_choose(store, sides[0].no, sides[1].no, sides[2].no);
  return result.yes == result.no ? result.yes : add_branch(store, result);
}

decision decision_choose(decisions *store, decision test, decision yes, decision no) {
  if (test == DECIDED_TRUE || yes == no)
    return yes;
  if (test == DECIDED_FALSE)
    return no;
  if (yes == DECIDED_TRUE && no == DECIDED_FALSE)
    return test;
  const decision operands[3] = {test, yes, no};
  size_t question = intern_add(store->questions, operands, sizeof operands);
  if (question < store->answers.count)
    return store->answers.items[question];
  vec_push(store->task, &store->answers, DECIDED_FALSE);
  task_poll(store->task);
  task_limit(store->task, LIMIT_EXPANSION, question, store->where);
  task_limit(store->task, LIMIT_NESTING, ++store->depth, store->where);
  decision answer = split(store, operands);
  store->depth--;
  store->answers.items[question] = answer;
  return answer;
}

decision decision_forget(decisions *store, decision a, size_t count) {
  branch top = store->branches.items[a];
  if (top.variable >= count)
    return a;
  task_poll(store->task);
  decision yes = decision_forget(store, top.yes, count);
  return decision_or(store, yes, decision_forget(store, top.no, count));
}

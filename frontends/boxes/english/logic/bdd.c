// Decision diagrams by the one operation if-then-else, with every result remembered.

#include "frontends/boxes/english/logic/bdd.h"

#include "base/intern.h"
#include "base/vec.h"

typedef struct branch {
  uint32_t variable;
  bdd yes, no;
} branch;

struct bdd_manager {
  task *task;
  const span *where;
  intern *distinct;     // numbers the branches
  VEC(branch) branches; // by decision
  intern *questions;    // numbers the choices made so far
  VEC(bdd) answers;     // by question
  size_t depth;
};

static bdd add_branch(bdd_manager *store, branch wanted) {
  size_t id = intern_add(store->distinct, &wanted, sizeof wanted);
  if (id == store->branches.count)
    vec_push(store->task, &store->branches, wanted);
  return (bdd)id;
}

bdd_manager *bdd_start(task *t, const span *where) {
  bdd_manager *store = NEW(t, bdd_manager);
  *store = (bdd_manager){t, where, .distinct = intern_new(t), .questions = intern_new(t)};
  add_branch(store, (branch){UINT32_MAX, BDD_FALSE, BDD_FALSE});
  add_branch(store, (branch){UINT32_MAX, BDD_TRUE, BDD_TRUE});
  return store;
}

bdd bdd_variable(bdd_manager *store, size_t variable) {
  return add_branch(store, (branch){(uint32_t)variable, BDD_TRUE, BDD_FALSE});
}

// Chooses on each side of the first variable that any of the three operands tests.
static bdd split(bdd_manager *store, const bdd operands[3]) {
  branch sides[3], result = {.variable = UINT32_MAX};
  for (size_t i = 0; i < 3; i++) {
    sides[i] = store->branches.items[operands[i]];
    if (sides[i].variable < result.variable)
      result.variable = sides[i].variable;
  }
  for (size_t i = 0; i < 3; i++)
    if (sides[i].variable != result.variable)
      sides[i].yes = sides[i].no = operands[i];
  result.yes = bdd_ite(store, sides[0].yes, sides[1].yes, sides[2].yes);
  result.no = bdd_ite(store, sides[0].no, sides[1].no, sides[2].no);
  return result.yes == result.no ? result.yes : add_branch(store, result);
}

bdd bdd_ite(bdd_manager *store, bdd test, bdd yes, bdd no) {
  if (test == BDD_TRUE || yes == no)
    return yes;
  if (test == BDD_FALSE)
    return no;
  if (yes == BDD_TRUE && no == BDD_FALSE)
    return test;
  const bdd operands[3] = {test, yes, no};
  size_t question = intern_add(store->questions, operands, sizeof operands);
  if (question < store->answers.count)
    return store->answers.items[question];
  vec_push(store->task, &store->answers, BDD_FALSE);
  task_poll(store->task);
  task_limit(store->task, LIMIT_EXPANSION, question, *store->where);
  task_limit(store->task, LIMIT_NESTING, ++store->depth, *store->where);
  bdd answer = split(store, operands);
  store->depth--;
  store->answers.items[question] = answer;
  return answer;
}

bdd bdd_exists(bdd_manager *store, bdd a, size_t count) {
  branch top = store->branches.items[a];
  if (top.variable >= count)
    return a;
  task_poll(store->task);
  bdd yes = bdd_exists(store, top.yes, count);
  return bdd_or(store, yes, bdd_exists(store, top.no, count));
}

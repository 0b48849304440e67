// Reduced ordered binary decision diagrams with complement edges, on a task's memory. Equal
// functions are equal handles. Running out of nodes (LIMIT_NODES), time or memory fails the
// manager's task, and leaves every diagram that is held as it was.
//
// Nodes are freed only by bdd_collect() and bdd_walk_next(). A diagram survives those if it is
// held.

#ifndef FRONTENDS_BDD_BDD_H
#define FRONTENDS_BDD_BDD_H

#include "base/number.h"
#include "ir/ir.h"

typedef struct bdd_manager bdd_manager;

typedef uint32_t bdd; // the lowest bit negates
enum { BDD_FALSE = 0, BDD_TRUE = 1 };

// A variable's level is its place in the order. The main variables have the positions 0, 1, 2, ...
// and slot 0. Further slots let a variable be put between them at any time.
typedef uint32_t bdd_level;

// Operations recurse once for each variable, so the stack bounds their number.
enum { BDD_VARIABLES_MOST = 16384, BDD_SLOT_BITS = 16 };

static inline bdd_level bdd_level_at(size_t position, size_t slot) {
  return (bdd_level)(position << BDD_SLOT_BITS | slot);
}

static inline size_t bdd_position(bdd_level level) {
  return level >> BDD_SLOT_BITS;
}

// Refuses more than BDD_VARIABLES_MOST variables.
void bdd_limit_variables(task *t, uint64_t count);

bdd_manager *bdd_manager_new(task *t, size_t positions) NEVER_NULL;

// A step is an operation on one tuple of nodes. Work past so many, counted from the manager's
// start, fails with FAULT_LIMIT. At first there is no such bound.
void bdd_allow_steps(bdd_manager *m, uint64_t steps);
uint64_t bdd_steps(const bdd_manager *m);

// Memory

// An array of diagrams, all false at first. Whatever is in it is held until `t` closes.
bdd *bdd_held(task *t, bdd_manager *m, size_t count) NEVER_NULL;

// Frees the nodes of all that is not held, if there may be enough of them to be worth it.
void bdd_collect(bdd_manager *m);

// Building

bdd bdd_of_level(bdd_manager *m, bdd_level level);
bdd bdd_and(bdd_manager *m, bdd one, bdd other);
bdd bdd_xor(bdd_manager *m, bdd one, bdd other);
bdd bdd_if(bdd_manager *m, bdd condition, bdd then, bdd otherwise);

static inline bdd bdd_not(bdd a) {
  return a ^ 1U;
}

static inline bdd bdd_or(bdd_manager *m, bdd a, bdd b) {
  return bdd_not(bdd_and(m, bdd_not(a), bdd_not(b)));
}

// Sorts diagrams so that those that start deepest come first, which is the cheap way to join them.
void bdd_sort(bdd_manager *m, bdd *items, size_t count);

// The conjunction. It reorders the items, and collects, so they must be held.
bdd bdd_all(bdd_manager *m, bdd *items, size_t count);

// The relational product: both hold for some values of the variables whose conjunction is
// `cube`.
bdd bdd_and_exists(bdd_manager *m, bdd one, bdd other, bdd cube);

static inline bdd bdd_exists(bdd_manager *m, bdd a, bdd cube) {
  return bdd_and_exists(m, a, BDD_TRUE, cube);
}

static inline bdd bdd_forall(bdd_manager *m, bdd a, bdd cube) {
  return bdd_not(bdd_exists(m, bdd_not(a), cube));
}

// A variable that stands for a function of the main variables, in a free slot of `position` unless
// the function has one already. bdd_expand() puts the functions back in place of all such names.
bdd bdd_name(bdd_manager *m, bdd meaning, size_t position);
bdd bdd_expand(bdd_manager *m, bdd a);

// Reading

bdd_level bdd_top(const bdd_manager *m, bdd a); // UINT32_MAX for a constant
bool bdd_is_literal(const bdd_manager *m, bdd a);
size_t bdd_deepest_position(bdd_manager *m, bdd a);

// The value where each main variable has the item of `values` at its position.
bool bdd_holds(const bdd_manager *m, bdd a, const bool *values);

// How many assignments satisfy `a`, of so many variables, among which are all that it has.
number bdd_count(task *t, bdd_manager *m, bdd a, size_t variables);

// The same function in the IR, with a gate for each node.
typedef ir_bool bdd_lowering(void *context, bdd_level level);
ir_bool bdd_lower(ir *g, bdd_manager *m, bdd a, bdd_lowering *variable, void *context);

// Goes through the satisfying assignments in lexicographic order, whatever the diagram's own.
typedef struct bdd_course {
  const bdd_level *levels; // the most significant first; among them are all that the diagram has
  size_t count;
  const bool *from; // the first assignment to consider, or NULL
  bool descending;
} bdd_course;

typedef struct bdd_walk bdd_walk;

bdd_walk *bdd_walk_new(task *t, bdd_manager *m, bdd a, bdd_course course) NEVER_NULL;
const bool *bdd_walk_next(bdd_walk *walk); // a value for each of the levels, or NULL at the end

#endif

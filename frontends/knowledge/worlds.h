// Sets of possible worlds, whichever way they are kept: in arrays (listed/) or as decision diagrams
// (symbolic/). A world is a case, as ir/ir.h defines it, that meets every `given`. Worlds are
// ordered as their cases are, so that both representations give the same examples.
//
// A result lives in the task given, and is good for as long as its universe is.

#ifndef FRONTENDS_KNOWLEDGE_WORLDS_H
#define FRONTENDS_KNOWLEDGE_WORLDS_H

#include "frontends/lang/program.h"
#include "ir/domain.h"

typedef struct representation representation;
typedef struct universe universe;
typedef struct stage stage; // frontends/knowledge/model.h

typedef struct world_set {
  universe *universe;
  const void *members; // the representation's own
} world_set;

// All the worlds of a puzzle. A representation's own state starts with this.
struct universe {
  const representation *how;
  task *task;
  const program *program;
  size_t width; // how many variables a world has
  world_set every;
};

typedef struct world_list {
  int64_t *values; // one world after another
  size_t count, width;
} world_list;

// Some worlds in classes by what they agree on, such as those that an agent cannot tell apart. It
// says nothing of other worlds.
typedef struct grouping grouping;

// What the worlds of one class have in common: their class in each of `parts`, and each term.
typedef struct likeness {
  const grouping *const *parts;
  size_t part_count;
  term_list terms;
  const stage *at; // where modal terms are judged
} likeness;

// Which worlds of a set to list.
typedef struct excerpt {
  size_t most;
  const int64_t *from; // a world, though perhaps not of the set; or NULL for no bound
  bool descending;
} excerpt;

// The agent cannot tell this world from the one before it in the chain.
typedef struct hop {
  size_t agent;
  const int64_t *world;
} hop;

typedef VEC(hop) chain;

// What a universe is made from.
typedef struct premises {
  const program *program;
  term_list givens;
  const term_list *sights; // for each agent
  term_list every_term;    // of the puzzle, each after its operands
  uint64_t effort;         // for the givens; as for `allow`
} premises;

// The functions below say what most of these do.
struct representation {
  const char *name; // as in --worlds
  universe *(*open)(task *t, const premises *from);

  // For the model: the worlds of a stage in which a condition holds, in the model's task.
  world_set (*truth)(const stage *at, const term *condition);

  // Whether any case meets the conditions, be it a world or not. None is modal.
  bool (*satisfiable)(task *t, universe *u, term_list conditions);

  // The first of the shortest chains from a world in which a TERM_COMMON is false to one in which
  // its operand is. It is empty if that is the world itself.
  chain (*chain_to_doubt)(task *t, const stage *at, const term *common, const int64_t *world);

  // The work done so far, in about the time that judging one listed world takes. Optionally, a
  // bound on that, past which work fails with FAULT_LIMIT.
  uint64_t (*effort)(const universe *u);
  void (*allow)(universe *u, uint64_t effort);

  world_set (*only)(task *t, universe *u, const int64_t *world);
  world_set (*select)(task *t, world_set among, world_set some, bool inside);
  bool (*has)(world_set set, const int64_t *world);
  number (*count)(task *t, world_set set);
  world_list (*list)(task *t, world_set set, excerpt wanted);
  const grouping *(*group)(task *t, world_set among, likeness same);
  number (*classes)(task *t, world_set among, const grouping *by);
  world_set (*spread)(task *t, world_set among, const grouping *by, world_set some);
  world_set (*settled)(task *t, world_set among, const grouping *by, const grouping *values);
};

extern const representation listed_worlds, symbolic_worlds;

// Sets

static inline world_set worlds_and(task *t, world_set a, world_set b) {
  return a.universe->how->select(t, a, b, true);
}

static inline world_set worlds_minus(task *t, world_set a, world_set b) {
  return a.universe->how->select(t, a, b, false);
}

// Any values will do, even outside the domains.
static inline bool worlds_has(world_set set, const int64_t *values) {
  return set.universe->how->has(set, values);
}

static inline number worlds_count(task *t, world_set set) {
  return set.universe->how->count(t, set);
}

static inline world_list worlds_list(task *t, world_set set, excerpt wanted) {
  return set.universe->how->list(t, set, wanted);
}

static inline const int64_t *world_at(world_list list, size_t index) {
  return list.values + index * list.width;
}

// NULL if the set is empty.
static inline const int64_t *worlds_first(task *t, world_set set) {
  const world_list first = worlds_list(t, set, (excerpt){.most = 1});
  return first.count ? first.values : NULL;
}

static inline uint64_t worlds_effort(const universe *u) {
  return u->how->effort(u);
}

// Classes. The grouping must cover the sets.

static inline const grouping *worlds_group(task *t, world_set among, likeness same) {
  return among.universe->how->group(t, among, same);
}

// How many classes have a world in the set.
static inline number worlds_classes(task *t, world_set among, const grouping *by) {
  return among.universe->how->classes(t, among, by);
}

// The worlds of `among` that share a class with one of `some`, or with the one world.
static inline world_set worlds_spread(task *t, world_set among, const grouping *by,
                                      world_set some) {
  return among.universe->how->spread(t, among, by, some);
}

static inline world_set worlds_like(task *t, world_set among, const grouping *by,
                                    const int64_t *world) {
  return worlds_spread(t, among, by, among.universe->how->only(t, among.universe, world));
}

// The worlds of those classes that `values`, which has no parts, does not split.
static inline world_set worlds_settled(task *t, world_set among, const grouping *by,
                                       const grouping *values) {
  return among.universe->how->settled(t, among, by, values);
}

// Counts

static inline bool count_equal(number a, number b) {
  return number_compare(a, b) == 0;
}

#endif

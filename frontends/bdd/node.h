// The inside of a manager: table.c keeps the nodes, apply.c builds with them and read.c reads them.

#ifndef FRONTENDS_BDD_NODE_H
#define FRONTENDS_BDD_NODE_H

#include "base/intern.h"
#include "base/vec.h"
#include "frontends/bdd/bdd.h"

// Node 0 is false, and lies below every level. No `low` is negated, which makes diagrams canonical.
typedef struct bdd_node {
  bdd_level level;
  bdd low, high;
  uint32_t next; // in its bucket or among the free nodes; 0 ends either
} bdd_node;

// What an operation gave. Its `third` is an operand or tells which operation; see apply.c.
typedef struct bdd_memo {
  bdd first, second;
  uint32_t third;
  bdd result;
} bdd_memo;

typedef struct bdd_hold {
  struct bdd_hold *previous, *next;
  size_t count;
  bdd items[];
} bdd_hold;

typedef VEC(bdd) bdd_list;

struct bdd_manager {
  task *task;
  bdd_node *nodes;
  uint32_t *buckets; // the unique table, with as many buckets as there is room for nodes
  uint32_t capacity; // a power of two
  uint32_t fresh;    // the nodes from here on have never been used
  uint32_t free, used, limit, collect_at;

  bdd_memo *memos; // the computed table, in which a newer result displaces an older
  uint32_t memo_mask;

  uint64_t steps, steps_allowed, steps_at_pause;
  bdd_hold *holds; // the head of a ring

  size_t positions;
  bdd_list *meanings; // for each position, those of its slots from 1 on
  intern *named;      // numbers each meaning with its place in `names`
  VEC(bdd_level) names;

  VEC(uint32_t) places; // read.c's own, for each node
};

static inline uint32_t bdd_hash(uint32_t a, uint32_t b, uint32_t c) {
  return (uint32_t)((((uint64_t)a << 32 | b) + c * 0xC2B2AE3D27D4EB4FU) * 0x9E3779B97F4A7C15U >>
                    32);
}

static inline bdd_level bdd_level_of(const bdd_manager *m, bdd a) {
  return m->nodes[a >> 1].level;
}

// What a diagram comes to when a variable, which is not below its top, is false and when it is
// true.
typedef struct bdd_branches {
  bdd low, high;
} bdd_branches;

static inline bdd_branches bdd_branches_at(const bdd_manager *m, bdd a, bdd_level level) {
  const bdd_node *node = &m->nodes[a >> 1];
  return node->level == level ? (bdd_branches){node->low ^ (a & 1), node->high ^ (a & 1)}
                              : (bdd_branches){a, a};
}

// The one diagram with these branches, both of which lie below the level. It may move the tables.
bdd bdd_decide(bdd_manager *m, bdd_level level, bdd low, bdd high);

// Looks at the clock and the bounds on steps.
void bdd_review(bdd_manager *m);

static inline void bdd_step(bdd_manager *m) {
  enum { STEPS_PER_REVIEW = 1 << 13 };
  if (++m->steps % STEPS_PER_REVIEW == 0)
    bdd_review(m);
}

_Noreturn void bdd_refuse(const bdd_manager *m);

#endif

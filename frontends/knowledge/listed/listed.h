// Listed worlds as their own files, and the unrolling of the lines, see them: a set is an array of
// bits, a world the number of its row, and a grouping a partition.

#ifndef FRONTENDS_KNOWLEDGE_LISTED_LISTED_H
#define FRONTENDS_KNOWLEDGE_LISTED_LISTED_H

#include "frontends/knowledge/listed/partition.h"
#include "frontends/knowledge/model.h"

typedef struct listed_universe {
  universe base;
  const world_rows *all;
  uint64_t effort;
} listed_universe;

static inline const world_rows *rows_of(const universe *u) {
  return ((const listed_universe *)u)->all;
}

static inline const set_word *listed_alive(const stage *at) {
  return at->alive.members;
}

static inline const set_word *listed_truth(const stage *at, const term *condition) {
  return stage_truth(at, condition).members;
}

static inline const partition *listed_view(const stage *at, team agents) {
  return partition_in(stage_view(at, agents));
}

// Counts a pass over the stage's worlds, whose result the model keeps, against effort and memory.
void listed_charge(const stage *at, size_t bits_per_world);

// For a TERM_COMMON, how often "everyone knows that" must be put before its operand to mean the
// same.
size_t listed_common_depth(const stage *at, const term *common);

// The members of the representation that have files of their own.
world_set listed_judge(const stage *at, const term *condition);
chain listed_chain(task *t, const stage *at, const term *common, const int64_t *world);

#endif

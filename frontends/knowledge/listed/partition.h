// Worlds grouped by what they agree on. What an agent can tell apart is such a partition.

#ifndef FRONTENDS_KNOWLEDGE_LISTED_PARTITION_H
#define FRONTENDS_KNOWLEDGE_LISTED_PARTITION_H

#include "frontends/knowledge/listed/plan.h"
#include "frontends/knowledge/listed/rows.h"

// A partition covers some set of worlds, and says nothing of the others.
typedef struct partition {
  const uint32_t *class_of; // for each world
  size_t classes;           // above every class's number; not every number need be used
} partition;

static inline const partition *partition_in(const grouping *by) {
  return (const partition *)by;
}

const partition *partition_by(task *t, const world_rows *all, const set_word *among,
                              likeness same) NEVER_NULL;

// Two worlds share a class if a chain of worlds from `among` joins them, each sharing a class in
// one of `parts` with the next.
const partition *partition_linking(task *t, const world_rows *all, const set_word *among,
                                   const partition *const *parts, size_t count) NEVER_NULL;

// The set of the classes that have a world in `among`.
set_word *partition_met(task *t, const world_rows *all, const set_word *among,
                        const partition *p) NEVER_NULL;

// The classes that have two worlds in `among` which `other` tells apart. If that is NULL, any two.
set_word *partition_split(task *t, const world_rows *all, const set_word *among, const partition *p,
                          const partition *other) NEVER_NULL;

// The worlds of `among` whose class is not one of `classes`.
set_word *partition_outside(task *t, const world_rows *all, const set_word *among,
                            const partition *p, const set_word *classes) NEVER_NULL;

// The worlds of `among`, class by class: those of class c are worlds[starts[c]] up to
// worlds[starts[c + 1]], ascending.
typedef struct roster {
  const uint32_t *worlds, *starts;
} roster;

roster partition_roster(task *t, const world_rows *all, const set_word *among, const partition *p);

#endif

// Where the unknowns stand in a diagram. Each is the place of its value in its domain, in binary.

#ifndef FRONTENDS_KNOWLEDGE_SYMBOLIC_LAYOUT_H
#define FRONTENDS_KNOWLEDGE_SYMBOLIC_LAYOUT_H

#include "frontends/bdd/bdd.h"
#include "frontends/knowledge/worlds.h"

typedef struct layout {
  size_t bits;             // of a whole world
  const bdd_level *levels; // of those: variable by variable, each from its most significant bit
  const size_t *starts;    // for each variable and one more, where its bits start among them
} layout;

layout layout_find(task *t, const premises *from);

static inline size_t layout_width(const layout *l, size_t index) {
  return l->starts[index + 1] - l->starts[index];
}

// Of the variable's bit that is worth 2^power.
static inline bdd_level layout_level(const layout *l, size_t index, size_t power) {
  return l->levels[l->starts[index + 1] - 1 - power];
}

#endif

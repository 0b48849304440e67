// The things that a statement can speak of. Boxes are made of statements, statements of words and
// words of letters; the gems, the key, the player and the puzzle stand alone.

#ifndef FRONTENDS_BOXES_ENGLISH_SEMANTICS_UNIVERSE_H
#define FRONTENDS_BOXES_ENGLISH_SEMANTICS_UNIVERSE_H

#include "frontends/boxes/english/syntax/form.h"

typedef const struct thing_node *thing;
typedef VEC(thing) thing_list;

struct thing_node {
  uint32_t sort;
  size_t box;
  size_t position; // among its holder's parts, or for a box in the row
  size_t index;    // among all of its sort
  thing holder;
  thing_list parts;
  const char *text; // in lower case: a box's name, or a statement's words with spaces between
};

typedef struct universe {
  thing_list by_sort[SORT_COUNT];
  thing rule; // stands for the speaker of a rule: a statement that is on none of the boxes
} universe;

universe *universe_build(task *t, const english_puzzle *puzzle) NEVER_NULL;

// Everything of the one sort, in reading order.
thing_list universe_things(const universe *w, uint32_t sort);

static inline bool thing_is_rule(thing x) {
  return x->box == SIZE_MAX;
}

// Whether `part` is `whole` or lies somewhere inside it.
bool thing_within(thing part, thing whole);

// Whether the word is the first of those in `phrase`, and the rest follow it.
bool thing_spells(thing word, const char *phrase);

#endif

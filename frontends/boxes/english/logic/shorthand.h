// Writes a proposition as a person would in the puzzle language, by its short ways to say things.

#ifndef FRONTENDS_BOXES_ENGLISH_LOGIC_SHORTHAND_H
#define FRONTENDS_BOXES_ENGLISH_LOGIC_SHORTHAND_H

#include "frontends/boxes/english/logic/prop.h"

typedef struct shorthands shorthands;

typedef struct shorthand {
  const char *text; // NULL if there is none
  bool compares;    // so it needs brackets inside a sum or another comparison
  bool places_gems; // it says no more than where the gems are or are not
  bool counts_boxes;
} shorthand;

shorthands *shorthand_start(props *p) NEVER_NULL;

// A proposition of the shape PROP_FACT, or its negation: "blue.isEmpty", "!white.isMixed".
const char *shorthand_fact(const shorthands *known, prop fact, bool negated) NEVER_NULL;

// One property or count that means the same as `a`, or as its negation.
shorthand shorthand_find(shorthands *known, prop a, bool negated);

// The property that counts exactly these items, such as "context.trueBoxCount", or NULL.
const char *shorthand_sum(shorthands *known, prop_list items);

const char *shorthand_order(order comparison) NEVER_NULL;

// The text means the same in JEXL's order of operators as in the usual one.
const char *english_formula(task *t, shorthands *known, prop a) NEVER_NULL;

#endif

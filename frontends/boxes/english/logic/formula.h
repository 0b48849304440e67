// Writes a proposition as a person would write it in the puzzle language.

#ifndef FRONTENDS_BOXES_ENGLISH_LOGIC_FORMULA_H
#define FRONTENDS_BOXES_ENGLISH_LOGIC_FORMULA_H

#include "frontends/boxes/english/logic/shorthand.h"

// The text means the same in JEXL's order of operators as in the usual one.
const char *english_formula(task *t, shorthands *known, prop a) NEVER_NULL;

#endif

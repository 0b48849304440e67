// Which of a well-posed puzzle's clues it needs.

#ifndef ENGINE_CLUES_H
#define ENGINE_CLUES_H

#include "engine/puzzle.h"

// Some clues are enough if with them alone the answer, and any optimum, is still the only one.
typedef struct clue_review {
  const char *label;
  bool redundant; // all the others are enough
  bool kept;      // it is in a set that is enough, and from which none can go
} clue_review;

typedef VEC(clue_review) clue_reviews;

// In the puzzle's order. The puzzle must have exactly one answer.
clue_reviews clues_review(task *t, const puzzle *p);

#endif

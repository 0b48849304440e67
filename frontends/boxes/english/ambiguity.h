// Decides whether it matters that some statements have more than one meaning.

#ifndef FRONTENDS_BOXES_ENGLISH_AMBIGUITY_H
#define FRONTENDS_BOXES_ENGLISH_AMBIGUITY_H

#include "frontends/boxes/english/reader.h"

typedef enum stakes {
  STAKES_NONE,   // the cases are the same
  STAKES_CASES,  // they differ, but lead to the same answer
  STAKES_ANSWER, // or so many meanings combine that it was not worked out
} stakes;

// The most that changes if the statement takes its candidate `other` rather than its first,
// whichever meanings the rest take. The Parlor's rules are taken to hold.
stakes english_stakes(reader *r, size_t statement, size_t other);

#endif

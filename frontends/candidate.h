// Reads a candidate answer as it is typed after --why: "x=4,y=12", "month=May row=[2,4,1,3]".
// What the names and values mean is for each explainer to say.

#ifndef FRONTENDS_CANDIDATE_H
#define FRONTENDS_CANDIDATE_H

#include "base/vec.h"

typedef struct candidate_value {
  span where;       // with its quotes or brackets
  const char *text; // without its quotes; NULL for a list
  VEC(struct candidate_value) items;
} candidate_value;

typedef struct candidate_part {
  span name;
  candidate_value value;
} candidate_part;

typedef VEC(candidate_part) candidate_parts;

// Gives at least one part. Any other text is bad input.
candidate_parts candidate_read(task *t, const char *text);

#endif

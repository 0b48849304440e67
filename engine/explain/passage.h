// A step in words.

#ifndef ENGINE_EXPLAIN_PASSAGE_H
#define ENGINE_EXPLAIN_PASSAGE_H

#include "engine/explain/steps.h"

typedef struct told_case told_case;
typedef VEC(told_case) case_list;

struct told_case {
  fact assumes;
  const char *text;
  case_list cases; // into which it splits again
};

// Read `text`, then the cases, then `then`, which is "" if there are none.
typedef struct passage {
  const char *text, *then;
  case_list cases;
} passage;

passage passage_of(const model *m, const step *s);

#endif

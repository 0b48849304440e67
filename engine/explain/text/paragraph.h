// A step in words.

#ifndef ENGINE_EXPLAIN_TEXT_PARAGRAPH_H
#define ENGINE_EXPLAIN_TEXT_PARAGRAPH_H

#include "engine/explain/reason/steps.h"

typedef struct told_case told_case;
typedef VEC(told_case) case_list;

struct told_case {
  fact assumes;
  const char *text;
  case_list cases; // into which it splits again
};

// Read `text`, then the cases, then `then`, which is "" if there are none.
typedef struct paragraph {
  const char *text, *then;
  case_list cases;
} paragraph;

paragraph paragraph_of(const model *m, const step *s);

#endif

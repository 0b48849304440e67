// A step in words.

#ifndef ENGINE_EXPLAIN_TEXT_PARAGRAPH_H
#define ENGINE_EXPLAIN_TEXT_PARAGRAPH_H

#include "engine/explain/reason/steps.h"
#include "engine/explain/text/row.h"

typedef struct told_case told_case;

typedef struct case_list {
  told_case *items;
  size_t count, capacity;
  table table; // the same cases, if they make one
} case_list;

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

// One for each step. A long argument is told more tersely than a short one.
const paragraph *paragraphs_of(const model *m, step_list steps) NEVER_NULL;

// The number of words in them.
size_t paragraphs_length(const model *m, step_list steps);

#endif

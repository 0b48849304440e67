// Works a puzzle with several answers to one of them, by making choices where they are free.

#ifndef ENGINE_EXPLAIN_WORKED_H
#define ENGINE_EXPLAIN_WORKED_H

#include "engine/explain/reason/argument.h"
#include "engine/explain/solutions.h"

typedef struct worked_answer {
  const int64_t *values; // the case that is reached
  proposition claim;
  argument argument;
} worked_answer;

// The shortest that it finds. The atoms of `known` have been ruled out already.
worked_answer worked_find(const model *m, core_finder *finder, const solution_set *all,
                          int_list known);

#endif

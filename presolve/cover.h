// Exact cover with multiplicities: a problem made of counts, such as "one queen in each row" or
// "two of these digits are right", and the search that suits it.

#ifndef PRESOLVE_COVER_H
#define PRESOLVE_COVER_H

#include "ir/csp.h"

// An option is chosen or not. A literal is an option's number times two, plus one for "not".
typedef VEC(uint32_t) cover_literals;

// So many of the literals hold. One that is listed twice counts twice.
typedef struct cover_item {
  cover_literals literals;
  int64_t least, most;
} cover_item;

typedef struct cover_value {
  size_t variable;
  int64_t value;
} cover_value;

// The values that a chosen option gives to variables. A variable that gets none is 0.
typedef VEC(cover_value) cover_option;

typedef struct cover {
  ir *graph;
  VEC(cover_option) options;
  VEC(cover_item) items;
  ir_bool_list others; // conditions that are no counts, and can only be tested at the end
} cover;

// A cover whose solutions are the problem's cases, one for one; or NULL if it is not of that shape.
const cover *cover_of(task *t, ir *g, const csp *puzzle);

typedef struct cover_search cover_search;

cover_search *cover_search_new(task *t, const cover *problem) NEVER_NULL;

typedef enum cover_result { COVER_FOUND, COVER_EXHAUSTED, COVER_PAUSED } cover_result;

// Goes on to the next case, and writes a value for each variable; or pauses once `*steps`, to which
// it adds, has reached `budget`.
cover_result cover_next(cover_search *s, uint64_t *steps, uint64_t budget, int64_t *values);

#endif

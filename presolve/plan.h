// What the search does at each digit, worked out once for a fixed order.
//
// A form of k terms has k + 1 partial sums in a row, one for each number of its digits known. A
// level writes one partial sum from the one before it. Likewise it runs only the instructions that
// its digit bears on, and into registers of its own. So backtracking has nothing to undo.

#ifndef PRESOLVE_PLAN_H
#define PRESOLVE_PLAN_H

#include "presolve/network.h"

// after->value is after[-1].value plus the coefficient times the level's digit.
typedef struct advance {
  partial_sum *after;
  int64_t coefficient;
} advance;

// Open terms whose digits are all in one group, and so cannot all take the extreme values.
typedef struct distinct_terms {
  size_t group;
  uint64_t values;     // that any of them may take
  VEC(int64_t) gains;  // the positive coefficients, greatest first
  VEC(int64_t) losses; // the sizes of the negative ones, likewise
} distinct_terms;

// A linear constraint at one level. The partial sum's bounds leave out the distinct terms.
typedef struct equation {
  advance step;
  int64_t modulus; // 1 if it says nothing
  distinct_terms rest;
} equation;

// Any other constraint at one level.
typedef struct check {
  const constraint *constraint;
  size_t index; // of the constraint
  VEC(advance) steps;
  const partial_sum **forms;
  instruction_list program;
  size_t cost;     // of running it, in the search's steps
  int64_t modulus; // of a polynomial; 1 if it says nothing, and 0 if no digit is open
  bool last;       // no digit is open
} check;

typedef struct level {
  const digit *digit;
  size_t index; // of the digit
  VEC(equation) equations;
  VEC(check) checks;
  size_t equations_ended;
  const struct level *twin; // an earlier level, whose value this one must exceed; or NULL
} level;

typedef struct plan {
  const network *network;
  level *levels;
  size_t depth;
  size_t *level_of;    // each digit
  partial_sum ***sums; // by constraint and form: the row
  VEC(check) openings; // of the constraints that have checks or no digit, before any digit is known
  size_t register_count;
  uint64_t symmetry; // how many cases each that is found stands for
  size_t twins_end;  // no level from this one on has a twin
} plan;

// With `break_symmetry`, digits that can be swapped are tried in ascending order only.
plan *plan_levels(task *t, const network *n, const size_t *order, bool break_symmetry) NEVER_NULL;

// The form's partial sum before a level's digit is known.
partial_sum *plan_sum(const plan *p, size_t constraint, size_t form_index, size_t at) NEVER_NULL;

#endif

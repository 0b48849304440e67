// An argument's moves, put in the order and the groups in which a teacher would give them.

#ifndef ENGINE_EXPLAIN_REASON_STEPS_H
#define ENGINE_EXPLAIN_REASON_STEPS_H

#include "engine/explain/reason/argument.h"
#include "engine/explain/reason/core_finder.h"

// Under its constraints alone, if the atoms of `uses` are false then so are those of `gives`, or
// else, if it is absurd, there is a contradiction. That is not so of a step of choices.
typedef struct step {
  VEC(move) moves;
  int_list constraints, uses, gives; // all ascending
  bool absurd;
} step;

typedef VEC(step) step_list;

step_list steps_of(const model *m, const argument *whole);

// Has PicoSAT confirm each step from what it cites, as far as it can do so quickly. A step that
// does not follow is FAULT_INTERNAL.
void steps_confirm(const model *m, core_finder *finder, step_list steps);

// The constraints of some moves that are worth naming: in arithmetic, not those that only exclude.
int_list steps_topics(const model *m, const move *moves, size_t count);

// Whether the move is a split of which no case is argued.
bool move_is_search(const move *made);

// Whether the move is a choice, and so follows from nothing.
bool move_is_choice(const move *made);

// Whether the move only reads off what a constraint says of one variable.
bool move_is_given(const move *made);

int int_order(const void *a, const void *b); // for qsort()

// Puts a list in order and drops what repeats.
void int_list_sort(int_list *list);

#endif

// An argument is what is left of a trail's log when everything that the conclusion does not need is
// gone: a row of moves, each with the least that it must be told.

#ifndef ENGINE_EXPLAIN_REASON_ARGUMENT_H
#define ENGINE_EXPLAIN_REASON_ARGUMENT_H

#include "engine/explain/reason/trail.h"

// What it costs a reader to follow a move.
enum { DEFAULT_COST = 1, SETTLING_COST = 2, NARROWING_COST = 4, CASE_COST = 2 };
enum { CHOICE_COST = 4, SEARCH_COST = 200 };

typedef VEC(exclusion) exclusion_list;
typedef VEC(const struct branch *) branch_list;

// If the atoms of `uses` are false and so are the excluded ones, then those of `gives` are false.
typedef struct move {
  technique technique;
  const rule *rule;      // NULL from BY_DEFAULT on
  const rule *different; // for BY_DIFFERENCE
  bool absurd;           // it gives a contradiction instead
  bool again;            // its rule is a combination that an earlier move has made
  int_list uses, gives;  // ascending
  exclusion_list exclusions;
  int variable; // from BY_DEFAULT on
  branch_list cases;
} move;

typedef struct argument {
  VEC(move) moves;
  int_list uses; // atoms that were ruled out before it began
  int cost;      // about how many phrases it takes to tell
} argument;

// One case of a split, and how it fails.
typedef struct branch {
  int atom;
  argument why;
  const bool
      *searched; // if there are no moves: the constraints that, on the solver's word, refute it
} branch;

// Takes back all but the first `keep` entries of the log, and gives those that are needed to rule
// out the atoms of `goal`, or else to reach the contradiction that the log ends in.
argument argument_extract(trail *tr, size_t keep, int_list goal);

// Calls `visit` with each atom that must be ruled out before the move can be made.
void move_visit_needs(const model *m, const move *made, void (*visit)(void *context, int atom),
                      void *context);

// Whether it says something of the variable.
bool move_gives(const model *m, const move *made, int variable);

// Whether it does more than narrow variables down: it fixes one, has cases, or is absurd.
bool move_settles(const model *m, const move *made);

// Sets the flag of each constraint that the move or its cases rest on.
void move_mark_constraints(const model *m, const move *made, bool *marks);

#endif

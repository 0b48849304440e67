// An argument is what is left of a trail's log when everything that the conclusion does not need is
// gone: a row of moves, each with the least that it must be told.

#ifndef ENGINE_EXPLAIN_REASON_ARGUMENT_H
#define ENGINE_EXPLAIN_REASON_ARGUMENT_H

#include "engine/explain/reason/trail.h"

// What it costs a reader to follow an argument, in words.
enum {
  CASE_COST = 4,
  SPLIT_COST = 5,
  NARROWING_COST = 8,
  FAILURE_COST = 8,
  CHOICE_COST = 40, // more than its words, since a reader would rather deduce
  SEARCH_COST = 1000,
};

typedef VEC(exclusion) exclusion_list;
typedef VEC(const struct branch *) branch_list;

// If the atoms of `uses` are false and so are the excluded ones, then those of `gives` are false.
typedef struct move {
  technique technique;
  const rule *rule;      // NULL from BY_DEFAULT on
  const rule *different; // for BY_DIFFERENCE
  bool absurd;           // it gives a contradiction instead
  bool again;            // its rule is a combination that its step has made already
  bool brief;            // it is inside a case, whose step has given the groundwork
  bool banned_before;    // its step has said why its forbidden values are so
  bool crowded;          // it excludes every digit that is taken, and few are free
  int_list uses, gives;  // ascending
  exclusion_list exclusions;
  int variable; // from BY_DEFAULT on
  branch_list cases;
} move;

typedef struct argument {
  VEC(move) moves;
  int_list uses; // atoms that were ruled out before it began
  int cost;      // about how many words it takes to tell
} argument;

// One case of a split, and how it fails.
typedef struct branch {
  int atom;
  argument why;
  bool direct; // single rules refute it, with no search for cases or bounds
  const bool
      *searched; // if there are no moves: the constraints that, on the solver's word, refute it
} branch;

// Atoms outside `possible` must be false wherever the constraints and the premises hold.
typedef struct proposition {
  const bool *constraints; // that may be used; NULL for all
  int_list denied;         // atoms that are supposed false, though not all of one variable
  int_list choices;        // atoms that are then chosen in turn, each after what follows so far
  const bool *possible;    // NULL if nothing is: the argument is to end in a contradiction
  int_list goal;           // otherwise, the atoms that it is to rule out
  uint64_t effort;         // that may go into it; 0 for BUDGET_ARGUMENT

  // Optional. How many words an argument for it really takes. It keeps its memory in the model's
  // task.
  size_t (*length)(const model *m, const argument *whole, const struct proposition *claim);
} proposition;

// Whether the goal is reached. A contradiction is for the caller to notice.
bool proposition_is_proved(const proposition *claim, const trail *tr);

// Takes back all but the first `keep` entries of the log, and gives those that are needed to rule
// out the atoms of `goal`, or else to reach the contradiction that the log ends in.
argument argument_extract(trail *tr, size_t keep, int_list goal);

// Calls `visit` with each atom that must be ruled out before the move can be made.
void move_visit_needs(const model *m, const move *made, void (*visit)(void *context, int atom),
                      void *context);

// About how many words it takes to say that some atoms of one variable, which ascend, are false.
int atoms_cost(const model *m, const int *atoms, size_t count);

// Whether it says something of the variable.
bool move_gives(const model *m, const move *made, int variable);

// Whether it does more than narrow variables down: it fixes one, has cases, or is absurd.
bool move_settles(const model *m, const move *made);

// Sets the flag of each constraint that the move or its cases rest on.
void move_mark_constraints(const model *m, const move *made, bool *marks);

#endif

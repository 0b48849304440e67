// The state of an argument: which atoms are ruled out so far, and a log of why, which can be taken
// back entry by entry.

#ifndef ENGINE_EXPLAIN_BOARD_H
#define ENGINE_EXPLAIN_BOARD_H

#include "engine/explain/model.h"

// The ways of ruling atoms out.
typedef enum technique {
  BY_BOUNDS,     // a rule's sides would be too large or too small
  BY_DIVISION,   // one side of an equation would be a multiple of something, and the other not
  BY_TRIAL,      // trying the few values left in a rule
  BY_DIFFERENCE, // the same, minding which variables must differ
  BY_COUNTING,   // a value has only one place, or there are too few values to go round
  BY_EXCLUSION,  // the value is taken or forbidden: too plain to be worth a step
  BY_DEFAULT,    // exclusions leave a variable one value, or none
  BY_SUPPOSING,  // the start of a case
  BY_CASES,      // each value leads to a contradiction
} technique;

// Why an atom is excluded: a rule forbids it outright, or because `holder`, an atom, is true.
typedef struct exclusion {
  int atom;
  const rule *rule; // NULL if it was ruled out in another way
  int holder;       // or -1
} exclusion;

typedef struct entry {
  technique technique;
  const rule *rule;
  int variable;               // for BY_DEFAULT and those after it
  const struct branch *cases; // BY_CASES: one for each atom that it ruled out, in order
  bool absurd;                // it is a contradiction
  size_t start;               // where its atoms begin in the trail
} entry;

// The atoms that a variable has left: how many, and the least and greatest.
typedef struct extent {
  int count, first, last;
} extent;

typedef struct board {
  task *task;
  const model *model;
  const bool *allowed; // the constraints that may be used; NULL for all
  bool *out;
  extent *left;
  exclusion *excluded; // for each atom
  int_list trail;
  VEC(entry) log;
  int depth;    // of cases
  bool narrows; // propagation also makes the moves that settle nothing; see narrow.h

  uint64_t effort, budget; // work done and work allowed, in units that repeat exactly
  double deadline;         // past it, the budget counts as spent; 0 for none

  struct inference *inference; // working memory for infer.c and for propagate.c
  struct agenda *agenda;
} board;

board *board_new(task *t, const model *m) NEVER_NULL;

bool board_allows(const board *b, const rule *r);
bool board_is_spent(board *b);

static inline bool board_is_fixed(const board *b, int variable) {
  return b->left[variable].count == 1;
}

// How much is still open, as eight times the number of bits. What is not asked counts for less.
int board_uncertainty(const board *b);

// Changes that bypass the log, for trying something out. The caller takes them back.
void board_remove(board *b, int atom);
void board_restore(board *b, int atom);

// Starts an entry; rules an atom out as part of the latest one; takes back all entries but `count`.
void board_begin(board *b, entry e);
void board_rule_out(board *b, int atom);
void board_undo(board *b, size_t count);

// Logs that the atom is true, for the sake of argument.
void board_suppose(board *b, int atom);

#endif

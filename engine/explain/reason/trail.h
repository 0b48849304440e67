// The state of an argument: which atoms are ruled out so far, and a log of why, which can be taken
// back entry by entry.

#ifndef ENGINE_EXPLAIN_REASON_TRAIL_H
#define ENGINE_EXPLAIN_REASON_TRAIL_H

#include "engine/explain/reason/model.h"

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
  BY_CHOOSING,   // one of the values that solutions have is taken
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
typedef struct domain {
  int count, first, last;
  uint64_t key; // the keys of the atoms that are out, combined
} domain;

typedef struct trail {
  task *task;
  const model *model;
  const bool *allowed; // the constraints that may be used; NULL for all
  const bool *shelved; // the rules that cases do without; NULL for none
  bool *out;
  domain *left;
  exclusion *excluded; // for each atom
  int_list removed;
  VEC(entry) log;
  int depth;    // of cases
  bool sparing; // outside a case, propagation leaves to the planner what is not seen at a glance
  bool narrows; // propagation also makes the moves that settle nothing; see narrow.h

  uint64_t effort, budget; // work done and work allowed, in units that repeat exactly
  double deadline;         // past it, the budget counts as spent; 0 for none

  struct inference *inference; // working memory for infer.c, propagate.c and plan.c
  struct agenda *agenda;
  struct planner *planner;
} trail;

trail *trail_new(task *t, const model *m) NEVER_NULL;

// The same state and log in other memory, with no budget.
trail *trail_copy(task *t, const trail *from) NEVER_NULL;

bool trail_allows(const trail *tr, const rule *r);
bool trail_is_spent(trail *tr);

static inline bool trail_is_fixed(const trail *tr, int variable) {
  return tr->left[variable].count == 1;
}

// How many of the rule's variables are not fixed.
static inline int trail_count_open(const trail *tr, const rule *r) {
  int open = 0;
  for (int i = 0; i < r->arity; i++)
    open += !trail_is_fixed(tr, r->scope[i]);
  return open;
}

// How much is still open, as eight times the number of bits. What is not asked counts for less.
int trail_uncertainty(const trail *tr);

// Changes that bypass the log, for trying something out. The caller takes them back.
void trail_remove(trail *tr, int atom);
void trail_restore(trail *tr, int atom);

// Starts an entry; rules an atom out as part of the latest one; takes back all entries but `count`.
void trail_begin(trail *tr, entry e);
void trail_rule_out(trail *tr, int atom);
void trail_undo(trail *tr, size_t count);

// Logs that the atom is true, for the sake of argument.
void trail_suppose(trail *tr, int atom);

#endif

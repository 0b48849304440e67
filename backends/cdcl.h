// The parts of a clause-learning solver, for a search that PicoSAT has no calls for: one that keeps
// its first decisions from one model to the next. Those are the levels up to the floor, and no
// backjump or restart goes below it.

#ifndef BACKENDS_CDCL_H
#define BACKENDS_CDCL_H

#include "backends/heap.h"
#include "cnf/cnf.h"

#include <stdlib.h>

// Twice the variable, plus 1 if it is negative. Variable 0 is true.
typedef uint32_t cdcl_literal;
enum { CDCL_FALSE = 1 };

enum { CDCL_TICKS_PER_STEP = 8 }; // of base/budget.h

static inline cdcl_literal cdcl_literal_of(int literal) {
  return 2 * (cdcl_literal)abs(literal) + (literal < 0);
}

typedef struct cdcl_clause {
  uint32_t size;
  uint32_t glue : 31; // 0 if it is not learnt, and so is never dropped
  uint32_t used : 1;  // in a conflict, since clauses were last dropped
  uint32_t resume;    // where the last search for a literal to watch ended
  cdcl_literal literals[];
} cdcl_clause;

typedef struct watch {
  cdcl_literal blocker; // if it is true, so is the clause
  uint32_t clause : 31;
  uint32_t binary : 1;
} watch;

typedef VEC(watch) watch_list;

typedef struct cdcl {
  task *task;
  uint32_t variables;  // with variable 0
  VEC(uint32_t) store; // a clause is known by its place here, which is never 0
  size_t first_learnt;
  watch_list *watches; // of each literal

  signed char *values; // of each literal: 1, -1 or 0
  bool *phases;        // of each variable: its latest value
  uint32_t *levels, *reasons;
  cdcl_literal *trail;
  uint32_t assigned, propagated;
  uint32_t *level_starts; // on the trail, from level 1
  uint32_t level, floor;

  heap activity;
  double bump;
  unsigned char *marks; // of each variable, while a conflict is analysed
  uint64_t *level_stamps;
  VEC(uint32_t) marked;
  VEC(cdcl_literal) clause; // the one being made
  uint64_t conflicts, ticks;
  uint64_t restarts, last_restart, reductions, last_reduction; // how many, and at which conflict

  void (*dropped)(void *context, const cdcl_clause *clause); // optional: hears of each
  void *context;
} cdcl;

static inline cdcl_clause *cdcl_clause_at(const cdcl *s, size_t place) {
  return (cdcl_clause *)(s->store.items + place);
}

static inline cdcl_literal cdcl_decision_at(const cdcl *s, uint32_t level) {
  return s->trail[s->level_starts[level]];
}

// Clauses and propagation: backends/cdcl.c

cdcl *cdcl_new(task *t, int variable_count) NEVER_NULL;

// Adds the formula's clauses, which are never dropped. Returns false if one of them is false.
bool cdcl_load(cdcl *s, const cnf *formula);

// Makes it `s->clause`.
void cdcl_stage(cdcl *s, lit_span clause);

// Stores `s->clause`, and sets its one open literal if the rest are false. Returns false if all
// are, having backtracked to the level at which they became so.
bool cdcl_add(cdcl *s, uint32_t glue);

void cdcl_decide(cdcl *s, cdcl_literal literal);
uint32_t cdcl_propagate(cdcl *s); // a clause that is false, or 0
void cdcl_backtrack(cdcl *s, uint32_t level);

// Goes back to the level, decides the opposite there, and makes it the floor.
void cdcl_flip(cdcl *s, uint32_t level);

// Writes the value of each variable, from 1, once all have one.
void cdcl_read_model(const cdcl *s, bool *model);

// Drops about half of the learnt clauses.
void cdcl_reduce(cdcl *s);

// Learning: backends/cdcl_learn.c

// From a conflict above the floor: learns a clause, backjumps, and sets the literal it implies.
void cdcl_learn(cdcl *s, uint32_t conflict);

// Restarts and drops clauses if either is due, and then gives the most active open variable, in its
// latest phase. There must be one.
cdcl_literal cdcl_next_decision(cdcl *s);

#endif

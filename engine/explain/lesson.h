// Everything that an explanation has to say, worked out before any of it is written.

#ifndef ENGINE_EXPLAIN_LESSON_H
#define ENGINE_EXPLAIN_LESSON_H

#include "engine/explain/hints.h"
#include "engine/explain/passage.h"

// A candidate, taken through the constraints in their order.
typedef struct trial {
  fact_list candidate;
  int fails;             // the first that it cannot meet together with those before; -1 for none
  const int64_t *values; // for --cases the candidate; for --why a case that it is part of, or NULL
  const char *text;
} trial;

typedef struct lesson {
  const puzzle *puzzle;
  const model *model;
  referee *judge;
  findings found;

  step_list steps;
  const passage *passages; // one for each step

  int_list conflict; // with no solution
  bool minimal;      // none of those can be left out
  fact_list forced;  // otherwise: the values that the solutions have, where some are missing
  bool exact;        // no more than that is forced
  bool settled;      // each variable that is asked about has just one
  hints hints;       // with several answers

  const trial *why;
  VEC(trial) candidates;
} lesson;

// A lesson with nothing in it yet. It lives in `t`.
lesson *lesson_new(task *t, const puzzle *p) NEVER_NULL;

// Argues for the verdict of a search that has found no answer, one, or two of several.
void lesson_argue(lesson *l, findings found);

// Argues that the constraints cannot all hold while the atoms are false, from as few as it can.
// `constraints` may be NULL, for all.
void lesson_refute(lesson *l, const bool *constraints, int_list denied);

void lesson_narrate(lesson *l);

// why.c: follows one candidate, or all of them.
void lesson_follow(lesson *l, const char *candidate);
void lesson_list_candidates(lesson *l);

// lesson_page.c and lesson_json.c
void lesson_write_page(const lesson *l, const report *out);
void lesson_write_json(const lesson *l, const report *out);

#endif

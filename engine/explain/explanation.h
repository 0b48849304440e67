// Everything that an explanation has to say, worked out before any of it is written.

#ifndef ENGINE_EXPLAIN_EXPLANATION_H
#define ENGINE_EXPLAIN_EXPLANATION_H

#include "engine/explain/hints.h"
#include "engine/explain/text/paragraph.h"

// A candidate, taken through the constraints in their order.
typedef struct candidate_check {
  fact_list candidate;
  int fails;             // the first that it cannot meet together with those before; -1 for none
  const int64_t *values; // for --cases the candidate; for --why a case that it is part of, or NULL
  const char *text;
} candidate_check;

typedef struct passage {
  step_list steps;
  const paragraph *paragraphs; // one for each step
} passage;

typedef struct explanation {
  const puzzle *puzzle;
  const model *model;
  core_finder *finder;
  findings found;
  uint64_t effort; // for one quick try at the argument; 0 to seek the shortest

  passage main;

  int_list conflict; // with no solution
  bool minimal;      // none of those can be left out
  fact_list forced;  // otherwise: the values that the solutions have, where some are missing
  bool exact;        // no more than that is forced
  bool settled;      // each variable that is asked about has just one

  // With several answers
  solution_set all;
  findings answers;       // all of them if they are few, and else none
  passage worked;         // from the end of `main` to one of them
  const int64_t *reached; // which is this; NULL if there is no such passage
  hints hints;

  const candidate_check *why;
  VEC(candidate_check) candidates;
} explanation;

// An explanation with nothing in it yet. It lives in `t`.
explanation *explanation_new(task *t, const puzzle *p) NEVER_NULL;

// Argues for the verdict of a search that has found no answer, one, or two of several.
void explanation_argue(explanation *e, findings found);

// Argues that the constraints cannot all hold while the atoms are false, from as few as it can.
// `constraints` may be NULL, for all.
void explanation_refute(explanation *e, const bool *constraints, int_list denied);

// After that, with several answers: works to one of them, lists them, and finds hints.
void explanation_resolve(explanation *e);

// Has the solver confirm the steps, and puts them into words.
void explanation_narrate(explanation *e);

// why.c: follows one candidate, or all of them.
void explanation_follow(explanation *e, const char *candidate);
void explanation_list_candidates(explanation *e);

// text/page.c and text/json.c
void explanation_write_page(const explanation *e, const report *out);
void explanation_write_json(const explanation *e, const report *out);

#endif

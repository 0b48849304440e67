// Finds and counts a puzzle's answers. Every answer that it hands over has been rechecked.

#ifndef ENGINE_SEARCH_H
#define ENGINE_SEARCH_H

#include "engine/puzzle.h"

// How to solve. None of it changes the answers.
typedef struct method {
  bool no_presolve;
  const char *encoding; // NULL to choose by size
  const char *solver;   // NULL for the built-in one
  int jobs;
  const char *counter; // NULL for the built-in one
} method;

enum { SEARCH_KEEPS = 100 };

typedef struct query {
  method method;
  uint64_t most; // stop after so many answers; 0 for no bound
  uint64_t show; // hand over at most so many of them; UINT64_MAX for all
  bool by_case;  // take each case as an answer

  // Up to SEARCH_KEEPS answers are kept, and sorted; fewer if they are huge. If there are more to
  // show, all of them go here instead, as they are found. Without it, all are kept.
  void (*stream)(void *context, task *scratch, const int64_t *values);
  void *context;
} query;

typedef enum verdict { VERDICT_UNKNOWN, VERDICT_NONE, VERDICT_UNIQUE, VERDICT_AMBIGUOUS } verdict;

typedef struct outcome {
  findings found;
  const diagnostic *cut_short; // why the search did not finish, or NULL
  const problem *problem;      // NULL if it was cut short before there was one
  bool streamed;               // every answer to show went to the query's `stream`
  double encode_seconds, search_seconds;
} outcome;

// Fails on bad input and on a failed write. Being cut short is an outcome, with the answers so far.
outcome search(task *t, const puzzle *p, const query *q);

// The exact number of answers, if that takes no more than so many steps (base/budget.h).
bool search_count_within(task *t, const puzzle *p, const method *how, uint64_t steps,
                         number *count);

verdict findings_verdict(const findings *found);
const char *verdict_name(verdict v); // as in the JSON

// The engine's answer to a frontend's side questions.
oracle search_oracle;

#endif

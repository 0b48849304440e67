// A puzzle of any kind, from its text to its clauses and back from a model to a checked case.

#ifndef ENGINE_PUZZLE_H
#define ENGINE_PUZZLE_H

#include "encoder/encoder.h"
#include "engine/settings.h"
#include "presolve/presolve.h"

typedef struct puzzle {
  const frontend *kind;
  const source *text;
  settings settings;
  void *parsed;
  struct optimum *optimum; // see engine/optimum.h
} puzzle;

// The unchecked text, refused unless it is UTF-8. The comments of DIMACS may be in any encoding.
const source *puzzle_checked_text(task *t, const source *text) NEVER_NULL;

// The kind of puzzle, or DIMACS, that the text is.
const frontend *puzzle_kind(task *t, const source *text) NEVER_NULL;

// Takes DIMACS too. `text` and what `settings` points to must outlive the puzzle; `settings` may
// be NULL.
puzzle *puzzle_load(task *t, const source *text, const settings *settings) NEVER_NULL;

// The puzzle as its frontend lowers it, in `t`. If it has an objective, that is optimised first,
// and the last constraint holds the cost to the best.
ir *puzzle_lower(task *t, const puzzle *p, bool presolve) NEVER_NULL;

// A puzzle as a SAT problem. DIMACS input has no IR, so its `graph` and `code->encoder` are NULL.
typedef struct problem {
  const puzzle *puzzle; // NULL for a side question, which has nothing to recheck against
  ir *graph;
  encoded *code;                 // NULL if presolve has counted the answers
  const char *frontend_presolve; // what it settled, or NULL
  presolve_result presolved;
} problem;

typedef struct compile_options {
  const char *encoding; // one of encoding_names, or NULL to choose by each constraint's size
  bool presolve;
  bool relax; // as in encoder/encoder.h
  presolve_goal goal;
} compile_options;

// Presolves and encodes a graph, in its task.
problem *problem_of(ir *g, const compile_options *options) NEVER_NULL;

// With `by_case`, what the puzzle asks is ignored, so that each case is an answer.
problem *puzzle_compile(task *t, const puzzle *p, const compile_options *options,
                        bool by_case) NEVER_NULL;

// The case that a model stands for, in `scratch`. One that fails its recheck is FAULT_INTERNAL.
const int64_t *problem_case(const problem *p, task *scratch, const bool *model) NEVER_NULL;

// The case's answer, as an item of the JSON's `solutions`, kept by `t`.
json_t *puzzle_answer(const puzzle *p, task *t, const int64_t *values) NEVER_NULL;

#endif

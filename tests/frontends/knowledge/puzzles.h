// Short ways to put a question to a knowledge puzzle. A text here has no `puzzle` line, so its
// first line is line 2.

#ifndef TESTS_FRONTENDS_KNOWLEDGE_PUZZLES_H
#define TESTS_FRONTENDS_KNOWLEDGE_PUZZLES_H

#include "engine/puzzle.h"
#include "frontends/knowledge/knowledge.h"

const puzzle *knowledge_puzzle(task *t, const char *text);

// The same puzzle, which must not have been solved yet, with its worlds kept in that way.
const puzzle *knowledge_kept(const puzzle *p, const representation *how);

// What `explain` writes, with each run of spaces and line ends as one space.
const char *knowledge_explained(task *t, const puzzle *p, explain_options options);
json_t *knowledge_explained_json(task *t, const puzzle *p, explain_options options);

// The same for `solve`.
const char *knowledge_solved(task *t, const puzzle *p);

static inline const char *solved(task *t, const char *text) {
  return knowledge_solved(t, knowledge_puzzle(t, text));
}

// Work on a text, for test_failure().

static inline void solve(task *t, void *text) {
  solved(t, text);
}

static inline void lower_without_presolve(task *t, void *text) {
  knowledge_frontend.lower(knowledge_puzzle(t, text)->parsed, ir_new(t), false);
}

#endif

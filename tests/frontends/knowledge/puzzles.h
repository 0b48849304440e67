// Short ways to put a question to a knowledge puzzle. A text here has no `puzzle` line, so its
// first line is line 2.

#ifndef TESTS_FRONTENDS_KNOWLEDGE_PUZZLES_H
#define TESTS_FRONTENDS_KNOWLEDGE_PUZZLES_H

#include "engine/puzzle.h"
#include "frontends/knowledge/knowledge.h"

const puzzle *knowledge_puzzle(task *t, const char *text);

// What `explain` writes, with each run of spaces and line ends as one space.
// The same puzzle, which must not have been solved yet, with its worlds kept in that way.
const puzzle *knowledge_kept(const puzzle *p, const representation *how);

const char *knowledge_explained(task *t, const puzzle *p, explain_options options);
json_t *knowledge_explained_json(task *t, const puzzle *p, explain_options options);

// The same for `solve`.
const char *knowledge_solved(task *t, const puzzle *p);

#endif

// Answers that come from a file rather than from a search, and so may repeat.

#ifndef ENGINE_ANSWER_SET_H
#define ENGINE_ANSWER_SET_H

#include "engine/emit/variable_map.h"

typedef struct answer_set answer_set;

// It starts with the variable map's known answers.
answer_set *answer_set_new(task *t, const variable_map *map) NEVER_NULL;

// Takes a copy of a case that solves the puzzle, if its answer is new.
void answer_set_add(answer_set *set, const int64_t *values);
size_t answer_set_count(const answer_set *set);

// The puzzle's introduction and the answers, sorted; on a page, only the first `most`. The verdict
// follows, except that a page says nothing of one that is unknown. No solver is run.
void answer_set_report(const answer_set *set, bool complete, size_t most, const report *out);

#endif

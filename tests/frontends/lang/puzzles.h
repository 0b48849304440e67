// Small puzzles for the language's tests.

#ifndef TESTS_FRONTENDS_LANG_PUZZLES_H
#define TESTS_FRONTENDS_LANG_PUZZLES_H

#include "base/task.h"

#include <stddef.h>

typedef struct sample {
  const char *text, *wanted;
} sample;

// All the answers as JSON, one after another, or else the failure as "line:column: message".
// Text with no `puzzle` line gets "puzzle logic" as its line 1.
const char *answers_of(task *t, const char *text);

// Each sample has just the answers wanted, or a failure that starts with what is wanted.
void expect_answers(task *t, const sample *samples, size_t count);

#define EXPECT_ANSWERS(...)                                                                        \
  expect_answers(t, (const sample[]){__VA_ARGS__}, COUNT_OF(((const sample[]){__VA_ARGS__})))

#endif

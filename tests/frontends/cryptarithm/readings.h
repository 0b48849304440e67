// Tables of texts, and what each must be read as.

#ifndef TESTS_FRONTENDS_CRYPTARITHM_READINGS_H
#define TESTS_FRONTENDS_CRYPTARITHM_READINGS_H

#include "tests/support/test.h"

// `means` is the puzzle as it is shown back, with no spaces and with ; between its lines. Or else
// it is the start of an error: "1:8: expected".
typedef struct reading {
  const char *text, *means;
} reading;

const char *reading_of(task *t, const char *text);

// Each text means what its row says, and so does the .pzl file that it converts to.
void expect_readings(task *t, const reading *rows, size_t count);

#define EXPECT_READINGS(...)                                                                       \
  expect_readings(t, (const reading[]){__VA_ARGS__},                                               \
                  sizeof((const reading[]){__VA_ARGS__}) / sizeof(reading))

#define SMM "SEND+MORE=MONEY"

#endif

// CUnit with less ceremony. Each file is a suite and each TEST registers itself. A test gets a
// fresh task `t`; a failure that it does not expect fails the test and shows the message.
//
//   TEST(adds_past_64_bits) { EXPECT_TEXT(number_text(t, sum, 10), "18446744073709551616"); }

#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include "base/random.h"
#include "base/task.h"

typedef void test_body(task *t);

#define TEST(name)                                                                                 \
  static test_body name;                                                                           \
  __attribute__((constructor)) static void register_##name(void) {                                 \
    test_register(__FILE__, #name, name);                                                          \
  }                                                                                                \
  static void name(__attribute__((unused)) task *t)

// Each says whether it held. The test goes on either way.
#define EXPECT(condition) test_expect(condition, __FILE__, __LINE__, "%s", #condition)
#define EXPECT_THAT(condition, ...) test_expect(condition, __FILE__, __LINE__, __VA_ARGS__)
#define EXPECT_INT(actual, expected)                                                               \
  test_expect_int((int64_t)(actual), (int64_t)(expected), __FILE__, __LINE__)
#define EXPECT_TEXT(actual, expected) test_expect_text(actual, expected, true, __FILE__, __LINE__)
#define EXPECT_CONTAINS(actual, part) test_expect_text(actual, part, false, __FILE__, __LINE__)

// Ends the test unless the condition holds.
#define REQUIRE(condition)                                                                         \
  ((condition) ? (void)0 : fail(t, FAULT_INTERNAL, "%s:%d: %s", __FILE__, __LINE__, #condition))

// A source named "test".
const source *test_source(task *t, const char *text);

// A source from a path relative to the top of the project, such as "examples/base-ball.pzl".
const source *test_file(task *t, const char *path);

// Runs `work` and gives its failure as "line:column: message", or "no failure".
const char *test_failure(task *t, void (*work)(task *t, void *argument), const void *argument);

// A generator whose seed is printed if the test fails. PZLSAT_TEST_SEED sets another.
random_state test_random(void);

void test_register(const char *file, const char *name, test_body *body);
bool test_expect(bool held, const char *file, int line, const char *format, ...) PRINTF_LIKE(4, 5);
bool test_expect_int(int64_t actual, int64_t expected, const char *file, int line);
bool test_expect_text(const char *actual, const char *expected, bool whole, const char *file,
                      int line);

#endif

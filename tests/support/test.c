// Runs the registered tests under CUnit. An argument selects those whose file or name contains it.

#include "tests/support/test.h"

#include "base/decode.h"
#include "base/os/file.h"
#include "base/text.h"

#include <CUnit/Basic.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { TESTS_MOST = 2048, STANDARD_SEED = 1729 };

typedef struct test {
  const char *file, *name;
  test_body *body;
  CU_pTest handle;
} test;

static test tests[TESTS_MOST];
static size_t test_count;
static bool seed_used;

void test_register(const char *file, const char *name, test_body *body) {
  if (test_count == TESTS_MOST)
    abort();
  tests[test_count++] = (test){file, name, body, NULL};
}

static uint64_t seed(void) {
  const char *chosen = getenv("PZLSAT_TEST_SEED");
  return chosen ? strtoull(chosen, NULL, 10) : STANDARD_SEED;
}

random_state test_random(void) {
  seed_used = true;
  return (random_state){seed()};
}

bool test_expect(bool held, const char *file, int line, const char *format, ...) {
  char message[8192] = "";
  if (!held) {
    size_t length = seed_used ? (size_t)sprintf(message, "[seed %" PRIu64 "] ", seed()) : 0;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(message + length, sizeof message - length, format, arguments);
    va_end(arguments);
  }
  CU_assertImplementation(held, (unsigned)line, message, file, "", CU_FALSE);
  return held;
}

bool test_expect_int(int64_t actual, int64_t expected, const char *file, int line) {
  return test_expect(actual == expected, file, line, "got %" PRId64 ", expected %" PRId64, actual,
                     expected);
}

bool test_expect_text(const char *actual, const char *expected, bool whole, const char *file,
                      int line) {
  bool held = actual && (whole ? strcmp(actual, expected) == 0 : strstr(actual, expected) != NULL);
  return test_expect(held, file, line, "got\n%s\nexpected%s\n%s", actual ? actual : "NULL",
                     whole ? "" : " it to contain", expected);
}

const source *test_source(task *t, const char *text) {
  return source_decode(t, "test", text, strlen(text));
}

const source *test_file(task *t, const char *path) {
  return file_read_source(t, text_format(t, "%s/%s", PROJECT_ROOT, path));
}

const char *test_failure(task *t, void (*work)(task *t, void *argument), const void *argument) {
  if (task_try(t, work, (void *)argument))
    return "no failure";
  const diagnostic *failure = task_failure(t);
  return text_format(t, "%zu:%zu: %s", failure->at.line, failure->at.column, failure->message);
}

static void run_body(task *t, void *argument) {
  ((const test *)argument)->body(t);
}

static void run_current(void) {
  test *current = tests;
  while (current->handle != CU_get_current_test())
    current++;
  seed_used = false;
  task *t = task_new(NULL);
  if (!task_try(t, run_body, current)) {
    const diagnostic *failure = task_failure(t);
    test_expect(false, current->file, 0, "%s:%zu:%zu: %s\n%s", failure->file, failure->at.line,
                failure->at.column, failure->message, failure->excerpt);
  }
  task_close(t);
}

int main(int argc, char **argv) {
  const char *wanted = argc > 1 ? argv[1] : "";
  if (CU_initialize_registry() != CUE_SUCCESS)
    return EXIT_FAILURE;
  for (test *at = tests; at < tests + test_count; at++) {
    if (!strstr(at->file, wanted) && !strstr(at->name, wanted))
      continue;
    CU_pSuite suite = CU_get_suite(at->file);
    at->handle =
        CU_add_test(suite ? suite : CU_add_suite(at->file, NULL, NULL), at->name, run_current);
  }
  CU_basic_set_mode(CU_BRM_NORMAL);
  CU_basic_run_tests();
  bool passed = CU_get_number_of_tests_run() > 0 && CU_get_number_of_failures() == 0;
  CU_cleanup_registry();
  return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

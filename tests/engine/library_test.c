#include "base/text.h"
#include "pzlsat.h"
#include "tests/support/test.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

static void release(void *handle) {
  pzlsat_free(handle);
}

static pzlsat *loaded(task *t, const char *text) {
  pzlsat *handle = pzlsat_new();
  task_defer(t, release, handle);
  EXPECT_INT(pzlsat_load(handle, text, strlen(text)), PZLSAT_OK);
  return handle;
}

static const char RANGE[] = "puzzle logic\nparam n = 3\nunknown x in 1..n";

TEST(solves_and_reads_an_answer) {
  pzlsat *handle = loaded(t, "SEND + MORE = MONEY");
  EXPECT_INT(pzlsat_get_verdict(handle), PZLSAT_UNKNOWN);
  EXPECT_INT(pzlsat_solve(handle, 0), PZLSAT_OK);
  EXPECT_INT(pzlsat_get_verdict(handle), PZLSAT_UNIQUE);
  EXPECT_INT(pzlsat_answer_count(handle), 1);
  EXPECT_CONTAINS(pzlsat_answer(handle, 0), "\"S\":9");
  EXPECT_TEXT(pzlsat_value(handle, 0, "Y"), "2");
  EXPECT(!pzlsat_value(handle, 0, "Q") && !pzlsat_value(handle, 1, "Y") &&
         !pzlsat_answer(handle, 1));
  EXPECT(!pzlsat_error(handle, NULL, NULL));
  EXPECT_TEXT(pzlsat_version(), PZLSAT_RELEASE);
}

TEST(has_a_verdict_even_with_a_limit_of_one) {
  pzlsat *handle = loaded(t, RANGE);
  EXPECT_INT(pzlsat_solve(handle, 1), PZLSAT_OK);
  EXPECT_INT(pzlsat_answer_count(handle), 1);
  EXPECT_INT(pzlsat_get_verdict(handle), PZLSAT_AMBIGUOUS);
}

TEST(keeps_the_puzzle_and_its_params_through_a_failure) {
  pzlsat *handle = loaded(t, RANGE);
  uint64_t count = 0;
  size_t line = 0;
  size_t column = 0;
  EXPECT_INT(pzlsat_set(handle, "n", "5"), PZLSAT_OK);
  EXPECT_INT(pzlsat_set(handle, "m", "6"), PZLSAT_BAD_INPUT);
  EXPECT_INT(pzlsat_load(handle, "A + + B = C", 11), PZLSAT_BAD_INPUT);
  EXPECT(pzlsat_error(handle, &line, &column) && line == 1 && column == 5);
  EXPECT_INT(pzlsat_count(handle, &count), PZLSAT_OK);
  EXPECT_INT(count, 5);
}

TEST(refuses_to_work_without_a_puzzle) {
  pzlsat *handle = pzlsat_new();
  EXPECT_INT(pzlsat_solve(handle, 1), PZLSAT_BAD_INPUT);
  EXPECT_TEXT(pzlsat_error(handle, NULL, NULL), "no puzzle is loaded");
  pzlsat_free(handle);
  pzlsat_free(NULL);
}

TEST(is_cut_short_by_its_timeout_and_works_again_after) {
  pzlsat *handle = loaded(t, RANGE);
  uint64_t count = 7;
  pzlsat_set_timeout(handle, 1e-9);
  EXPECT_INT(pzlsat_count(handle, &count), PZLSAT_CUT_SHORT);
  EXPECT_INT(pzlsat_solve(handle, 0), PZLSAT_CUT_SHORT);
  EXPECT_INT(count, 7);
  pzlsat_set_timeout(handle, 0);
  EXPECT_INT(pzlsat_count(handle, &count), PZLSAT_OK);
  EXPECT_INT(count, 3);
}

TEST(counts_what_fits_in_64_bits_and_refuses_the_rest) {
  uint64_t count = 0;
  EXPECT_INT(pzlsat_count(loaded(t, "puzzle logic\nunknown x[63] in bool"), &count), PZLSAT_OK);
  EXPECT(count == UINT64_C(1) << 63);
  pzlsat *handle = loaded(t, "puzzle logic\nunknown x[64] in bool");
  EXPECT_INT(pzlsat_count(handle, &count), PZLSAT_CUT_SHORT);
  EXPECT(count == UINT64_C(1) << 63);
  EXPECT_INT(pzlsat_get_verdict(handle), PZLSAT_AMBIGUOUS);
  EXPECT_CONTAINS(pzlsat_error(handle, NULL, NULL), "too many answers to count");
  EXPECT_CONTAINS(pzlsat_request(handle, "{\"do\":\"count\",\"text\":\"p cnf 64 0\"}"),
                  "\"count\":\"18446744073709551616\"");
}

TEST(emits_dimacs_that_has_the_same_count) {
  char *text = NULL;
  size_t length = 0;
  uint64_t count = 0;
  FILE *stream = open_memstream(&text, &length);
  EXPECT_INT(pzlsat_emit(loaded(t, RANGE), stream), PZLSAT_OK);
  fclose(stream);
  task_defer(t, free, text);
  EXPECT_INT(pzlsat_count(loaded(t, text), &count), PZLSAT_OK);
  EXPECT_INT(count, 3);
}

static void *count_on_a_thread(void *count) {
  static const char text[] = "WRONG + WRONG = RIGHT";
  pzlsat *handle = pzlsat_new();
  if (pzlsat_load(handle, text, strlen(text)) == PZLSAT_OK && pzlsat_solve(handle, 0) == PZLSAT_OK)
    *(size_t *)count = pzlsat_answer_count(handle);
  pzlsat_free(handle);
  return NULL;
}

TEST(threads_each_with_a_handle_do_not_meet) {
  pthread_t threads[4];
  size_t counts[COUNT_OF(threads)] = {0};
  for (size_t i = 0; i < COUNT_OF(threads); i++)
    REQUIRE(pthread_create(&threads[i], NULL, count_on_a_thread, &counts[i]) == 0);
  for (size_t i = 0; i < COUNT_OF(threads); i++) {
    pthread_join(threads[i], NULL);
    EXPECT_INT(counts[i], 21);
  }
}

// Fails each allocation in turn, PicoSAT's among them, since it allocates through the library.
// Under AddressSanitizer every allocation from a task is a malloc(), and so is failed too. The work
// grows with the square of their number, so the thousands that English then takes are sampled.

#include "base/text.h"
#include "engine/explain/explain.h"
#include "engine/report.h"
#include "pzlsat.h"
#include "tests/support/test.h"

#include <string.h>

enum { LIVE_SLOTS = 1 << 16, EACH_UP_TO = 1000, STRIDE_BEYOND = 199 };

// While armed, the blocks taken and not yet freed, so that those of other libraries can be told
// apart.
static struct {
  bool armed, struck;
  size_t countdown, live_count;
  void *live[LIVE_SLOTS];
} heap;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap sets these names
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_calloc(size_t count, size_t size), *__wrap_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size), *__wrap_realloc(void *block, size_t size);
void __real_free(void *block), __wrap_free(void *block);

static bool strikes(void) {
  bool now = heap.armed && heap.countdown-- == 0;
  heap.struck |= now;
  return now;
}

static void *remember(void *block) {
  if (heap.armed && block && heap.live_count < LIVE_SLOTS)
    heap.live[heap.live_count++] = block;
  return block;
}

static void forget(const void *block) {
  for (size_t i = heap.live_count; i-- > 0;)
    if (heap.live[i] == block) {
      heap.live[i] = heap.live[--heap.live_count];
      return;
    }
}

void *__wrap_malloc(size_t size) {
  return strikes() ? NULL : remember(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size) {
  return strikes() ? NULL : remember(__real_calloc(count, size));
}

void *__wrap_realloc(void *block, size_t size) {
  if (strikes())
    return NULL;
  forget(block);
  return remember(__real_realloc(block, size));
}

void __wrap_free(void *block) {
  forget(block);
  __real_free(block);
}
// NOLINTEND(bugprone-reserved-identifier)

// Gives "out of memory", or else the result.
typedef void scenario(const char *text, char *result, size_t size);

static void fail_each_allocation(scenario *play, const char *text, const char *expected) {
  size_t turn = 0;
  do {
    char result[1024] = "out of memory";
    heap.armed = true;
    heap.struck = false;
    heap.countdown = turn;
    turn += turn < EACH_UP_TO ? 1 : STRIDE_BEYOND;
    play(text, result, sizeof result);
    heap.armed = false;
    bool clean = strcmp(result, heap.struck ? "out of memory" : expected) == 0;
    if (!EXPECT_THAT(clean && !heap.live_count, "allocation %zu of %s: '%s', with %zu blocks left",
                     turn, text, result, heap.live_count))
      return;
  } while (heap.struck);
  EXPECT(turn > 5);
}

static void use_library(const char *text, char *result, size_t size) {
  FILE *nowhere = fopen("/dev/null", "w");
  pzlsat *handle = pzlsat_new();
  if (handle) {
    bool done = pzlsat_load(handle, text, strlen(text)) == PZLSAT_OK &&
                pzlsat_emit(handle, nowhere) == PZLSAT_OK && pzlsat_solve(handle, 1) == PZLSAT_OK;
    snprintf(result, size, "%s",
             done ? pzlsat_answer(handle, 0) : pzlsat_error(handle, NULL, NULL));
  }
  pzlsat_free(handle);
  fclose(nowhere);
}

typedef struct lesson {
  const char *text, *result;
} lesson;

static void explain_as_json(task *t, void *argument) {
  lesson *l = argument;
  report out = report_new(t, true, PAGE_PLAIN);
  outcome found =
      explain(puzzle_load(t, test_source(t, l->text), NULL), &(explain_options){0}, &out);
  l->result =
      found.cut_short ? found.cut_short->message : verdict_name(findings_verdict(&found.found));
}

static void use_explainer(const char *text, char *result, size_t size) {
  task *t = task_new(NULL);
  lesson l = {.text = text};
  if (t)
    snprintf(result, size, "%s",
             task_try(t, explain_as_json, &l) ? l.result : task_failure(t)->message);
  task_close(t);
}

TEST(a_cryptarithm_fails_cleanly) {
  fail_each_allocation(use_library, "puzzle cryptarithm\nbase 2\nA + A = AB", "{\"A\":1,\"B\":0}");
}

TEST(a_logic_puzzle_with_big_numbers_fails_cleanly) {
  fail_each_allocation(use_library, "puzzle logic\nunknown x in 1..3\ngiven x * 2^70 / 2^69 == 4",
                       "{\"x\":2}");
}

TEST(a_knowledge_puzzle_fails_cleanly) {
  fail_each_allocation(use_library,
                       "puzzle knowledge\nunknown x in 0..2\nA sees x > 0\nA says knowsValue(A, x)",
                       "{\"x\":0}");
}

TEST(a_box_puzzle_in_english_fails_cleanly) {
  fail_each_allocation(use_library, "Blue: This box is blue\nWhite: The black box is empty",
                       "{\"gems\":\"black\"}");
}

TEST(an_explanation_fails_cleanly) {
  fail_each_allocation(use_explainer, "puzzle logic\nunknown p, q in bool\ngiven p\ngiven p -> q",
                       "unique");
}

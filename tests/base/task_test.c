#include "base/os/pipeline.h"
#include "base/vec.h"
#include "tests/support/test.h"

static void count_release(void *count) {
  ++*(int *)count;
}

static void take_and_fail(task *t, void *count) {
  task_defer(task_open(task_open(t)), count_release, count);
  fail(t, FAULT_SOLVER, "gave %s", "up");
}

TEST(releases_what_a_failed_piece_of_work_left_open) {
  int released = 0;
  task *child = task_open(t);
  EXPECT_TEXT(test_failure(child, take_and_fail, &released), "0:0: gave up");
  EXPECT_INT(released, 0);
  task_reset(child);
  task_close(child);
  EXPECT_INT(released, 1);
}

TEST(gives_zeroed_memory_after_a_reset) {
  task *child = task_open(t);
  *NEW(child, int) = 7;
  task_reset(child);
  EXPECT_INT(*NEW(child, int), 0);
}

TEST(keeps_a_vector_whole_as_it_grows) {
  VEC(int) numbers = {0};
  for (int i = 1; i <= 100000; i++)
    vec_push(t, &numbers, i);
  int64_t sum = 0;
  while (numbers.count)
    sum += vec_pop(&numbers);
  EXPECT_INT(sum, INT64_C(5000050000));
}

static void allocate_too_much(task *t, void *unused) {
  (void)unused;
  task_alloc(t, SIZE_MAX / 2, 4);
}

static void poll_for_ever(task *t, void *unused) {
  (void)unused;
  for (;;)
    task_poll(t);
}

TEST(stops_for_memory_time_and_interrupts) {
  EXPECT_TEXT(test_failure(t, allocate_too_much, NULL), "0:0: out of memory");
  task_terms_of(t)->deadline = task_clock();
  EXPECT_TEXT(test_failure(t, poll_for_ever, NULL), "0:0: the time limit was reached");
  static const atomic_int pressed = 1;
  task_terms_of(t)->interrupt = &pressed;
  EXPECT_TEXT(test_failure(t, poll_for_ever, NULL), "0:0: interrupted");
}

static void count_reports(void *reports, const char *activity, uint64_t done, uint64_t total) {
  EXPECT_TEXT(activity, "waiting");
  EXPECT(done == 1 && total == 2);
  ++*(int *)reports;
}

TEST(repeats_the_latest_progress_during_a_long_step) {
  int reports = 0;
  task_terms_of(t)->progress = count_reports;
  task_terms_of(t)->listener = &reports;
  task_check(t);
  EXPECT_INT(reports, 0);
  task_progress(t, "waiting", 1, 2);
  EXPECT_INT(reports, 1);
  while (reports < 2)
    task_poll(t);
}

// Squares 0, 1, 2, ... and checks that they come back in order.
typedef struct squares {
  int jobs, total, bad, wanted;
  int issued, delivered;
} squares;

static void *next_square(void *context, task *own) {
  squares *s = context;
  return s->issued == s->total ? NULL : task_copy(own, &(int){s->issued++}, 1, sizeof(int));
}

static void work_square(const void *context, task *own, void *item) {
  int *value = item;
  if (*value == ((const squares *)context)->bad)
    fail(own, FAULT_INPUT, "bad item");
  *value *= *value;
}

static bool deliver_square(void *context, void *item) {
  squares *s = context;
  EXPECT_INT(*(int *)item, s->delivered * s->delivered);
  return ++s->delivered != s->wanted;
}

static void run_squares(task *t, void *argument) {
  squares *s = argument;
  pipeline_run(t, &(pipeline){s, next_square, work_square, deliver_square}, s->jobs);
}

TEST(threads_deliver_in_order_up_to_the_end_a_stop_or_a_failure) {
  for (int jobs = 1; jobs <= 4; jobs += 3) {
    squares all = {.jobs = jobs, .total = 500, .bad = -1};
    squares stopped = {.jobs = jobs, .total = 500, .bad = 101, .wanted = 100};
    squares failed = {.jobs = jobs, .total = 500, .bad = 200};
    EXPECT_TEXT(test_failure(t, run_squares, &all), "no failure");
    EXPECT_TEXT(test_failure(t, run_squares, &stopped), "no failure");
    EXPECT_TEXT(test_failure(t, run_squares, &failed), "0:0: bad item");
    EXPECT_INT(all.delivered, 500);
    EXPECT_INT(stopped.delivered, 100);
    EXPECT_INT(failed.delivered, 200);
  }
}

// Items wait in a ring. The caller's thread fills it at one end and delivers from the other, and
// workers take the items between in order. Each item has a root task, since a tree of tasks must
// stay on one thread.

#include "base/os/pipeline.h"

#include <pthread.h>
#include <time.h>

enum { ITEMS_PER_JOB = 16, STACK_SIZE = 8 << 20, WAIT_NANOSECONDS = 20 * 1000 * 1000 };

typedef struct slot {
  const pipeline *stages;
  task *own;
  void *item;
  bool done, failed, wants_more;
} slot;

typedef struct crew {
  const pipeline *stages;
  slot *ring;
  size_t ring_size;
  pthread_t *threads;
  int thread_count;
  atomic_int stopping; // the items' interrupt

  pthread_mutex_t lock; // guards the counts, and `done` in each slot
  pthread_cond_t has_item, has_result;
  size_t added, taken, delivered;
} crew;

static void fetch_item(task *own, void *argument) {
  slot *at = argument;
  at->item = at->stages->next(at->stages->context, own);
}

static void work_on_item(task *own, void *argument) {
  slot *at = argument;
  at->stages->work(at->stages->context, own, at->item);
}

static void *work_until_stopped(void *argument) {
  crew *c = argument;
  pthread_mutex_lock(&c->lock);
  while (!c->stopping) {
    if (c->taken == c->added) {
      pthread_cond_wait(&c->has_item, &c->lock);
      continue;
    }
    slot *at = &c->ring[c->taken++ % c->ring_size];
    pthread_mutex_unlock(&c->lock);
    bool failed = at->failed || !task_try(at->own, work_on_item, at);
    pthread_mutex_lock(&c->lock);
    at->failed = failed;
    at->done = true;
    pthread_cond_signal(&c->has_result);
  }
  pthread_mutex_unlock(&c->lock);
  return NULL;
}

static void disband(void *argument) {
  crew *c = argument;
  pthread_mutex_lock(&c->lock);
  c->stopping = 1;
  pthread_cond_broadcast(&c->has_item);
  pthread_mutex_unlock(&c->lock);
  for (int i = 0; i < c->thread_count; i++)
    pthread_join(c->threads[i], NULL);
  for (size_t i = 0; i < c->ring_size; i++)
    task_close(c->ring[i].own);
  pthread_cond_destroy(&c->has_item);
  pthread_cond_destroy(&c->has_result);
  pthread_mutex_destroy(&c->lock);
}

// Starts as many of the threads as the system allows, which may be none.
static crew *hire(task *t, const pipeline *stages, int jobs) {
  crew *c = NEW(t, crew);
  c->stages = stages;
  c->ring_size = (size_t)jobs * ITEMS_PER_JOB;
  c->ring = NEW_ARRAY(t, slot, c->ring_size);
  c->threads = NEW_ARRAY(t, pthread_t, (size_t)jobs);
  pthread_mutex_init(&c->lock, NULL);
  pthread_cond_init(&c->has_item, NULL);
  pthread_cond_init(&c->has_result, NULL);
  task_defer(t, disband, c);

  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, STACK_SIZE);
  while (c->thread_count < jobs &&
         pthread_create(&c->threads[c->thread_count], &attributes, work_until_stopped, c) == 0)
    c->thread_count++;
  pthread_attr_destroy(&attributes);
  return c;
}

// Returns false once no more can follow. A failure of `next` waits its turn like any other.
static bool add_item(task *t, crew *c) {
  slot *at = &c->ring[c->added % c->ring_size];
  task_terms terms = *task_terms_of(t);
  terms.interrupt = &c->stopping;
  terms.warn = NULL;
  terms.progress = NULL;
  *at = (slot){.stages = c->stages, .own = task_new(&terms)};
  if (!at->own)
    fail(t, FAULT_MEMORY, "out of memory");
  bool fetched = task_try(at->own, fetch_item, at);
  if (fetched && !at->item)
    return false;
  at->failed = !fetched;
  pthread_mutex_lock(&c->lock);
  c->added++;
  pthread_cond_signal(&c->has_item);
  pthread_mutex_unlock(&c->lock);
  return fetched;
}

static void pass_on_interrupt(task *t, crew *c) {
  const atomic_int *interrupt = task_terms_of(t)->interrupt;
  if (interrupt && *interrupt)
    c->stopping = 1;
}

// Wakes now and then to look for an interrupt, which a signal handler cannot announce.
static slot *await_oldest(task *t, crew *c) {
  slot *at = &c->ring[c->delivered % c->ring_size];
  pthread_mutex_lock(&c->lock);
  while (!at->done && !(c->stopping && c->delivered == c->taken)) {
    pass_on_interrupt(t, c);
    task_repeat_progress(t);
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += WAIT_NANOSECONDS;
    until.tv_sec += until.tv_nsec / 1000000000;
    until.tv_nsec %= 1000000000;
    pthread_cond_timedwait(&c->has_result, &c->lock, &until);
  }
  bool done = at->done;
  pthread_mutex_unlock(&c->lock);
  if (!done)
    fail(t, FAULT_INTERRUPTED, "interrupted");
  return at;
}

static void run_in_turn(task *t, const pipeline *stages) {
  task *own = task_open(t);
  for (void *item; (item = stages->next(stages->context, own)); task_reset(own)) {
    stages->work(stages->context, own, item);
    if (!stages->deliver(stages->context, item))
      return;
  }
}

typedef struct run {
  const pipeline *stages;
  int jobs;
} run;

// `deliver` may use the item's task, and a failure there must find a way out too.
static void deliver_item(task *own UNUSED, void *argument) {
  slot *at = argument;
  at->wants_more = at->stages->deliver(at->stages->context, at->item);
}

static void run_stages(task *t, void *argument) {
  const run *r = argument;
  crew *c = r->jobs > 1 ? hire(t, r->stages, r->jobs) : NULL;
  if (!c || !c->thread_count) {
    run_in_turn(t, r->stages);
    return;
  }
  for (bool more = true;; c->delivered++) {
    pass_on_interrupt(t, c);
    while (more && c->added - c->delivered < c->ring_size)
      more = add_item(t, c);
    if (c->delivered == c->added)
      return;
    slot *at = await_oldest(t, c);
    if (at->failed || !task_try(at->own, deliver_item, at))
      fail_with(t, task_failure(at->own));
    if (!at->wants_more)
      return;
    task_close(at->own);
    at->own = NULL;
  }
}

// The threads must have ended before a failure leaves, as they read the caller's context.
void pipeline_run(task *t, const pipeline *stages, int jobs) {
  task *work = task_open(t);
  bool finished = task_try(work, run_stages, &(run){stages, jobs});
  task_close(work);
  if (!finished)
    fail_with(t, task_failure(t));
}

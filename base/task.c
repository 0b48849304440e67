// Tasks form a tree. Each has its own memory and deferred calls; the terms, the failure and the
// place to jump to belong to the whole tree and are kept with its root.

#include "base/task.h"

#include "base/arena.h"

#include <inttypes.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { POLLS_PER_CHECK = 256 };
static const double PROGRESS_INTERVAL = 0.1;

typedef struct deferred {
  void (*release)(void *resource);
  void *resource;
  struct deferred *older;
} deferred;

struct task {
  struct tree *tree;
  task *youngest_child, *older_sibling;
  task **link; // the pointer that leads to this task; NULL for a root
  arena memory;
  deferred *deferred;
};

typedef struct tree {
  task root; // first, so that freeing the root frees the tree
  task_terms terms;
  jmp_buf *way_out;
  diagnostic failure;
  unsigned polls;
  const char *activity; // with the two below, as task_progress() was last told
  uint64_t done, total;
  double next_progress;
} tree;

// Lifetimes

task *task_new(const task_terms *terms) {
  tree *whole = calloc(1, sizeof *whole);
  if (!whole)
    return NULL;
  if (terms)
    whole->terms = *terms;
  whole->root.tree = whole;
  arena_init(&whole->root.memory);
  return &whole->root;
}

static void *or_out_of_memory(task *t, void *memory) {
  if (!memory)
    fail(t, FAULT_MEMORY, "out of memory");
  return memory;
}

task *task_open(task *parent) {
  task *child = or_out_of_memory(parent, malloc(sizeof *child));
  *child = (task){.tree = parent->tree,
                  .older_sibling = parent->youngest_child,
                  .link = &parent->youngest_child};
  arena_init(&child->memory);
  if (child->older_sibling)
    child->older_sibling->link = &child->older_sibling;
  parent->youngest_child = child;
  return child;
}

static void release_all(task *t) {
  for (task *child = t->youngest_child, *older; child; child = older) {
    older = child->older_sibling;
    task_close(child);
  }
  for (; t->deferred; t->deferred = t->deferred->older)
    t->deferred->release(t->deferred->resource);
}

void task_close(task *t) {
  if (!t)
    return;
  release_all(t);
  arena_free(&t->memory);
  if (t->link) {
    *t->link = t->older_sibling;
    if (t->older_sibling)
      t->older_sibling->link = t->link;
  }
  free(t);
}

void task_reset(task *t) {
  release_all(t);
  arena_reset(&t->memory);
}

void task_defer(task *t, void (*release)(void *resource), void *resource) {
  deferred *call = arena_alloc(&t->memory, sizeof *call);
  if (!call)
    release(resource);
  *(deferred *)or_out_of_memory(t, call) = (deferred){release, resource, t->deferred};
  t->deferred = call;
}

task_terms *task_terms_of(task *t) {
  return &t->tree->terms;
}

// Memory

void *task_alloc(task *t, size_t count, size_t size) {
  size_t bytes = 0;
  bool too_many = __builtin_mul_overflow(count, size, &bytes);
  return or_out_of_memory(t, too_many ? NULL : arena_alloc(&t->memory, bytes));
}

void *task_copy(task *t, const void *items, size_t count, size_t size) {
  void *copy = task_alloc(t, count, size);
  return count ? memcpy(copy, items, count * size) : copy;
}

void *task_resize(task *t, void *block, size_t old_size, size_t new_size) {
  return or_out_of_memory(t, arena_resize(&t->memory, block, old_size, new_size));
}

// Failure

bool task_try(task *t, void (*work)(task *t, void *argument), void *argument) {
  tree *whole = t->tree;
  jmp_buf *outer = whole->way_out;
  jmp_buf here;
  whole->way_out = &here;
  if (setjmp(here)) {
    whole->way_out = outer;
    return false;
  }
  work(t, argument);
  whole->way_out = outer;
  return true;
}

bool task_try_quietly(task *t, void (*work)(task *t, void *argument), void *argument) {
  task_terms *terms = &t->tree->terms, loud = *terms;
  terms->warn = NULL;
  bool finished = task_try(t, work, argument);
  terms->warn = loud.warn;
  return finished;
}

const diagnostic *task_failure(const task *t) {
  return &t->tree->failure;
}

void fail_with(task *t, const diagnostic *failure) {
  memmove(&t->tree->failure, failure, sizeof *failure);
  longjmp(*t->tree->way_out, 1);
}

// The diagnostic is made aside, since the arguments may point into the last one.
#define DIAGNOSE(out, fault, where, format)                                                        \
  do {                                                                                             \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    diagnostic_set(out, fault, where, format, arguments);                                          \
    va_end(arguments);                                                                             \
  } while (0)

void fail_at(task *t, span where, const char *format, ...) {
  diagnostic failure;
  DIAGNOSE(&failure, FAULT_INPUT, where, format);
  fail_with(t, &failure);
}

void fail(task *t, fault fault, const char *format, ...) {
  diagnostic failure;
  DIAGNOSE(&failure, fault, NOWHERE, format);
  fail_with(t, &failure);
}

void fail_internal(task *t, const char *finding) {
  fail(t, FAULT_INTERNAL, "internal error: %s; please report this", finding);
}

void warn_at(task *t, span where, const char *format, ...) {
  const task_terms *terms = &t->tree->terms;
  if (!terms->warn)
    return;
  diagnostic warning;
  DIAGNOSE(&warning, FAULT_NONE, where, format);
  terms->warn(terms->listener, &warning);
}

// Limits and time

PRINTF_LIKE(3, 4) _Noreturn static void refuse(task *t, span where, const char *format, ...) {
  diagnostic failure;
  DIAGNOSE(&failure, FAULT_LIMIT, where, format);
  fail_with(t, &failure);
}

uint64_t task_allowance(const task *t, limit which) {
  uint64_t chosen = t->tree->terms.limits[which];
  return chosen ? chosen : limit_rules[which].standard;
}

void task_limit(task *t, limit which, uint64_t amount, span where) {
  uint64_t allowance = task_allowance(t, which);
  if (amount <= allowance)
    return;
  const limit_rule *rule = &limit_rules[which];
  char size[48];
  if (amount == UINT64_MAX || amount == allowance + 1)
    (void)snprintf(size, sizeof size, "more than %" PRIu64, allowance);
  else
    (void)snprintf(size, sizeof size, "%" PRIu64, amount);
  refuse(t, where, "too large: %s %s, and the limit is %" PRIu64 " (--max %s=N sets it)", size,
         rule->unit, allowance, rule->name);
}

double task_clock(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static bool interrupted(const task_terms *terms) {
  return terms->interrupt && atomic_load_explicit(terms->interrupt, memory_order_relaxed);
}

bool task_must_stop(const task *t) {
  const task_terms *terms = &t->tree->terms;
  task_repeat_progress(t);
  return interrupted(terms) || (terms->deadline > 0 && task_clock() >= terms->deadline);
}

void task_check(task *t) {
  if (!task_must_stop(t))
    return;
  if (interrupted(&t->tree->terms))
    fail(t, FAULT_INTERRUPTED, "interrupted");
  fail(t, FAULT_TIME, "the time limit was reached");
}

void task_poll(task *t) {
  if (++t->tree->polls % POLLS_PER_CHECK == 0)
    task_check(t);
}

void task_spend(task *t, uint64_t steps) {
  uint64_t *left = &t->tree->terms.steps;
  if (*left && steps >= *left)
    fail(t, FAULT_LIMIT, "the budget of steps is spent");
  *left -= *left ? steps : 0;
}

void task_progress(task *t, const char *activity, uint64_t done, uint64_t total) {
  t->tree->activity = activity;
  t->tree->done = done;
  t->tree->total = total;
  task_repeat_progress(t);
}

void task_repeat_progress(const task *t) {
  tree *whole = t->tree;
  if (!whole->terms.progress || !whole->activity)
    return;
  double now = task_clock();
  if (now < whole->next_progress)
    return;
  whole->next_progress = now + PROGRESS_INTERVAL;
  whole->terms.progress(whole->terms.listener, whole->activity, whole->done, whole->total);
}

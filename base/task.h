// A task is a piece of work: the memory it has taken, the limits and the deadline it runs under,
// and the way out when it cannot go on.
//
// Failure travels up in one way only. fail_at() records a diagnostic and jumps to the nearest
// task_try(). Nothing between the two cleans up: memory belongs to a task, and any other resource
// is handed to task_defer() as soon as it is had. Allocation therefore never returns NULL.
//
// A root task and its descendants belong to one thread at a time.

#ifndef BASE_TASK_H
#define BASE_TASK_H

#include "base/compiler.h"
#include "base/diagnostic.h"
#include "base/limit.h"
#include "base/source.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct task task;

// What a root task runs under. Any pointer may be NULL.
typedef struct task_terms {
  uint64_t limits[LIMIT_COUNT]; // 0 takes the standard one
  double deadline;              // on the clock of task_clock(); 0 for none
  uint64_t steps;               // left for task_spend(); 0 for no bound
  const atomic_int *interrupt;  // the work stops once this is nonzero
  void (*warn)(void *listener, const diagnostic *warning);
  void (*progress)(void *listener, const char *activity, uint64_t done, uint64_t total);
  void *listener;
} task_terms;

// Lifetimes

// A root task, or NULL when memory has run out. `terms` may be NULL.
task *task_new(const task_terms *terms);

// A task for shorter-lived memory. It fails as its parent does, and is closed with it at the
// latest.
task *task_open(task *parent) NEVER_NULL;

// Closes the descendants, runs the deferred calls, newest first, and frees the memory.
void task_close(task *t);

// The same, but keeps the task for use again. Cheap enough to call once per answer.
void task_reset(task *t);

// Calls `release(resource)` when the task is closed or reset, or at once if that cannot be
// arranged. `release` must not fail.
void task_defer(task *t, void (*release)(void *resource), void *resource);

// The terms of the task's root, which the caller may change.
task_terms *task_terms_of(task *t) NEVER_NULL;

// Memory

// Zeroed, and aligned for any type.
void *task_alloc(task *t, size_t count, size_t size) NEVER_NULL;
void *task_copy(task *t, const void *items, size_t count, size_t size) NEVER_NULL;

// Moves a block of `t` (or NULL) to one of another size. Added bytes are not zeroed.
void *task_resize(task *t, void *block, size_t old_size, size_t new_size) NEVER_NULL;

#define NEW(t, type) ((type *)task_alloc(t, 1, sizeof(type)))
#define NEW_ARRAY(t, type, count) ((type *)task_alloc(t, count, sizeof(type)))

// Failure

// Runs `work(t, argument)`. Returns false if it failed, and task_failure() then says why. What
// `work` allocated stays with its task either way. Calls may nest. The second drops warnings.
bool task_try(task *t, void (*work)(task *t, void *argument), void *argument);
bool task_try_quietly(task *t, void (*work)(task *t, void *argument), void *argument);
const diagnostic *task_failure(const task *t) NEVER_NULL;

// Messages start in lower case and have no final full stop. A user's text may go in as it is.
_Noreturn void fail_at(task *t, span where, const char *format, ...) PRINTF_LIKE(3, 4); // bad input
_Noreturn void fail(task *t, fault fault, const char *format, ...) PRINTF_LIKE(3, 4);
_Noreturn void fail_with(task *t, const diagnostic *failure); // passes on one that was caught
_Noreturn void fail_internal(task *t, const char *finding);   // a check of an answer or a count
void warn_at(task *t, span where, const char *format, ...) PRINTF_LIKE(3, 4);

// Limits and time

// Refuses an `amount` past the limit, naming both and how to raise it. UINT64_MAX stands for an
// amount too large to count.
void task_limit(task *t, limit which, uint64_t amount, span where);
uint64_t task_allowance(const task *t, limit which);

// Seconds on a clock that never goes back.
double task_clock(void);

// Fails if time is up or the work was interrupted. task_check() reads the clock, so call it between
// long steps. task_poll() reads it once in 256 calls, so call it in any loop that input can make
// long.
void task_check(task *t);
void task_poll(task *t);

// Counts work against the terms' `steps`, and is FAULT_LIMIT once they run out.
void task_spend(task *t, uint64_t steps);

// Whether task_check() would fail: for callbacks that must not jump.
bool task_must_stop(const task *t);

// Tells the listener, at most ten times a second. `activity` is a constant, and `total` is 0 when
// it is not known. Each look at the clock above repeats the latest news, so a long step is never
// silent.
void task_progress(task *t, const char *activity, uint64_t done, uint64_t total);
void task_repeat_progress(const task *t);

#endif

// Spreads items of work over threads and delivers them in their order, so that the result does
// not depend on the number of threads. Only a few items per thread exist at a time.

#ifndef BASE_OS_PIPELINE_H
#define BASE_OS_PIPELINE_H

#include "base/task.h"

// Each item has a task of its own, under the caller's limits and deadline, closed after delivery.
typedef struct pipeline {
  void *context;

  // On the caller's thread: the next item, or NULL when there are no more.
  void *(*next)(void *context, task *own);

  // On any thread, so it may change only the item and use no task but `own`. If it fails, so does
  // pipeline_run(), once the items before it are delivered.
  void (*work)(const void *context, task *own, void *item);

  // On the caller's thread, in order. Returning false stops the rest.
  bool (*deliver)(void *context, void *item);
} pipeline;

// With `jobs` of 1 or less, no thread is started.
void pipeline_run(task *t, const pipeline *stages, int jobs);

#endif

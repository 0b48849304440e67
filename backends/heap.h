// A priority queue of small numbers, whose scores may change while they wait.

#ifndef BACKENDS_HEAP_H
#define BACKENDS_HEAP_H

#include "base/task.h"

typedef struct heap {
  double *scores;   // of each number, whether or not it waits
  uint32_t *items;  //
  uint32_t *places; // of each number among the items, plus 1; 0 if it is not there
  uint32_t count;
} heap;

// Empty, for the numbers below `size`.
heap heap_new(task *t, size_t size);

// Adds the number if it is not there, and gives it the place that its score calls for.
void heap_put(heap *h, uint32_t item);

// Takes out the one with the highest score.
uint32_t heap_pop(heap *h);

#endif

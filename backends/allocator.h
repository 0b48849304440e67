// Blocks of a task's memory that can be given back and taken again, for a library that expects
// malloc() and free(). All of them go when the task does. `allocator memory = {.task = t};`

#ifndef BACKENDS_ALLOCATOR_H
#define BACKENDS_ALLOCATOR_H

#include "base/task.h"

enum { SIZE_CLASSES = 80 };

typedef struct allocator {
  task *task;
  void *spare[SIZE_CLASSES]; // lists of returned blocks, by size
  char *fresh;               // what is left of the slab that small blocks are cut from
  size_t fresh_size;
} allocator;

// `owner` is the allocator. A block is not zeroed, and is returned with the size it was taken with.
// A block of size 0 is NULL.
void *allocator_take(void *owner, size_t size);
void allocator_return(void *owner, void *block, size_t size);
void *allocator_resize(void *owner, void *block, size_t old_size, size_t new_size);

#endif

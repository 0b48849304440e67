// Free lists by size class. Small blocks, which are mostly clauses, go up in steps of 16 bytes;
// larger ones, which are mostly arrays that double, in powers of two.

#include "backends/allocator.h"

#include <string.h>

enum { STEP = 16, SMALL_CLASSES = 16, SMALL_MOST = STEP * SMALL_CLASSES, SLAB = 8192 };

typedef struct size_class {
  size_t index, size;
} size_class;

static size_class class_of(size_t size) {
  if (size <= SMALL_MOST)
    return (size_class){(size - 1) / STEP, (size + STEP - 1) / STEP * STEP};
  size_class class = {SMALL_CLASSES, 2 * (size_t)SMALL_MOST};
  while (class.size < size && class.size <= SIZE_MAX / 2)
    class = (size_class){class.index + 1, 2 * class.size};
  return class.size < size ? (size_class){SIZE_CLASSES - 1, SIZE_MAX} : class;
}

void *allocator_take(void *owner, size_t size) {
  allocator *memory = owner;
  if (size == 0)
    return NULL;
  size_class class = class_of(size);
  void *block = memory->spare[class.index];
  if (block) {
    memory->spare[class.index] = *(void **)block;
    return block;
  }
  if (class.size > SMALL_MOST)
    return task_resize(memory->task, NULL, 0, class.size);
  if (memory->fresh_size < class.size) {
    memory->fresh = task_resize(memory->task, NULL, 0, SLAB);
    memory->fresh_size = SLAB;
  }
  block = memory->fresh;
  memory->fresh += class.size;
  memory->fresh_size -= class.size;
  return block;
}

void allocator_return(void *owner, void *block, size_t size) {
  allocator *memory = owner;
  if (!block)
    return;
  void **list = &memory->spare[class_of(size).index];
  *(void **)block = *list;
  *list = block;
}

void *allocator_resize(void *owner, void *block, size_t old_size, size_t new_size) {
  if (block && new_size > 0 && class_of(old_size).index == class_of(new_size).index)
    return block;
  void *moved = allocator_take(owner, new_size);
  if (block && moved)
    memcpy(moved, block, old_size < new_size ? old_size : new_size);
  allocator_return(owner, block, old_size);
  return moved;
}

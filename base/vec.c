#include "base/vec.h"

enum { FIRST_CAPACITY = 8 };

void *vec_grow(task *t, void *items, size_t *capacity, size_t wanted, size_t size) {
  size_t grown = *capacity ? 2 * *capacity : FIRST_CAPACITY;
  if (grown < wanted)
    grown = wanted;
  size_t bytes = grown > SIZE_MAX / size ? SIZE_MAX : grown * size;
  items = task_resize(t, items, *capacity * size, bytes);
  *capacity = grown;
  return items;
}

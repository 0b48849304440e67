// Growable arrays in a task's memory. A zeroed vector is empty. Always grow one in the same task.
//
//   VEC(int) primes = {0};
//   vec_push(t, &primes, 2);

#ifndef BASE_VEC_H
#define BASE_VEC_H

#include "base/task.h"

// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be bracketed
#define VEC(type)                                                                                  \
  struct {                                                                                         \
    type *items;                                                                                   \
    size_t count, capacity;                                                                        \
  }
// NOLINTEND(bugprone-macro-parentheses)

// Makes room for `extra` more items. Pointers into the vector do not survive it.
#define vec_reserve(t, vec, extra)                                                                 \
  ((void)((vec)->items = vec_room(t, (vec)->items, &(vec)->capacity, (vec)->count + (extra),       \
                                  sizeof *(vec)->items)))

// The item is evaluated after room is made, so it must not itself change the vector.
#define vec_push(t, vec, ...)                                                                      \
  (vec_reserve(t, vec, 1), (vec)->items[(vec)->count] = (__VA_ARGS__), (void)(vec)->count++)

// Past the last item. C forbids adding even 0 to the null pointer of an empty vector.
#define vec_end(vec) ((vec)->count ? (vec)->items + (vec)->count : (vec)->items)
#define vec_last(vec) ((vec)->items[(vec)->count - 1])
#define vec_pop(vec) ((vec)->items[--(vec)->count])

void *vec_grow(task *t, void *items, size_t *capacity, size_t wanted, size_t size) NEVER_NULL;

static inline void *vec_room(task *t, void *items, size_t *capacity, size_t wanted, size_t size) {
  return items && wanted <= *capacity ? items : vec_grow(t, items, capacity, wanted, size);
}

#endif

// A hash table that numbers distinct keys 0, 1, 2, ... in the order first seen. To map keys to
// values, keep the values in a vector beside it.

#ifndef BASE_INTERN_H
#define BASE_INTERN_H

#include "base/task.h"

typedef struct intern intern;

#define INTERN_ABSENT SIZE_MAX

intern *intern_new(task *t) NEVER_NULL;

// The key's number, which is the former intern_count() if the key is new. The key is copied.
size_t intern_add(intern *table, const void *key, size_t size);
size_t intern_find(const intern *table, const void *key, size_t size); // or INTERN_ABSENT
size_t intern_count(const intern *table);

// The stored copy: aligned for any type, followed by a NUL, and never moved. `size` may be NULL.
const void *intern_key(const intern *table, size_t id, size_t *size) NEVER_NULL;

#endif

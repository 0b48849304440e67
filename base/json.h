// Jansson under a task. Keep the root with json_keep() and build downwards from it: each value then
// has an owner from the start, so a failure leaks nothing. Jansson's NULL becomes FAULT_MEMORY.

#ifndef BASE_JSON_H
#define BASE_JSON_H

#include "base/number.h"
#include "base/task.h"

#include <jansson.h>

// Each takes over the reference to `value`, and returns it borrowed.
json_t *json_keep(task *t, json_t *value) NEVER_NULL; // until the task closes
json_t *json_put(task *t, json_t *object, const char *key, json_t *value) NEVER_NULL;
json_t *json_push(task *t, json_t *array, json_t *value) NEVER_NULL;

// Any one value, kept by `t`; or NULL if the text is not JSON, or repeats a key.
json_t *json_read(task *t, const char *text, size_t length);

// A new reference. An integer beyond 2^53, or a fraction, becomes a string.
json_t *json_of_number(task *t, number value);
json_t *json_of_count(task *t, uint64_t count);

// On one line, with no control character left raw.
const char *json_text(task *t, const json_t *value) NEVER_NULL;

#endif

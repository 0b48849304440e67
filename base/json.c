#include "base/json.h"

#include "base/text.h"

#include <inttypes.h>
#include <stdlib.h>

static const int64_t EXACT_IN_A_DOUBLE = INT64_C(1) << 53;

static void release(void *value) {
  json_decref(value);
}

static void require_memory(task *t, bool had) {
  if (!had)
    fail(t, FAULT_MEMORY, "out of memory");
}

json_t *json_keep(task *t, json_t *value) {
  require_memory(t, value);
  task_defer(t, release, value);
  return value;
}

json_t *json_put(task *t, json_t *object, const char *key, json_t *value) {
  require_memory(t, value && json_object_set_new(object, key, value) == 0);
  return value;
}

json_t *json_push(task *t, json_t *array, json_t *value) {
  require_memory(t, value && json_array_append_new(array, value) == 0);
  return value;
}

// Jansson does not always say that memory ran out, but then it says nothing.
json_t *json_read(task *t, const char *text, size_t length) {
  json_error_t error;
  json_t *value = json_loadb(text, length, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &error);
  bool malformed = !value && *error.text && json_error_code(&error) != json_error_out_of_memory;
  return malformed ? NULL : json_keep(t, value);
}

json_t *json_of_number(task *t, number value) {
  if (number_is_small(value) && value.small >= -EXACT_IN_A_DOUBLE &&
      value.small <= EXACT_IN_A_DOUBLE)
    return json_integer(value.small);
  return json_string(number_text(t, value, 10));
}

json_t *json_of_count(task *t, uint64_t count) {
  if (count <= (uint64_t)EXACT_IN_A_DOUBLE)
    return json_integer((json_int_t)count);
  return json_string(text_format(t, "%" PRIu64, count));
}

// Jansson escapes the ASCII controls but for DEL. The rest can only be inside strings, where
// text_printable() spells them as JSON does.
const char *json_text(task *t, const json_t *value) {
  char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(6));
  require_memory(t, text);
  task_defer(t, free, text);
  return text_printable(t, text);
}

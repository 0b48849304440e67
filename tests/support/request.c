#include "tests/support/request.h"

#include "base/text.h"
#include "engine/request.h"

#include <string.h>

json_t *test_request(task *t, const char *format, ...) {
  buffer text = {.task = t};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&text, format, arguments);
  va_end(arguments);
  for (char *at = text.bytes; (at = strchr(at, '`'));)
    *at = '"';
  reply given = request_answer(t, &(json_door){.way = DOOR_LIBRARY}, text.bytes, text.length);
  return json_read(t, given.json, strlen(given.json));
}

const char *test_field(task *t, const json_t *object, const char *name) {
  const json_t *value = json_object_get(object, name);
  return value ? json_text(t, value) : "";
}

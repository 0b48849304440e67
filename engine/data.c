// Each value is written out as .pzl text, so that from here on it is a setting like any other, and
// an emitted formula or a certificate holds all that it needs.

#include "engine/data.h"

#include "base/text.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

// The shortest decimal that is read as the same double is the one that was most likely written.
static void write_real(buffer *out, double real) {
  char text[32];
  int digits = 0;
  do
    (void)snprintf(text, sizeof text, "%.*g", ++digits, real);
  while (digits < DBL_DECIMAL_DIG && strtod(text, NULL) != real);
  const char *exponent = strchr(text, 'e');
  if (exponent)
    buffer_printf(out, "(%.*s * 10^%ld)", (int)(exponent - text), text,
                  strtol(exponent + 1, NULL, 10));
  else
    buffer_add(out, text);
}

// Jansson has bounded the depth.
static void write_value(buffer *out, const source *text, const char *name, const json_t *v) {
  task *t = out->task;
  task_poll(t);
  if (json_is_object(v) || json_is_null(v))
    fail(t, FAULT_INPUT,
         "%s: '%s' has %s, but a param is a number, a string, true, false or a list", text->name,
         name, json_is_null(v) ? "a null" : "an object");
  if (json_is_array(v)) {
    buffer_add(out, "[");
    for (size_t i = 0; i < json_array_size(v); i++) {
      buffer_add(out, i ? ", " : "");
      write_value(out, text, name, json_array_get(v, i));
    }
    buffer_add(out, "]");
  } else if (json_is_string(v)) {
    buffer_add(out, text_quote(t, json_string_value(v)));
  } else if (json_is_real(v)) {
    write_real(out, json_real_value(v));
  } else if (json_is_integer(v)) {
    buffer_printf(out, "%" JSON_INTEGER_FORMAT, json_integer_value(v));
  } else {
    buffer_add(out, json_is_true(v) ? "true" : "false");
  }
}

void data_read(task *t, const source *text, assignments *params) {
  json_error_t error;
  json_t *object =
      json_loadb(text->text, text->length, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &error);
  if (!object && json_error_code(&error) != json_error_out_of_memory && *error.text)
    fail_at(t, (span){text, error.position > 0 ? (size_t)error.position - 1 : 0, 0},
            "this is not valid JSON: %s", error.text);
  json_keep(t, object);
  if (!json_is_object(object))
    fail_at(t, (span){text, 0, 0},
            "expected a JSON object with a field for each param, such as {\"n\": 5}");
  const char *name;
  json_t *v;
  json_object_foreach(object, name, v) {
    buffer written = {.task = t};
    write_value(&written, text, name, v);
    vec_push(t, params, (assignment){name, buffer_text(&written)});
  }
}

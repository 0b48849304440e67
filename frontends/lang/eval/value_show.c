// Fixed values as text and as JSON.

#include "base/text.h"
#include "frontends/lang/eval/value.h"

#include <string.h>

static void write_value(buffer *out, const value *v, bool as_source) {
  task *t = out->task;
  task_poll(t);
  switch (v->kind) {
  case VALUE_BOOLEAN:
    buffer_add(out, v->number.small ? "true" : "false");
    break;
  case VALUE_NUMBER:
    buffer_add(out, number_text(t, v->number, 10));
    break;
  case VALUE_STRING:
    buffer_add(out, as_source || !*v->text ? text_quote(t, v->text) : v->text);
    break;
  case VALUE_OBJECT:
    buffer_add(out, v->text);
    break;
  case VALUE_LIST:
    buffer_add(out, "[");
    for (size_t i = 0; i < v->count; i++) {
      buffer_add(out, i ? ", " : "");
      write_value(out, v->items[i], as_source);
    }
    buffer_add(out, "]");
    break;
  default:
    buffer_add(out, as_source ? "(1 / 0)" : "undefined");
  }
}

const char *value_text(task *t, const value *v) {
  buffer out = {.task = t};
  write_value(&out, v, false);
  return buffer_text(&out);
}

const char *value_source(task *t, const value *v) {
  buffer out = {.task = t};
  write_value(&out, v, true);
  return buffer_text(&out);
}

// A list comes out empty, so that it can have an owner before it is filled.
static json_t *json_shell(task *t, const value *v) {
  switch (v->kind) {
  case VALUE_BOOLEAN:
    return json_boolean(v->number.small);
  case VALUE_NUMBER:
    return json_of_number(t, v->number);
  case VALUE_STRING:
  case VALUE_OBJECT:
    return json_string(v->text);
  case VALUE_LIST:
    return json_array();
  default:
    return json_null();
  }
}

static json_t *json_filled(task *t, json_t *shell, const value *v) {
  task_poll(t);
  for (size_t i = 0; v->kind == VALUE_LIST && i < v->count; i++)
    json_filled(t, json_push(t, shell, json_shell(t, v->items[i])), v->items[i]);
  return shell;
}

json_t *value_json(task *t, const value *v) {
  return json_incref(json_filled(t, json_keep(t, json_shell(t, v)), v));
}

const char *value_noun(task *t, const value *v) {
  static const char *const nouns[] = {[VALUE_UNDEFINED] = "undefined",
                                      [VALUE_BOOLEAN] = "a condition",
                                      [VALUE_NUMBER] = "a number",
                                      [VALUE_STRING] = "a string",
                                      [VALUE_LIST] = "a list"};
  for (size_t i = 1; v->kind == VALUE_CHOICE && i < v->count; i++)
    if (v->items[i]->kind != v->items[0]->kind)
      return text_format(t, "%s or %s", value_noun(t, v->items[0]), value_noun(t, v->items[i]));
  if (v->kind == VALUE_CHOICE)
    return value_noun(t, v->items[0]);
  if (v->kind == VALUE_OBJECT)
    return text_format(t, "%s %s", strchr("aeiou", *v->sort) ? "an" : "a", v->sort);
  return nouns[v->kind];
}

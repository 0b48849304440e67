// Settings from a request's options, and to and from their stored form.

#include "engine/settings.h"

#include "base/intern.h"
#include "engine/data.h"

#include <string.h>

#define FOR_EACH_SETTING(owner, row)                                                               \
  for (const frontend *const *(owner) = frontend_kinds; *(owner); (owner)++)                       \
    for (const option *(row) = (*(owner))->settings; (row) && (row)->field; (row)++)

settings settings_from(task *t, const options *given) {
  assignments all = {0};
  for (size_t i = 0; i < given->count; i++)
    if (strcmp(given->items[i].row->field, "data") == 0)
      data_read(t, given->items[i].content, &all);
  intern *set = intern_new(t);
  for (size_t i = 0; i < given->count; i++) {
    const option_value *value = &given->items[i];
    if (value->row->type != OPTION_PARAM)
      continue;
    size_t known = intern_count(set);
    if (intern_add(set, value->name, strlen(value->name)) < known)
      warn_at(t, NOWHERE, "'%s' is set more than once, so the last value counts", value->name);
    vec_push(t, &all, (assignment){value->name, value->text});
  }
  intern *names = intern_new(t);
  for (size_t i = 0; i < all.count; i++)
    all.items[intern_add(names, all.items[i].name, strlen(all.items[i].name))] = all.items[i];
  return (settings){all.items, intern_count(names), *given};
}

void settings_check(task *t, const settings *changes, const frontend *kind, const source *text) {
  FOR_EACH_SETTING (owner, row)
    if (*owner != kind && option_given(&changes->options, row->field))
      fail(t, FAULT_INPUT, "settings such as --%s are for %s, and %s is of the kind '%s'",
           option_flag(t, row), (*owner)->plural, text->name, kind->kind);
}

static json_t *stored_value(task *t, const option_value *value) {
  if (value->row->type == OPTION_SWITCH)
    return json_true();
  return value->row->type == OPTION_NUMBER ? json_of_count(t, value->numbers.least)
                                           : json_string(value->text);
}

json_t *settings_json(task *t, const settings *changes) {
  json_t *object = json_keep(t, json_object());
  json_t *params = changes->param_count ? json_put(t, object, "set", json_object()) : NULL;
  for (size_t i = 0; i < changes->param_count; i++)
    json_put(t, params, changes->params[i].name, json_string(changes->params[i].value));
  FOR_EACH_SETTING (owner, row) {
    const option_value *value = option_given(&changes->options, row->field);
    if (value)
      json_put(t, object, option_flag(t, row), stored_value(t, value));
  }
  return object;
}

static bool read_setting(task *t, const option *row, const json_t *stored, options *into) {
  uint64_t number = (uint64_t)json_integer_value(stored);
  option_value value = {row, .text = json_string_value(stored), .numbers = {number, number}};
  if (!json_is_false(stored))
    vec_push(t, into, value);
  if (row->type == OPTION_NUMBER)
    return json_is_integer(stored) && number >= row->range.least && number <= row->range.most;
  return row->type == OPTION_SWITCH ? json_is_boolean(stored) : json_is_string(stored);
}

bool settings_read(task *t, json_t *object, settings *changes) {
  json_t *params = json_object_get(object, "set");
  assignment *list = NEW_ARRAY(t, assignment, json_object_size(params));
  *changes = (settings){.params = list};
  for (void *at = json_object_iter(params); at; at = json_object_iter_next(params, at)) {
    const char *value = json_string_value(json_object_iter_value(at));
    if (!value)
      return false;
    list[changes->param_count++] = (assignment){json_object_iter_key(at), value};
  }
  size_t known = json_is_object(params);
  FOR_EACH_SETTING (owner, row) {
    const json_t *stored = json_object_get(object, option_flag(t, row));
    known += stored && read_setting(t, row, stored, &changes->options);
  }
  return json_is_object(object) && known == json_object_size(object);
}

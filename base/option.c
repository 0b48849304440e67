// How each type of option reads its text.

#include "base/option.h"

#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// Reads digits and steps past them.
static bool scan_number(const char **at, count_range allowed, uint64_t *value) {
  if (**at < '0' || **at > '9')
    return false;
  char *end = NULL;
  errno = 0;
  *value = strtoull(*at, &end, 10);
  *at = end;
  return errno == 0 && *value >= allowed.least && *value <= allowed.most;
}

// One number, or two that do not fall with `mark` between them.
static bool scan_numbers(const char *at, const char *mark, count_range allowed, count_range *out) {
  if (!scan_number(&at, allowed, &out->least))
    return false;
  out->most = allowed.least = out->least;
  if (!*at || !mark || strncmp(at, mark, strlen(mark)) != 0)
    return !*at;
  at += strlen(mark);
  return scan_number(&at, allowed, &out->most) && !*at;
}

static const char *describe(task *t, count_range range) {
  if (range.most >= INT64_MAX)
    return text_format(t, "a whole number from %" PRIu64, range.least);
  return text_format(t, "a whole number from %" PRIu64 " to %" PRIu64, range.least, range.most);
}

static const char *trimmed(task *t, const char *start, size_t length) {
  for (; length && *start == ' '; length--)
    start++;
  while (length && start[length - 1] == ' ')
    length--;
  return text_copy(t, start, length);
}

static bool split_name(task *t, option_value *value) {
  const char *equals = strchr(value->text, '=');
  if (!equals || equals == value->text || !equals[1])
    return false;
  value->name = trimmed(t, value->text, (size_t)(equals - value->text));
  value->text = trimmed(t, equals + 1, strlen(equals + 1));
  return true;
}

// These two return what the option takes, if the value is not that.

static const char *check_limit(task *t, option_value *value) {
  const char *names[LIMIT_COUNT];
  for (size_t i = 0; i < LIMIT_COUNT; i++) {
    count_range allowed = {1, limit_rules[i].ceiling};
    names[i] = limit_rules[i].name;
    if (strcmp(value->name, names[i]) == 0)
      return scan_numbers(value->text, NULL, allowed, &value->numbers)
                 ? NULL
                 : text_format(t, "%s for %s", describe(t, allowed), names[i]);
  }
  value->text = value->name;
  return text_list(t, names, LIMIT_COUNT, "or");
}

static const char *check(task *t, option_value *value) {
  const option *row = value->row;
  const char *text = value->text;
  char *end = NULL;
  switch (row->type) {
  case OPTION_SWITCH:
    break;
  case OPTION_TEXT:
  case OPTION_FILE:
    return *text ? NULL : row->argument;
  case OPTION_CHOICE:
  case OPTION_PREFIX:
    if (strchr(text, '|') ||
        !strstr(text_format(t, "|%s|", row->argument), text_format(t, "|%s|", text)))
      return row->argument;
    break;
  case OPTION_NUMBER:
    return scan_numbers(text, NULL, row->range, &value->numbers) ? NULL : describe(t, row->range);
  case OPTION_RANGE:
    if (!scan_numbers(text, "..", row->range, &value->numbers))
      return text_format(t, "%s, or a range such as 2..3", describe(t, row->range));
    break;
  case OPTION_PART:
    if (!strchr(text, '/') || !scan_numbers(text, "/", row->range, &value->numbers))
      return "I/N with I from 1 to N, such as 2/3";
    break;
  case OPTION_SECONDS:
    if (!isfinite(strtod(text, &end)) || *end || strtod(text, NULL) <= 0)
      return "a number of seconds above 0";
    break;
  case OPTION_PARAM:
    return split_name(t, value) ? NULL : row->argument;
  case OPTION_LIMIT:
    return split_name(t, value) ? check_limit(t, value) : row->argument;
  }
  return NULL;
}

option_value *option_read(task *t, options *into, const option *row, const char *spelling,
                          const char *text) {
  option_value value = {.row = row, .text = text};
  const char *wanted = check(t, &value);
  if (wanted)
    fail(t, FAULT_INPUT, "%s takes %s, not '%s'", spelling, wanted, value.text);
  vec_push(t, into, value);
  return &into->items[into->count - 1];
}

const char *option_flag(task *t, const option *row) {
  char *flag = text_format(t, "%s", row->flag ? row->flag : row->field);
  for (char *at = flag; (at = strchr(at, '_'));)
    *at = '-';
  return flag;
}

const option_value *option_given(const options *given, const char *field) {
  for (size_t i = given->count; i-- > 0;)
    if (strcmp(given->items[i].row->field, field) == 0)
      return &given->items[i];
  return NULL;
}

uint64_t option_number(const options *given, const char *field) {
  const option_value *value = option_given(given, field);
  return value ? value->numbers.least : 0;
}

const char *option_string(const options *given, const char *field) {
  const option_value *value = option_given(given, field);
  return value ? value->text : NULL;
}

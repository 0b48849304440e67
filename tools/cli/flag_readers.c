#include "tools/cli/flag_readers.h"

#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

_Noreturn static void refuse(task *t, const flag_row *flag, const char *wanted, const char *given) {
  fail(t, FAULT_INPUT, "--%s takes %s, not '%s'", flag->name, wanted, given);
}

// Reads digits and steps past them.
static bool scan_count(const char **at, count_range allowed, uint64_t *value) {
  if (**at < '0' || **at > '9')
    return false;
  char *end = NULL;
  errno = 0;
  *value = strtoull(*at, &end, 10);
  *at = end;
  return errno == 0 && *value >= allowed.least && *value <= allowed.most;
}

static bool skip(const char **at, const char *mark) {
  bool there = strncmp(*at, mark, strlen(mark)) == 0;
  *at += there ? strlen(mark) : 0;
  return there;
}

static const char *describe(task *t, count_range range) {
  if (range.most >= INT64_MAX)
    return text_format(t, "a whole number from %" PRIu64, range.least);
  return text_format(t, "a whole number from %" PRIu64 " to %" PRIu64, range.least, range.most);
}

void read_switch(task *t, const flag_row *flag, const char *argument, void *field) {
  (void)t, (void)flag, (void)argument;
  *(bool *)field = true;
}

void read_text(task *t, const flag_row *flag, const char *argument, void *field) {
  if (!*argument)
    refuse(t, flag, flag->argument, argument);
  *(const char **)field = argument;
}

void read_choice(task *t, const flag_row *flag, const char *argument, void *field) {
  const char *choices = text_format(t, "|%s|", flag->argument);
  if (strchr(argument, '|') || !strstr(choices, text_format(t, "|%s|", argument)))
    refuse(t, flag, flag->argument, argument);
  *(const char **)field = argument;
}

void read_count(task *t, const flag_row *flag, const char *argument, void *field) {
  const char *at = argument;
  if (!scan_count(&at, flag->range, field) || *at)
    refuse(t, flag, describe(t, flag->range), argument);
}

void read_int(task *t, const flag_row *flag, const char *argument, void *field) {
  uint64_t value = 0;
  read_count(t, flag, argument, &value);
  *(int *)field = (int)value;
}

void read_range(task *t, const flag_row *flag, const char *argument, void *field) {
  count_range *range = field;
  const char *at = argument;
  bool good = scan_count(&at, flag->range, &range->least);
  range->most = range->least;
  if (good && skip(&at, ".."))
    good = scan_count(&at, (count_range){range->least, flag->range.most}, &range->most);
  if (!good || *at)
    refuse(t, flag, text_format(t, "%s, or a range such as 2..3", describe(t, flag->range)),
           argument);
}

void read_seconds(task *t, const flag_row *flag, const char *argument, void *field) {
  char *end = NULL;
  double seconds = strtod(argument, &end);
  if (*end || !isfinite(seconds) || seconds <= 0)
    refuse(t, flag, "a number of seconds above 0", argument);
  *(double *)field = seconds;
}

void read_shard(task *t, const flag_row *flag, const char *argument, void *field) {
  shard_choice *shard = field;
  const char *at = argument;
  if (!scan_count(&at, flag->range, &shard->index) || !skip(&at, "/") ||
      !scan_count(&at, (count_range){shard->index, flag->range.most}, &shard->count) || *at)
    refuse(t, flag, "I/N with I from 1 to N, such as 2/3", argument);
}

static const char *trimmed(task *t, const char *start, size_t length) {
  for (; length && *start == ' '; length--)
    start++;
  while (length && start[length - 1] == ' ')
    length--;
  return text_copy(t, start, length);
}

static assignment split_assignment(task *t, const flag_row *flag, const char *argument) {
  const char *equals = strchr(argument, '=');
  if (!equals || equals == argument || !equals[1])
    refuse(t, flag, flag->argument, argument);
  return (assignment){trimmed(t, argument, (size_t)(equals - argument)),
                      trimmed(t, equals + 1, strlen(equals + 1))};
}

void read_param(task *t, const flag_row *flag, const char *argument, void *field) {
  settings_assign(t, field, split_assignment(t, flag, argument));
}

// `--allow leading-zeros` and `--allow-leading-zeros` are the same.
void read_rule(task *t, const flag_row *flag, const char *argument, void *field) {
  settings *rules = field;
  const char *rule = flag->name;
  if (flag->argument)
    read_choice(t, flag, argument, &rule);
  rules->leading_zeros |= strstr(rule, "leading-zeros") != NULL;
  rules->shared_digits |= strstr(rule, "shared-digits") != NULL;
  rules->forbid_zero_words |= strstr(rule, "zero-words") != NULL;
}

void read_limit(task *t, const flag_row *flag, const char *argument, void *field) {
  assignment chosen = split_assignment(t, flag, argument);
  const char *names[LIMIT_COUNT];
  for (size_t i = 0; i < LIMIT_COUNT; i++) {
    names[i] = limit_rules[i].name;
    if (strcmp(chosen.name, names[i]) != 0)
      continue;
    flag_row one = {.name = text_format(t, "%s %s", flag->name, names[i]),
                    .range = {1, limit_rules[i].ceiling}};
    read_count(t, &one, chosen.value, (uint64_t *)field + i);
    return;
  }
  refuse(t, flag, text_list(t, names, LIMIT_COUNT, "or"), chosen.name);
}

#include "engine/operations/sweep.h"

#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool scan_range(const char *text, param_range *range) {
  char *dots = NULL;
  char *end = NULL;
  errno = 0;
  range->value = range->first = strtoll(text, &dots, 10);
  if (dots == text)
    return false;
  dots += strspn(dots, " ");
  if (strncmp(dots, "..", 2) != 0)
    return false;
  range->last = strtoll(dots + 2, &end, 10);
  return end != dots + 2 && !*end && errno == 0;
}

sweep sweep_start(task *t, const settings *given) {
  sweep s = {.ranges = NEW_ARRAY(t, param_range, given->param_count)};
  uint64_t runs = 1;
  for (size_t i = 0; i < given->param_count; i++) {
    const assignment *param = &given->params[i];
    param_range range = {.name = param->name, .place = i};
    if (!scan_range(param->value, &range))
      continue;
    if (range.first > range.last)
      fail(t, FAULT_INPUT, "the range in --set %s=%s is empty", param->name, param->value);
    runs = capped_product(runs, capped_sum((uint64_t)range.last - (uint64_t)range.first, 1));
    task_limit(t, LIMIT_EXPANSION, runs, NOWHERE);
    s.ranges[s.count++] = range;
  }
  return s;
}

bool sweep_advance(sweep *s) {
  for (size_t i = s->count; i-- > 0;) {
    param_range *range = &s->ranges[i];
    if (range->value < range->last) {
      range->value++;
      return true;
    }
    range->value = range->first;
  }
  return false;
}

settings sweep_settings(task *t, const sweep *s, const settings *given) {
  settings now = *given;
  assignment *params = task_copy(t, given->params, given->param_count, sizeof *params);
  for (const param_range *range = s->ranges; range < s->ranges + s->count; range++)
    params[range->place].value = text_format(t, "%" PRId64, range->value);
  now.params = params;
  return now;
}

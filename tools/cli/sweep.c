#include "tools/cli/sweep.h"

#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool scan_range(const char *text, dial *range) {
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
  sweep s = {.dials = NEW_ARRAY(t, dial, given->param_count)};
  uint64_t runs = 1;
  for (size_t i = 0; i < given->param_count; i++) {
    const assignment *param = &given->params[i];
    dial range = {.name = param->name};
    if (!scan_range(param->value, &range))
      continue;
    if (range.first > range.last)
      fail(t, FAULT_INPUT, "the range in --set %s=%s is empty", param->name, param->value);
    uint64_t values = (uint64_t)range.last - (uint64_t)range.first + 1;
    if (!values || __builtin_mul_overflow(runs, values, &runs))
      runs = UINT64_MAX;
    task_limit(t, LIMIT_EXPANSION, runs, NOWHERE);
    s.dials[s.count++] = range;
  }
  return s;
}

bool sweep_advance(sweep *s) {
  for (size_t i = s->count; i-- > 0;) {
    dial *range = &s->dials[i];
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
  for (const dial *range = s->dials; range < s->dials + s->count; range++)
    settings_assign(t, &now, (assignment){range->name, text_format(t, "%" PRId64, range->value)});
  return now;
}

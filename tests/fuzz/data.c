// The JSON of --data. Whatever it accepts must read as .pzl expressions.

#include "engine/data.h"
#include "base/decode.h"
#include "frontends/lang/syntax/parse.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

static void read_value(task *t, void *written) {
  const source *text = source_decode(t, "fuzz", written, strlen(written));
  parse_expression(t, (span){text, 0, text->length});
}

static void fuzz_one(task *t, const char *bytes, size_t length) {
  assignments params = {0};
  data_read(t, source_decode(t, "fuzz", bytes, length), &params);
  for (size_t i = 0; i < params.count; i++)
    if (!task_try(t, read_value, (void *)params.items[i].value) &&
        task_failure(t)->fault <= FAULT_INPUT)
      fail(t, FAULT_INTERNAL, "%s does not read: %s", params.items[i].value,
           task_failure(t)->message);
}

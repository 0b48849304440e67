// Emitted CNF: whatever its legend says, the case that it spells can be judged and shown.

#include "base/decode.h"
#include "engine/answer_set.h"
#include "engine/report.h"
#include "tests/fuzz/fuzz.h"

static void fuzz_one(task *t, const char *bytes, size_t length) {
  legend_file file = legend_read(t, source_decode(t, "fuzz", bytes, length));
  answer_set *answers = answer_set_new(t, &file.legend);
  bool *model = NEW_ARRAY(t, bool, (size_t)file.formula->variable_count + 1);
  for (int variable = 1; variable <= file.formula->variable_count; variable++)
    model[variable] = (length + (size_t)variable) % 3 == 0;
  const int64_t *values = legend_case(&file.legend, t, model);
  if (legend_solves(&file, t, values))
    answer_set_add(answers, values);
  report out = report_new(t, length % 2, PAGE_PLAIN);
  answer_set_report(answers, false, SIZE_MAX, &out);
}

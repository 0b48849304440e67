// Emitted CNF: whatever its variable map says, the case that it spells can be judged and shown.

#include "base/decode.h"
#include "engine/answer_set.h"
#include "engine/report.h"
#include "tests/fuzz/fuzz.h"

static void fuzz_one(task *t, const char *bytes, size_t length) {
  mapped_cnf file = map_read(t, source_decode(t, "fuzz", bytes, length), length % 2);
  answer_set *answers = answer_set_new(t, &file.map);
  bool *model = NEW_ARRAY(t, bool, (size_t)file.formula->variable_count + 1);
  for (int variable = 1; variable <= file.formula->variable_count; variable++)
    model[variable] = (length + (size_t)variable) % 3 == 0;
  const int64_t *values = map_case(&file.map, t, model);
  if (map_solves(&file, t, values))
    answer_set_add(answers, values);
  report out = report_new(t, length % 2, PAGE_PLAIN);
  answer_set_report(answers, false, SIZE_MAX, &out);
}

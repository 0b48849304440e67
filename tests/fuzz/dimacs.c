// DIMACS files: whatever is read must come back the same from being written, and each model that
// is listed must satisfy it.

#include "cnf/dimacs.h"
#include "backends/enumerate.h"
#include "base/decode.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

static const char *written(task *t, const cnf *formula) {
  buffer text = {.task = t};
  dimacs_write_header(t, sink_to_buffer(&text), formula->variable_count, formula->clause_count);
  dimacs_write_clauses(t, sink_to_buffer(&text), formula);
  return buffer_text(&text);
}

static void check_model(void *context, const bool *model) {
  const cnf *formula = context;
  if (cnf_first_false_clause(formula, model))
    fail(formula->task, FAULT_INTERNAL, "a model is wrong");
}

static void fuzz_one(task *t, const char *bytes, size_t length) {
  const source *text = source_decode(t, "fuzz", bytes, length);
  bool recognised = dimacs_recognise(text);
  dimacs file = dimacs_read(t, text);
  const char *once = written(t, file.formula);
  const cnf *again = dimacs_read(t, source_decode(t, "again", once, strlen(once))).formula;
  if (!recognised || strcmp(once, written(t, again)) != 0)
    fail(t, FAULT_INTERNAL, "the file is not recognised, or changes on being written");

  lit_span *choices = NEW_ARRAY(t, lit_span, file.shown.count);
  for (size_t i = 0; i < file.shown.count; i++) {
    int variable = file.shown.items[i];
    choices[i] = (lit_span){task_copy(t, (int[]){-variable, variable}, 2, sizeof(int)), 2};
  }
  enumerate(t, &(enumeration){.formula = file.formula,
                              .distinct = {choices, file.shown.count},
                              .most = 400,
                              .found = check_model,
                              .context = file.formula});
}

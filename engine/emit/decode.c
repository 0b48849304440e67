// A model is checked twice: against the clauses, and as a case against the puzzle. UNSAT is doubted
// as it is with --solver, and speaks for the puzzle only if the file is whole and unchanged.

#include "engine/emit/decode.h"

#include "backends/external.h"
#include "base/decode.h"
#include "base/text.h"
#include "cnf/result.h"

#include <string.h>

enum { LARGE_INPUT = 1 << 30 };

const char *decode_read_file(task *t, const char *path, size_t *length) {
  uint64_t *limit = &task_terms_of(t)->limits[LIMIT_INPUT];
  uint64_t most = *limit ? *limit : LARGE_INPUT;
  const char *bytes = file_read(t, path, most, length);
  if (*length > most) {
    *limit = most; // for the refusal to name
    task_limit(t, LIMIT_INPUT, UINT64_MAX, NOWHERE);
  }
  return bytes;
}

const source *decode_read_text(task *t, const char *path) {
  task *own = task_open(t);
  size_t length;
  const char *bytes = decode_read_file(own, path, &length);
  const source *text =
      source_decode_unchecked(t, strcmp(path, "-") == 0 ? "<stdin>" : path, bytes, length);
  task_close(own);
  return text;
}

static result read_result(task *t, const cnf *formula, const source *text) {
  result said = result_read(t, formula, text->text, text->length);
  if (said.flaw)
    fail(t, FAULT_SOLVER, "%s: the solver %s; is this its result for this CNF?", text->name,
         said.flaw);
  if (said.status == RESULT_MISSING)
    fail_at(t, (span){text, 0, 0},
            "expected a solver's output, with a line 's SATISFIABLE' or 's UNSATISFIABLE', or "
            "minisat's result file");
  if (said.status == RESULT_UNKNOWN)
    fail(t, FAULT_SOLVER, "%s: the solver gave up, or was stopped", text->name);
  return said;
}

decoded decode_result(task *t, const char *cnf_path, const char *result_path) {
  const source *text = decode_read_text(t, cnf_path);
  source_check(t, text);
  decoded d = {.file = map_read(t, text)};
  result said = read_result(t, d.file.formula, decode_read_text(t, result_path));
  d.answers = answer_set_new(t, &d.file.map);
  d.satisfiable = said.status == RESULT_SAT;
  d.complete = !d.satisfiable && d.file.intact && d.file.map.cubes <= 1;
  if (!d.satisfiable && !external_confirm_unsat(t, d.file.formula, "the solver"))
    external_warn_of_trust(t);
  task *scratch = task_open(t);
  for (size_t i = 0; i < said.models.count; i++) {
    const int64_t *values = map_case(&d.file.map, scratch, said.models.items[i]);
    if (!map_solves(&d.file, scratch, values))
      fail(t, d.file.intact ? FAULT_INTERNAL : FAULT_INPUT,
           "the model satisfies the clauses of %s but does not solve its puzzle; %s", text->name,
           d.file.intact ? "please report this" : "the file has been changed since it was emitted");
    answer_set_add(d.answers, values);
    task_reset(scratch);
  }
  task_close(scratch);
  return d;
}

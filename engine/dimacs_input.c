#include "engine/dimacs_input.h"

#include "cnf/dimacs.h"

#include <inttypes.h>

typedef struct dimacs_input {
  const cnf *formula;
  lit_span all, shown; // variables
  bool projected;
} dimacs_input;

static void *parse(task *t, const source *text, const settings *changes) {
  if (changes->param_count)
    fail(t, FAULT_INPUT, "a DIMACS file has no param to set");
  dimacs file = dimacs_read(t, text);
  int *variables = NEW_ARRAY(t, int, (size_t)file.formula->variable_count);
  for (int i = 0; i < file.formula->variable_count; i++)
    variables[i] = i + 1;
  dimacs_input *input = NEW(t, dimacs_input);
  input->formula = file.formula;
  input->all = (lit_span){variables, (size_t)file.formula->variable_count};
  input->projected = file.projected;
  input->shown = file.projected ? file.shown : input->all;
  return input;
}

static bool recheck(void *parsed, task *scratch, const int64_t *values) {
  const dimacs_input *input = parsed;
  bool *model = NEW_ARRAY(scratch, bool, input->all.count + 1);
  for (size_t i = 0; i < input->all.count; i++)
    model[i + 1] = values[i];
  return cnf_first_false_clause(input->formula, model) == 0;
}

static int shown_literal(const dimacs_input *input, const int64_t *values, size_t index) {
  int variable = input->shown.items[index];
  return values[variable - 1] ? variable : -variable;
}

// A header alone can make a model far longer than the file.
static void limit_answer(task *t, const dimacs_input *input) {
  uint64_t most = task_allowance(t, LIMIT_EXPANSION);
  if (input->shown.count > most)
    fail(t, FAULT_LIMIT,
         "too large: %zu variables to show in each answer, and the limit is %" PRIu64
         " (--max expansion=N sets it)",
         input->shown.count, most);
}

static void answer(void *parsed, task *scratch, const int64_t *values, json_t *object) {
  const dimacs_input *input = parsed;
  limit_answer(scratch, input);
  json_t *model = json_put(scratch, object, "model", json_array());
  for (size_t i = 0; i < input->shown.count; i++)
    json_push(scratch, model, json_integer(shown_literal(input, values, i)));
}

static void show_answer(void *parsed, task *scratch, const int64_t *values, page *out) {
  const dimacs_input *input = parsed;
  limit_answer(scratch, input);
  buffer line = {.task = scratch};
  int *literals = NEW_ARRAY(scratch, int, input->shown.count);
  for (size_t i = 0; i < input->shown.count; i++)
    literals[i] = shown_literal(input, values, i);
  dimacs_format_clause(&line, (lit_span){literals, input->shown.count});
  page_cell(out, TONE_PLAIN, "v %.*s", (int)line.length - 1, line.bytes);
  page_end_row(out);
}

const frontend dimacs_frontend = {
    .kind = "dimacs",
    .parse = parse,
    .recheck = recheck,
    .answer = answer,
    .show_answer = show_answer,
};

static projection project_on(task *t, lit_span variables) {
  lit_span *choices = NEW_ARRAY(t, lit_span, variables.count);
  int *literals = NEW_ARRAY(t, int, 2 * variables.count);
  for (size_t i = 0; i < variables.count; i++) {
    literals[2 * i] = -variables.items[i];
    literals[2 * i + 1] = variables.items[i];
    choices[i] = (lit_span){&literals[2 * i], 2};
  }
  return (projection){choices, variables.count};
}

encoded *dimacs_input_code(task *t, const puzzle *p, bool by_case) {
  const dimacs_input *input = p->parsed;
  encoded *code = NEW(t, encoded);
  code->formula = (cnf *)input->formula;
  code->unknown_count = input->all.count;
  code->cases = project_on(t, input->all);
  code->answers = by_case || !input->projected ? code->cases : project_on(t, input->shown);
  return code;
}

bool dimacs_input_is_projected(const puzzle *p) {
  return p->kind == &dimacs_frontend && ((const dimacs_input *)p->parsed)->projected;
}

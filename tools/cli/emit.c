// emit: a puzzle as DIMACS CNF, in one file or split into cubes.

#include "tools/cli/cli.h"

#include "base/folder.h"
#include "base/text.h"
#include "engine/emit/emit.h"

#include <string.h>

emission *emit_input(task *t, const invocation *call) {
  compile_options options = {.encoding = call->method.encoding, .presolve = call->presolve};
  return emit_prepare(t, input_puzzle(t, call), &options);
}

void emit_stats(task *t, const invocation *call, const cnf *formula) {
  if (call->stats)
    sink_print(t, standard_error,
               text_format(t, "variables: %d\nclauses:   %zu\n", formula->variable_count,
                           formula->clause_count));
}

// With no file to go to, the DIMACS is part of the object.
static void report_as_json(task *t, const emission *e, bool with_dimacs) {
  report out = report_new(t, true, PAGE_PLAIN);
  json_put(t, out.json, "kind", json_string(e->map.puzzle->kind->kind));
  json_put(t, out.json, "variables", json_integer(e->formula->variable_count));
  json_put(t, out.json, "clauses", json_of_count(t, e->formula->clause_count));
  if (with_dimacs) {
    buffer text = {.task = t};
    emit_write(t, e, sink_to_buffer(&text));
    json_put(t, out.json, "dimacs", json_string(buffer_text(&text)));
  }
  report_send(&out, standard_output);
}

int run_emit(task *t, const invocation *call) {
  if (call->cubes && !call->output)
    fail(t, FAULT_INPUT, "--cubes writes several files, so it needs -o DIR");
  if (call->method.solver && !call->exclude_known)
    fail(t, FAULT_INPUT, "emit runs a solver only for --exclude-known");
  emission *e = emit_input(t, call);
  folder *parts = call->cubes ? folder_open(t, call->output) : NULL;
  bool to_file = !parts && call->output && strcmp(call->output, "-") != 0;
  draft *file = to_file ? draft_open(t, call->output) : NULL;
  if (call->exclude_known)
    emit_exclude_known(t, e, &call->method, NULL);
  if (parts) {
    emit_write_cubes(t, e, call->cubes, parts);
    folder_commit(parts);
  } else if (file) {
    emit_write(t, e, draft_sink(file));
    draft_commit(file);
  } else if (!call->json) {
    emit_write(t, e, standard_output);
  }
  if (call->json)
    report_as_json(t, e, !parts && !file);
  emit_stats(t, call, e->formula);
  return EXIT_DONE;
}

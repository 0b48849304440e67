// emit: a puzzle as DIMACS CNF, in one file or split into cubes.

#include "engine/operations/job.h"

#include "base/os/folder.h"
#include "base/text.h"
#include "engine/emit/emit.h"

emission *job_emission(job *j) {
  compile_options how = {.encoding = j->method.encoding, .presolve = job_has(j, "presolve")};
  return emit_prepare(j->task, job_puzzle(j), &how);
}

// With no file to go to, the DIMACS is part of the object.
static void describe(job *j, const emission *e, bool with_dimacs) {
  task *t = j->task;
  json_put(t, j->out.json, "kind", json_string(j->kind->kind));
  json_put(t, j->out.json, "variables", json_integer(e->formula->variable_count));
  json_put(t, j->out.json, "clauses", json_of_count(t, e->formula->clause_count));
  if (!with_dimacs)
    return;
  buffer text = {.task = t};
  emit_write(t, e, sink_to_buffer(&text));
  job_put_text(j, "dimacs", buffer_text(&text));
}

int perform_emit(job *j) {
  task *t = j->task;
  size_t cubes = (size_t)option_number(j->options, "cubes");
  if (cubes && !job_has(j, "output"))
    fail(t, FAULT_INPUT, "--cubes writes several files, so it needs -o DIR");
  if (j->method.solver && !job_has(j, "exclude_known"))
    fail(t, FAULT_INPUT, "emit runs a solver only for --exclude-known");
  emission *e = job_emission(j);
  folder *parts = cubes ? folder_open(t, option_string(j->options, "output")) : NULL;
  draft *file = parts ? NULL : job_open_output(j);
  if (job_has(j, "exclude_known"))
    emit_exclude_known(t, e, &j->method, NULL);
  if (parts) {
    emit_write_cubes(t, e, cubes, parts);
    folder_commit(parts);
  } else if (file) {
    emit_write(t, e, draft_sink(file));
    draft_commit(file);
  } else if (j->out.page) {
    emit_write(t, e, *j->results);
  }
  if (j->out.json)
    describe(j, e, !parts && !file);
  job_formula_stats(j, e->formula);
  return EXIT_DONE;
}

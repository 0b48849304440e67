// decode: another solver's output for a CNF, as the answers of the puzzle that it came from.
//
// A model is checked twice: against the clauses, and as a case against the puzzle. UNSAT is doubted
// as it is with --solver, and speaks for the puzzle only if the file is whole and unchanged.

#include "engine/operations/job.h"

#include "backends/external.h"
#include "cnf/result.h"
#include "engine/answer_set.h"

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

static void add_models(task *t, const mapped_cnf *file, result said, answer_set *answers) {
  task *scratch = task_open(t);
  for (size_t i = 0; i < said.models.count; i++) {
    const int64_t *values = map_case(&file->map, scratch, said.models.items[i]);
    if (!map_solves(file, scratch, values))
      fail(t, file->intact ? FAULT_INTERNAL : FAULT_INPUT,
           "the model satisfies the clauses of %s but does not solve its puzzle; %s", file->name,
           file->intact ? "please report this" : "the file has been changed since it was emitted");
    answer_set_add(answers, values);
    task_reset(scratch);
  }
  task_close(scratch);
}

int perform_decode(job *j) {
  task *t = j->task;
  mapped_cnf file = map_read(t, large_file_text(t, j->request->operands[0], true), false);
  result said = read_result(t, file.formula, large_file_text(t, j->request->operands[1], false));
  answer_set *answers = answer_set_new(t, &file.map);
  bool refuted = said.status != RESULT_SAT;
  if (refuted && !external_confirm_unsat(t, file.formula, "the solver"))
    external_warn_of_trust(t);
  add_models(t, &file, said, answers);
  answer_set_report(answers, refuted && file.intact && file.map.cubes <= 1, SIZE_MAX, &j->out);

  page *out = j->out.page;
  if (out && !refuted && answer_set_count(answers) == 1)
    page_say(out, TONE_PLAIN, "This is an answer. The result does not show if there are others.");
  else if (out && refuted && !file.intact)
    page_say(
        out, TONE_WARY,
        "The formula has no model, but it has been edited, so that says nothing of the puzzle.");
  else if (out && refuted && file.map.cubes > 1)
    page_say(out, TONE_PLAIN, "Cube %zu of %zu holds no %sanswer.", file.map.cube, file.map.cubes,
             file.map.known.count ? "other " : "");
  job_formula_stats(j, file.formula);
  return answer_set_count(answers) ? EXIT_DONE : EXIT_NO;
}

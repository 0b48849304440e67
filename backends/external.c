// One run of an external solver: the formula goes into a private temporary folder, which lasts only
// as long as the run. Exit codes differ from solver to solver, so the result is what was printed;
// but only a solver that ended by itself, with a code that some solver uses for success, is heard.

#include "backends/external.h"

#include "backends/process.h"
#include "backends/solver.h"
#include "backends/solver_command.h"
#include "base/budget.h"
#include "base/os/folder.h"
#include "cnf/dimacs.h"
#include "cnf/result.h"
#include "cnf/scanner.h"

#include <string.h>
#include <sys/stat.h>

enum { EXIT_SAT = 10, EXIT_UNSAT = 20, EXIT_SAT_AND_EXHAUSTED = 30 };
enum { OUTPUT_BESIDE_MODEL = 64 << 20, OUTPUT_PER_VARIABLE = 16 };

typedef struct run {
  task *owner;             // of the output
  const char *role, *text; // of the command
  const cnf *formula;
  const lit_span *shown;
  external_output output;
} run;

static void write_formula(task *t, const char *path, const run *r) {
  draft *file = draft_open(t, path);
  dimacs_write_header(t, draft_sink(file), r->formula->variable_count, r->formula->clause_count);
  if (r->shown)
    dimacs_write_projection(t, draft_sink(file), *r->shown);
  dimacs_write_clauses(t, draft_sink(file), r->formula);
  draft_commit(file);
}

// ": " and the last thing that it said, as that is where a solver explains itself; or "".
static const char *last_words(task *t, const process_result *ended) {
  enum { MOST = 200 };
  const buffer *said = ended->errors.length > 0 ? &ended->errors : &ended->output;
  scanned last = {0};
  for (scanner in = {buffer_text(said), buffer_text(said) + said->length}; in.at < in.end;) {
    scanned line = scanner_end_line(&in);
    last = line.length > 0 ? line : last;
  }
  if (last.length == 0)
    return "";
  return text_format(t, ": %.*s", (int)(last.length < MOST ? last.length : MOST), last.text);
}

static void require_clean_end(task *t, const char *who, const process_result *ended) {
  int code = ended->exit_code;
  if (ended->flooded)
    fail(t, FAULT_SOLVER, "%s was stopped, as it printed far more than a model", who);
  if (ended->signal)
    fail(t, FAULT_SOLVER, "%s was ended by signal %d (%s)", who, ended->signal,
         strsignal(ended->signal));
  if (code != 0 && code != EXIT_SAT && code != EXIT_UNSAT && code != EXIT_SAT_AND_EXHAUSTED)
    fail(t, FAULT_SOLVER, "%s failed with exit code %d%s", who, code, last_words(t, ended));
}

static const char *read_result_file(task *t, const char *who, const char *path, size_t most,
                                    size_t *length) {
  struct stat about;
  if (stat(path, &about) != 0 || !S_ISREG(about.st_mode))
    fail(t, FAULT_SOLVER, "%s wrote no result file", who);
  return file_read(t, path, most, length);
}

static void consult(task *t, void *argument) {
  run *r = argument;
  solver_command command = solver_command_parse(t, r->text);
  const char *who = text_format(r->owner, "the %s '%s'", r->role, command.words.items[0]);
  const char *folder = folder_temporary(t);
  const char *formula_path = text_format(t, "%s/formula.cnf", folder);
  const char *result_path = text_format(t, "%s/result", folder);
  write_formula(t, formula_path, r);
  vec_push(t, &command.words, formula_path);
  if (command.result_file)
    vec_push(t, &command.words, result_path);
  vec_push(t, &command.words, NULL);

  size_t most = OUTPUT_BESIDE_MODEL + OUTPUT_PER_VARIABLE * (size_t)r->formula->variable_count;
  process_result ended = process_run(t, command.words.items, most);
  require_clean_end(t, who, &ended);
  size_t length = ended.output.length;
  const char *text = command.result_file ? read_result_file(t, who, result_path, most, &length)
                                         : buffer_text(&ended.output);
  r->output = (external_output){who, text_copy(r->owner, text, length), length,
                                last_words(r->owner, &ended), ended.exit_code};
}

// The folder goes before a failure travels on, since the caller may never close its task.
external_output external_run(task *t, const char *role, const char *command, const cnf *formula,
                             const lit_span *shown) {
  run r = {t, role, command, formula, .shown = shown};
  task *own = task_open(t);
  bool finished = task_try(own, consult, &r);
  task_close(own);
  if (!finished)
    fail_with(t, task_failure(t));
  return r.output;
}

const bool *external_solve(task *t, const char *command, const cnf *formula, bool *trusted) {
  external_output out = external_run(t, "solver", command, formula, NULL);
  result said = result_read(t, formula, out.text, out.length);
  if (said.flaw)
    fail(t, FAULT_SOLVER, "%s %s", out.who, said.flaw);
  if (said.status == RESULT_MISSING)
    fail(t, FAULT_SOLVER, "%s printed neither 's SATISFIABLE' nor 's UNSATISFIABLE'%s", out.who,
         out.last_words);
  if (said.status == RESULT_UNKNOWN)
    fail(t, FAULT_SOLVER, "%s gave up", out.who);
  if (said.status == RESULT_SAT)
    return said.models.items[0];
  if (out.exit_code != 0 && out.exit_code != EXIT_UNSAT)
    fail(t, FAULT_SOLVER, "%s said UNSATISFIABLE, but its exit code %d says otherwise", out.who,
         out.exit_code);
  *trusted |= !external_confirm_unsat(t, formula, out.who);
  return NULL;
}

bool external_confirm_unsat(task *t, const cnf *formula, const char *who) {
  task *own = task_open(t);
  solver_result found = solver_solve(solver_new(own, formula), (lit_span){0}, BUDGET_CONFIRM_UNSAT);
  task_close(own);
  if (found == SOLVER_SAT)
    fail(t, FAULT_SOLVER, "%s said UNSATISFIABLE, but the formula has a model", who);
  return found == SOLVER_UNSAT;
}

void external_warn_of_trust(task *t) {
  warn_at(t, NOWHERE, "the solver's UNSATISFIABLE is too hard to confirm, and is taken on trust");
}

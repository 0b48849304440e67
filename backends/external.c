// One run of an external solver: the formula goes into a private temporary folder, which lasts only
// as long as the run. Exit codes differ from solver to solver, so the result is what was printed;
// but only a solver that ended by itself, with a code that some solver uses for success, is heard.

#include "backends/external.h"

#include "backends/process.h"
#include "backends/solver.h"
#include "backends/solver_command.h"
#include "base/budget.h"
#include "base/folder.h"
#include "cnf/dimacs.h"
#include "cnf/result.h"
#include "cnf/scanner.h"

#include <string.h>
#include <sys/stat.h>

enum { EXIT_SAT = 10, EXIT_UNSAT = 20, EXIT_SAT_AND_EXHAUSTED = 30 };
enum { OUTPUT_BESIDE_MODEL = 64 << 20, OUTPUT_PER_VARIABLE = 16 };

typedef struct run {
  const char *text; // of the command
  const cnf *formula;
  bool *model;
  bool satisfiable, trusted;
} run;

static void write_formula(task *t, const char *path, const cnf *formula) {
  draft *file = draft_open(t, path);
  dimacs_write_header(t, draft_sink(file), formula->variable_count, formula->clause_count);
  dimacs_write_clauses(t, draft_sink(file), formula);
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

static void require_result(task *t, const char *who, const process_result *ended, result said) {
  if (said.flaw)
    fail(t, FAULT_SOLVER, "%s %s", who, said.flaw);
  if (said.status == RESULT_MISSING)
    fail(t, FAULT_SOLVER, "%s printed neither 's SATISFIABLE' nor 's UNSATISFIABLE'%s", who,
         last_words(t, ended));
  if (said.status == RESULT_UNKNOWN)
    fail(t, FAULT_SOLVER, "%s gave up", who);
  if (said.status == RESULT_UNSAT && ended->exit_code != 0 && ended->exit_code != EXIT_UNSAT)
    fail(t, FAULT_SOLVER, "%s said UNSATISFIABLE, but its exit code %d says otherwise", who,
         ended->exit_code);
}

static result read_result_file(task *t, const cnf *formula, const char *path, size_t most) {
  struct stat about;
  if (stat(path, &about) != 0 || !S_ISREG(about.st_mode))
    return (result){.flaw = "wrote no result file"};
  size_t length;
  const char *bytes = file_read(t, path, most, &length);
  return result_read(t, formula, bytes, length);
}

static void consult(task *t, void *argument) {
  run *r = argument;
  solver_command command = solver_command_parse(t, r->text);
  const char *who = text_format(t, "the solver '%s'", command.words.items[0]);
  const char *folder = folder_temporary(t);
  const char *formula_path = text_format(t, "%s/formula.cnf", folder);
  const char *result_path = text_format(t, "%s/result", folder);
  write_formula(t, formula_path, r->formula);
  vec_push(t, &command.words, formula_path);
  if (command.result_file)
    vec_push(t, &command.words, result_path);
  vec_push(t, &command.words, NULL);

  size_t variables = (size_t)r->formula->variable_count;
  size_t most = OUTPUT_BESIDE_MODEL + OUTPUT_PER_VARIABLE * variables;
  process_result ended = process_run(t, command.words.items, most);
  require_clean_end(t, who, &ended);
  result said = command.result_file
                    ? read_result_file(t, r->formula, result_path, most)
                    : result_read(t, r->formula, buffer_text(&ended.output), ended.output.length);
  require_result(t, who, &ended, said);
  r->satisfiable = said.status == RESULT_SAT;
  if (r->satisfiable)
    memcpy(r->model, said.models.items[0], variables + 1);
  else
    r->trusted = !external_confirm_unsat(t, r->formula, who);
}

// The folder goes before a failure travels on, since the caller may never close its task.
const bool *external_solve(task *t, const char *command, const cnf *formula, bool *trusted) {
  run r = {command, formula, .model = NEW_ARRAY(t, bool, (size_t)formula->variable_count + 1)};
  task *own = task_open(t);
  bool finished = task_try(own, consult, &r);
  task_close(own);
  if (!finished)
    fail_with(t, task_failure(t));
  *trusted |= r.trusted;
  return r.satisfiable ? r.model : NULL;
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

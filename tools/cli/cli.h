// What a command's file needs: where its input comes from and where its output goes.

#ifndef TOOLS_CLI_CLI_H
#define TOOLS_CLI_CLI_H

#include "engine/report.h"
#include "tools/cli/options.h"

enum { EXIT_DONE, EXIT_NO, EXIT_BAD_INPUT, EXIT_CUT_SHORT };
enum { USUAL_LIMIT = 10 }; // of answers shown

// Each returns its exit code, or fails; main() then reports the failure, as JSON too if asked.
// The task has the limits, the deadline and Ctrl-C, and shows warnings and progress.
typedef int command_body(task *t, const invocation *call);
command_body run_solve, run_count, run_check, run_explain, run_emit, run_decode, run_prove,
    run_verify, run_convert, run_generate, run_serve;

// input.c

// INPUT as a file, standard input or the puzzle's own text. It has yet to pass source_check().
const source *input_read(task *t, const char *operand) NEVER_NULL;

// The one puzzle of a command that takes neither --each nor a sweep.
const puzzle *input_puzzle(task *t, const invocation *call) NEVER_NULL;

// emit.c

struct emission *emit_input(task *t, const invocation *call) NEVER_NULL; // of input_puzzle()
void emit_stats(task *t, const invocation *call, const cnf *formula);    // if --stats was given

// terminal.c

extern const sink standard_output, standard_error;

void terminal_flush(task *t);            // standard output; main() does it at the end
bool terminal_pipe_closed(void);         // whether a write failed because the reader has gone
page_format terminal_format(void);       // in colour if standard output should be
void terminal_listen(task_terms *terms); // to warnings and progress
void terminal_clear_progress(void);

// `file:line:column: message`, the line and a caret.
void terminal_diagnose(task *t, const diagnostic *d, sink to);

// batch.c

// One puzzle, under one setting of a sweep.
typedef struct job {
  task *task;
  const invocation *call;
  const puzzle *puzzle;
  method method;       // the call's, less the threads that the batch itself is using
  report out;          // sent to `results` when the action returns
  sink results, notes; // standard output or the file of -o, and standard error
  const char *label;   // "puzzles.txt:3" or "bound=66"; NULL when it is the only job
  bool sweeping;
  const char *verdict; // an action that gives one row per job sets this, to have changes marked
} job;

// Does `action` for each INPUT, each puzzle of --each and each value of a sweep, perhaps on several
// threads, with the output in order. One that fails is reported, and the rest still run.
// Returns the highest exit code.
int batch_run(task *t, const invocation *call, int (*action)(job *j));

// job.c

// Notes a failure, saying which job it belongs to if its position does not.
void job_complain(job *j, const diagnostic *failure);

// Starts the job's page with its label, if it has one.
void job_heading(job *j);

// Notes why the search was cut short, and its --stats. Returns EXIT_CUT_SHORT or else `code`.
int job_finish(job *j, const outcome *result, int code);

#endif

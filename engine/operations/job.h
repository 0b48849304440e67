// A job is one operation on one puzzle, under one setting of a sweep. Each file of this folder
// performs an operation or a few, for every door alike.

#ifndef ENGINE_OPERATIONS_JOB_H
#define ENGINE_OPERATIONS_JOB_H

#include "engine/report.h"
#include "engine/request.h"

enum { USUAL_LIMIT = 10 }; // of answers shown

typedef struct job {
  task *task;
  const request *request;
  const options *options; // the request's
  const console *console; // NULL when the result is to be one object
  const source *text;
  settings settings;
  method method;
  const frontend *kind; // once job_puzzle() knows it
  const puzzle *puzzle; // and has read it

  report out;          // sent when the operation returns
  const sink *results; // for what is written sooner; NULL if all must go into `out`
  sink notes;          // for a console only
  const char *label;   // "puzzles.txt:3" or "bound=66"; NULL when it is the only job
  bool sweeping;
  const char *verdict; // an operation that gives one row per job sets this, to have changes marked
  const diagnostic *cut_short;
} job;

// Each returns an exit code, or fails.
typedef int performer(job *j);
performer perform_solve, perform_count, perform_check, perform_explain, perform_emit,
    perform_decode, perform_prove, perform_verify, perform_read, perform_convert, perform_generate,
    perform_competition;

// emit.c

struct emission *job_emission(job *j) NEVER_NULL;

// rating.c

struct difficulty;
const char *difficulty_text(task *t, const struct difficulty *d) NEVER_NULL;
void difficulty_put(task *t, const struct difficulty *d, json_t *object);

// review.c

// Adds what --clues and --rate ask of a well-posed puzzle. If that is cut short, so is `result`.
void job_review(job *j, const puzzle *p, outcome *result);

// batch.c

// Performs `first` for each input, each puzzle of --each and each value of a sweep, perhaps on
// several threads, with the output in order. One that fails is reported, and the rest still run.
// Returns the highest exit code.
int batch_run(const job *first);

// job.c

// Performs the operation, and sees to it that the user learns what was ignored.
int job_perform(job *j);

// Performs the request, and returns the job with its object yet to be sent.
job job_for_object(task *t, const request *r, const sink *results);

static inline bool job_has(const job *j, const char *field) {
  return option_given(j->options, field) != NULL;
}

// An option's name as the user writes it: --no-presolve, or 'no_presolve'.
const char *job_spelling(const job *j, const char *field) NEVER_NULL;

const source *job_text(job *j) NEVER_NULL;
const puzzle *job_puzzle(job *j) NEVER_NULL;

// A result that is a text of its own: printed as it is, or as a field beside `kind`.
void job_put_text(job *j, const char *field, const char *text);

// The file of -o, or NULL for standard output.
draft *job_open_output(const job *j);

// When --timeout would run out if the job began now; 0 for never.
double job_deadline(const job *j);

// Notes a failure, saying which job it belongs to if its position does not.
void job_complain(job *j, const diagnostic *failure);

// Notes some lines if --stats was given.
void job_stats(job *j, const char *lines);
void job_formula_stats(job *j, const cnf *formula);

// Among several jobs, these set a page of results apart under its label.
void job_open_section(job *j);
void job_close_section(job *j);

// Notes why the search was cut short, and its --stats. Returns EXIT_CUT_SHORT or else `code`.
int job_finish(job *j, const outcome *result, int code);

#endif

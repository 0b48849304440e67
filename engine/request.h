// The one door into the engine. A request is an operation, a puzzle and options, all as the tables
// in request.c list them. The command line, HTTP, the C library, WebAssembly and Python translate
// into a request, and add only their files, terminals and sockets.

#ifndef ENGINE_REQUEST_H
#define ENGINE_REQUEST_H

#include "base/json.h"
#include "base/option.h"
#include "base/os/file.h"
#include "base/page.h"

typedef enum operation {
  SOLVE,
  COUNT,
  CHECK,
  EXPLAIN,
  EMIT,
  DECODE,
  PROVE,
  VERIFY,
  READ,
  CONVERT,
  GENERATE,
  SERVE,
  NO_OPERATION
} operation;

enum { EXIT_DONE, EXIT_NO, EXIT_BAD_INPUT, EXIT_CUT_SHORT };

typedef struct request {
  operation operation;
  options options;
  const source *text;          // the puzzle; or else
  const char *const *operands; // what follows the command: inputs, paths, what to generate
  size_t operand_count;
} request;

// The tables

struct job;

typedef struct operation_row {
  const char *name;
  const char *operands; // as --help shows them
  size_t least_operands, most_operands;
  const char *help;
  unsigned doors;                // that have it; 0 for all
  int (*perform)(struct job *j); // returns an exit code; NULL for `serve`, which is the command's
  bool batched;                  // it takes several puzzles, and sweeps
} operation_row;

extern const operation_row operation_table[NO_OPERATION];

// The engine's options and every kind's, as far as one of the `doors` has them.
const option *option_table(task *t, unsigned doors) NEVER_NULL;
const option *option_named(const option *table, const char *field); // or NULL

static inline bool option_suits(const option *row, operation which) {
  return row->operations >> which & 1U;
}

// A name that the door does not have is bad input.
operation operation_named(task *t, door way, const char *name);

// Results as they come

typedef struct console {
  sink results, notes;
  page_format format; // of results for people
  void (*flush)(task *t);
  const source *(*read_input)(task *t, const char *operand); // source_check() comes later
} console;

// Sets the task's limits and deadline, writes the results, and returns an exit code. A puzzle that
// fails among several is reported; any other failure is the caller's to report.
int request_run(task *t, const request *r, const console *io);

// Writes {"error":{...}} on a line.
void request_report_failure(task *t, const diagnostic *failure, sink to);

// Results as one object

// What --json prints, kept by `t`. If the work was cut short with something to show, `*cut_short`
// says why, and is otherwise NULL.
json_t *request_object(task *t, const request *r, const diagnostic **cut_short) NEVER_NULL;

// Requests as JSON, which docs/requests.md describes

typedef struct json_door {
  door way;
  const char *operation; // NULL if the request's `do` must name it
  void (*adapt)(task *t, operation which, json_t *fields); // optional: its own defaults and bounds
} json_door;

typedef struct reply {
  const char *json;
  const diagnostic *failure; // NULL unless the reply is an error or was cut short
  bool is_error;
} reply;

// Fails only if there is no memory even for an error. Leaves the task's terms as they were.
reply request_answer(task *t, const json_door *through, const char *json, size_t length);

#endif

// PicoSAT can log each clause that it learns, and since each follows by unit propagation, the log
// is a DRAT proof once its heading, and whatever follows the empty clause, are dropped. It logs to
// a FILE, so one is made that fills a sink.

#include "backends/refute.h"
#include "backends/solver.h"

#include <string.h>

typedef enum log_state { IN_HEADING, AT_LINE_START, IN_LEMMA, IN_EMPTY_CLAUSE, FINISHED } log_state;

typedef struct proof_log {
  task *task;
  FILE *stream;
  sink out;
  log_state state;
  bool stopped; // by a failure, or by closing
  const char *bytes;
  size_t length;
} proof_log;

static void pass_on(task *t, void *argument) {
  const proof_log *log = argument;
  sink_write(t, log->out, log->bytes, log->length);
}

// Lemmas are lines, and only the empty clause starts with a 0.
static log_state state_after(log_state state, char c) {
  if (state == IN_EMPTY_CLAUSE)
    return c == '\n' ? FINISHED : state;
  if (c == '\n')
    return AT_LINE_START;
  if (state == AT_LINE_START)
    return c == '0' ? IN_EMPTY_CLAUSE : IN_LEMMA;
  return state;
}

// A failure must not jump through stdio, which holds a lock. It waits until PicoSAT returns.
static ssize_t write_log(void *cookie, const char *bytes, size_t length) {
  proof_log *log = cookie;
  size_t from = 0, to = 0;
  for (; to < length && log->state != FINISHED; to++) {
    from += log->state == IN_HEADING;
    log->state = state_after(log->state, bytes[to]);
  }
  log->bytes = bytes + from;
  log->length = to - from;
  log->stopped = log->stopped || !task_try(log->task, pass_on, log);
  return (ssize_t)length;
}

static void close_log(void *resource) {
  proof_log *log = resource;
  log->stopped = true;
  (void)fclose(log->stream);
}

bool refute(task *t, const cnf *formula, sink proof) {
  task *own = task_open(t);
  proof_log *log = NEW(own, proof_log);
  *log = (proof_log){.task = own, .out = proof};
  log->stream = fopencookie(log, "w", (cookie_io_functions_t){.write = write_log});
  if (!log->stream)
    fail(t, FAULT_MEMORY, "out of memory");
  task_defer(own, close_log, log);

  solver *s = solver_new(own, formula);
  solver_log_lemmas(s, log->stream);
  bool refuted = solver_solve(s, (lit_span){0}, 0) == SOLVER_UNSAT;
  (void)fflush(log->stream);
  if (log->stopped)
    fail_with(t, task_failure(t));
  task_close(own);
  return refuted;
}

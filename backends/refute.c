// PicoSAT can log each clause that it learns, and since each follows by unit propagation, the log
// is a DRAT proof once its heading, and whatever follows the empty clause, are dropped.

#include "backends/refute.h"
#include "backends/solver.h"

#include <stdlib.h>
#include <string.h>

typedef struct proof_log {
  FILE *stream;
  char *text;
  size_t length;
} proof_log;

static void close_log(void *resource) {
  proof_log *log = resource;
  (void)fclose(log->stream);
  free(log->text);
}

bool refute(task *t, const cnf *formula, sink proof) {
  task *own = task_open(t);
  proof_log *log = NEW(own, proof_log);
  log->stream = open_memstream(&log->text, &log->length);
  if (!log->stream)
    fail(t, FAULT_MEMORY, "out of memory");
  task_defer(own, close_log, log);

  solver *s = solver_new(own, formula);
  solver_log_lemmas(s, log->stream);
  bool refuted = solver_solve(s, (lit_span){0}, 0) == SOLVER_UNSAT;
  if (fflush(log->stream) != 0 || ferror(log->stream))
    fail(t, FAULT_MEMORY, "out of memory");
  const char *first = strchr(log->text, '\n'), *empty = strstr(log->text, "\n0\n");
  if (empty)
    sink_write(t, proof, first + 1, (size_t)(empty + 2 - first));
  task_close(own);
  return refuted;
}

// In place of backends/process.c. No request can name a program, and a browser could start none.

#include "backends/process.h"

process_result process_run(task *owner, const char *const *arguments, size_t most_output) {
  (void)most_output;
  fail(owner, FAULT_SOLVER, "cannot run %s in a browser", arguments[0]);
}

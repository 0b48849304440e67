// Runs another program, with no shell, and leaves nothing of it behind.

#ifndef BACKENDS_PROCESS_H
#define BACKENDS_PROCESS_H

#include "base/text.h"

typedef struct process_result {
  buffer output, errors; // of the errors, only the last few kilobytes
  bool flooded;          // it wrote more than it may, and was stopped
  int signal;            // what ended it, or 0 if it ended by itself
  int exit_code;
} process_result;

// `arguments` ends with NULL, and the first is looked for on the PATH. A program that cannot be
// started is FAULT_SOLVER. The program and the rest of its process group are dead once the call
// returns; or if it fails, as at the deadline, once the task is closed.
process_result process_run(task *owner, const char *const *arguments, size_t most_output);

#endif

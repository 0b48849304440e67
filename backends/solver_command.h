// What `--solver` names: a solver that pzlsat knows, or any command.

#ifndef BACKENDS_SOLVER_COMMAND_H
#define BACKENDS_SOLVER_COMMAND_H

#include "base/task.h"
#include "base/vec.h"

typedef struct solver_command {
  VEC(const char *) words; // the program and its flags; the formula's path is to follow
  bool result_file;        // and then the path where it writes its result, as minisat does
} solver_command;

// Words are split at spaces, except within quotes or after a backslash. Nothing else that a shell
// does is done. An empty command or an open quote is bad input.
solver_command solver_command_parse(task *t, const char *text);

#endif

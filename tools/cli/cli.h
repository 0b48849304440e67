// The command is a door into the engine: it turns the command line into a request, reads the files
// that it names, and writes to the terminal.

#ifndef TOOLS_CLI_CLI_H
#define TOOLS_CLI_CLI_H

#include "engine/request.h"

// arguments.c

// Bad usage fails as bad input, having filled in what came before it.
void arguments_parse(task *t, int argc, char **argv, request *into);

// help.c

// The help for one command, or with NO_OPERATION for all.
void help_write(task *t, operation which, page *out);

// input.c

// INPUT as a file, standard input or the puzzle's own text. It has yet to pass source_check().
const source *input_read(task *t, const char *operand) NEVER_NULL;

// serve.c

_Noreturn void serve(task *t, const char *port); // NULL for the usual one

// terminal.c

extern const sink standard_output, standard_error;

void terminal_flush(task *t);            // standard output
bool terminal_pipe_closed(void);         // whether a write failed because the reader has gone
page_format terminal_format(void);       // in colour if standard output should be
void terminal_listen(task_terms *terms); // to warnings and progress
void terminal_clear_progress(void);

#endif

// Reading files, and writing to wherever the caller wants the bytes.

#ifndef BASE_OS_FILE_H
#define BASE_OS_FILE_H

#include "base/task.h"

#include <stdio.h>

// Where output goes. `write` fails through the task, with FAULT_OUTPUT. It may be called with
// little at a time.
typedef struct sink {
  void (*write)(task *t, void *target, const char *bytes, size_t length);
  void *target;
} sink;

struct buffer;

sink sink_to_stream(FILE *stream);
sink sink_to_buffer(struct buffer *out);
void sink_write(task *t, sink out, const char *bytes, size_t length);
void sink_print(task *t, sink out, const char *text);

// `file:line:column: message`, the line and a caret.
void sink_diagnose(task *t, sink to, const diagnostic *d);

// A whole file ("-" is standard input), followed by a NUL. One that cannot be read is bad input.
// Reading stops once there are more than `most` bytes, and `*length` then shows it.
char *file_read(task *t, const char *path, size_t most, size_t *length) NEVER_NULL;

// The same, decoded, and refused past LIMIT_INPUT.
source *file_read_source(task *t, const char *path) NEVER_NULL;
source *file_read_unchecked(task *t, const char *path) NEVER_NULL; // see base/decode.h

// A file that takes its name only once it is whole. If the task closes before draft_commit(),
// whatever had that name is left as it was. A device or a pipe is written directly.
typedef struct draft draft;

draft *draft_open(task *t, const char *path) NEVER_NULL;
sink draft_sink(draft *file);
void draft_commit(draft *file);

#endif

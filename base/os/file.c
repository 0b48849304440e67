#include "base/os/file.h"

#include "base/decode.h"
#include "base/text.h"
#include "base/vec.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_SIZE = 1 << 14, WAIT_MILLISECONDS = 50, DRAFT_NAMES = 1000 };

// Sinks

static void write_stream(task *t, void *stream, const char *bytes, size_t length) {
  if (fwrite(bytes, 1, length, stream) != length)
    fail(t, FAULT_OUTPUT, "cannot write the output: %s", strerror(errno));
}

static void write_buffer(task *t UNUSED, void *out, const char *bytes, size_t length) {
  buffer_append(out, bytes, length);
}

sink sink_to_stream(FILE *stream) {
  return (sink){write_stream, stream};
}

sink sink_to_buffer(buffer *out) {
  return (sink){write_buffer, out};
}

void sink_write(task *t, sink out, const char *bytes, size_t length) {
  if (length)
    out.write(t, out.target, bytes, length);
}

void sink_print(task *t, sink out, const char *text) {
  sink_write(t, out, text, strlen(text));
}

// Reading

static void close_descriptor(void *slot) {
  int *descriptor = slot;
  if (*descriptor >= 0)
    close(*descriptor);
  *descriptor = -1;
}

// Waits in short steps, so that a pipe that stays silent does not outlast the deadline.
static ssize_t read_some(task *t, int descriptor, char *bytes, size_t size) {
  for (;;) {
    task_check(t);
    if (poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, WAIT_MILLISECONDS) <= 0)
      continue;
    ssize_t got = read(descriptor, bytes, size);
    if (got >= 0 || (errno != EINTR && errno != EAGAIN))
      return got;
  }
}

char *file_read(task *t, const char *path, size_t most, size_t *length) {
  VEC(char) bytes = {0};
  int *opened = NEW(t, int);
  *opened = -1;
  task_defer(t, close_descriptor, opened);
  int descriptor = STDIN_FILENO;
  if (strcmp(path, "-") != 0)
    descriptor = *opened = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);

  for (ssize_t got = 1; got > 0 && bytes.count <= most; bytes.count += (size_t)got) {
    vec_reserve(t, &bytes, READ_SIZE + 1);
    got = descriptor < 0 ? -1
                         : read_some(t, descriptor, bytes.items + bytes.count,
                                     bytes.capacity - bytes.count - 1);
    if (got < 0)
      fail(t, FAULT_INPUT, "cannot read %s: %s", path, strerror(errno));
  }
  close_descriptor(opened);
  bytes.items[bytes.count] = '\0';
  *length = bytes.count;
  return bytes.items;
}

source *file_read_unchecked(task *t, const char *path) {
  size_t most = (size_t)task_allowance(t, LIMIT_INPUT);
  size_t length = 0;
  const char *bytes = file_read(t, path, most, &length);
  task_limit(t, LIMIT_INPUT, length > most ? UINT64_MAX : length, NOWHERE);
  return source_decode_unchecked(t, strcmp(path, "-") == 0 ? "<stdin>" : path, bytes, length);
}

source *file_read_source(task *t, const char *path) {
  source *text = file_read_unchecked(t, path);
  source_check(t, text);
  return text;
}

// Drafts

struct draft {
  task *task;
  const char *path;      // as the user gave it
  const char *target;    // the same with links followed
  const char *temporary; // beside the target; NULL when writing directly, or once committed
  FILE *stream;
};

_Noreturn static void cannot_write(const draft *file, fault fault) {
  fail(file->task, fault, "cannot write %s: %s", file->path, strerror(errno));
}

static void discard(void *argument) {
  draft *file = argument;
  if (file->stream)
    (void)fclose(file->stream);
  if (file->temporary)
    unlink(file->temporary);
}

// mkstemp() would ignore the umask, which a library cannot read without changing it.
static void open_temporary(draft *file) {
  for (int i = 0; i < DRAFT_NAMES && !file->stream; i++) {
    const char *name = text_format(file->task, "%s.%ld-%d.part", file->target, (long)getpid(), i);
    file->stream = fopen(name, "wxe");
    if (file->stream)
      file->temporary = name;
    else if (errno != EEXIST)
      return;
  }
}

draft *draft_open(task *t, const char *path) {
  draft *file = NEW(t, draft);
  *file = (draft){.task = t, .path = path, .target = path};
  task_defer(t, discard, file);
  struct stat old;
  bool exists = stat(path, &old) == 0;
  char *resolved = exists && S_ISREG(old.st_mode) ? realpath(path, NULL) : NULL;
  if (resolved) {
    task_defer(t, free, resolved);
    file->target = resolved;
  }
  if (exists && !resolved)
    file->stream = fopen(path, "we");
  else if (!exists || access(path, W_OK) == 0)
    open_temporary(file);
  if (!file->stream)
    cannot_write(file, errno == ENOSPC || errno == EDQUOT ? FAULT_OUTPUT : FAULT_INPUT);
  if (resolved)
    fchmod(fileno(file->stream), old.st_mode & 0777);
  return file;
}

static void write_draft(task *t, void *argument, const char *bytes, size_t length) {
  draft *file = argument;
  task_poll(t);
  if (fwrite(bytes, 1, length, file->stream) != length)
    cannot_write(file, FAULT_OUTPUT);
}

sink draft_sink(draft *file) {
  return (sink){write_draft, file};
}

void draft_commit(draft *file) {
  FILE *stream = file->stream;
  file->stream = NULL;
  if (fclose(stream) != 0 || (file->temporary && rename(file->temporary, file->target) != 0))
    cannot_write(file, FAULT_OUTPUT);
  file->temporary = NULL;
}

// Takes no memory, since running out of it is among the things it reports.
void sink_diagnose(task *t, sink to, const diagnostic *d) {
  char line[sizeof *d + 256];
  const char *label = d->fault == FAULT_NONE ? "warning: " : "";
  if (!d->at.line) {
    (void)snprintf(line, sizeof line, "pzlsat: %s%s\n", label, d->message);
    sink_print(t, to, line);
    return;
  }
  (void)snprintf(line, sizeof line, "%s:%zu:%zu: %s%s\n%s\n", d->file, d->at.line, d->at.column,
                 label, d->message, d->excerpt);
  sink_print(t, to, line);
  memset(line, ' ', d->caret);
  memset(line + d->caret, '~', d->underline);
  line[d->caret] = '^';
  line[d->caret + d->underline] = '\n';
  sink_write(t, to, line, d->caret + d->underline + 1);
}

// The process's standard streams: colour, the progress line, and diagnostics.

#include "tools/cli/cli.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// Work that ends sooner shows no progress, and an estimate needs this much to go on.
static const double QUIET_SECONDS = 0.5;

static bool pipe_closed;

static struct {
  bool showing;
  bool shares_screen, mid_line; // with standard output, which has left a line open there
  double started, activity_started;
  const char *activity;
} progress;

void terminal_clear_progress(void) {
  if (progress.showing)
    (void)fputs("\r\033[K", stderr);
  progress.showing = false;
}

_Noreturn static void cannot_write(task *t) {
  pipe_closed = errno == EPIPE;
  fail(t, FAULT_OUTPUT, "cannot write the output: %s", strerror(errno));
}

static void write_output(task *t, void *unused UNUSED, const char *bytes, size_t length) {
  if (progress.shares_screen && length > 0) {
    terminal_clear_progress();
    progress.mid_line = bytes[length - 1] != '\n';
  }
  if (fwrite(bytes, 1, length, stdout) != length)
    cannot_write(t);
}

// Results that came first are shown first, when both streams go to one place.
static void write_error(task *t UNUSED, void *unused UNUSED, const char *bytes, size_t length) {
  terminal_clear_progress();
  if (fflush(stdout) != 0)
    pipe_closed = errno == EPIPE;
  (void)fwrite(bytes, 1, length, stderr);
}

const sink standard_output = {write_output, NULL};
const sink standard_error = {write_error, NULL};

void terminal_flush(task *t) {
  terminal_clear_progress();
  if (fflush(stdout) != 0 || ferror(stdout))
    cannot_write(t);
}

bool terminal_pipe_closed(void) {
  return pipe_closed;
}

static bool is_capable_terminal(int descriptor) {
  const char *name = getenv("TERM");
  return isatty(descriptor) && !(name && strcmp(name, "dumb") == 0);
}

page_format terminal_format(void) {
  const char *no_colour = getenv("NO_COLOR");
  return is_capable_terminal(STDOUT_FILENO) && !(no_colour && *no_colour) ? PAGE_COLOUR
                                                                          : PAGE_PLAIN;
}

static void show_warning(void *listener UNUSED, const diagnostic *warning) {
  sink_diagnose(NULL, standard_error, warning);
}

static void show_time(const char *before, double seconds, const char *after) {
  if (seconds < 120)
    (void)fprintf(stderr, "%s%.0f s%s", before, seconds, after);
  else if (seconds < 7200)
    (void)fprintf(stderr, "%s%.0f min%s", before, seconds / 60, after);
  else
    (void)fprintf(stderr, "%s%.0f h%s", before, seconds / 3600, after);
}

static void show_progress(void *listener UNUSED, const char *activity, uint64_t done,
                          uint64_t total) {
  double now = task_clock();
  if (activity != progress.activity) {
    progress.activity = activity;
    progress.activity_started = now;
  }
  if (now - progress.started < QUIET_SECONDS || progress.mid_line)
    return;
  (void)fprintf(stderr, "\r\033[K%s", activity);
  double spent = now - progress.activity_started;
  if (total)
    (void)fprintf(stderr, ": %.0f%%", 100 * (double)done / (double)total);
  else if (done)
    (void)fprintf(stderr, ": %" PRIu64, done);
  if (done && total > done && spent > QUIET_SECONDS / 2)
    show_time(", about ", spent * (double)(total - done) / (double)done + 0.5, " left");
  else
    show_time(" (", now - progress.started, ")");
  progress.showing = true;
}

void terminal_listen(task_terms *terms) {
  terms->warn = show_warning;
  terms->progress = is_capable_terminal(STDERR_FILENO) ? show_progress : NULL;
  progress.shares_screen = isatty(STDOUT_FILENO);
  progress.started = task_clock();
}

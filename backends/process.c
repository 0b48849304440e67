// The child leads a process group of its own, so that one signal ends whatever it has forked. It is
// watched without being reaped: while it is a zombie its number cannot go to another group, and
// killing that group is safe. Its exit, not the end of its output, says that it is done, since a
// process that it forked may hold the pipes open for ever.

#include "backends/process.h"

#include "base/os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { OUTPUT, ERRORS, STREAMS };
enum { READ_END, WRITE_END };
enum { ERRORS_KEPT = 4096, CHUNK = 16384, CHUNKS_IN_PIPE = 64, PATIENCE_MILLISECONDS = 20 };

typedef struct child {
  pid_t id; // 0 when there is none
  int pipes[STREAMS][2];
} child;

static void close_end(int *descriptor) {
  if (*descriptor >= 0)
    close(*descriptor);
  *descriptor = -1;
}

static void dispose(void *resource) {
  child *c = resource;
  if (c->id > 0) {
    kill(-c->id, SIGKILL);
    kill(c->id, SIGKILL); // in case it has left its group
    while (waitpid(c->id, NULL, 0) < 0 && errno == EINTR)
      continue;
  }
  for (int stream = 0; stream < STREAMS; stream++) {
    close_end(&c->pipes[stream][READ_END]);
    close_end(&c->pipes[stream][WRITE_END]);
  }
}

static int redirect(posix_spawn_file_actions_t *actions, const child *c) {
  int error = posix_spawn_file_actions_adddup2(actions, c->pipes[OUTPUT][WRITE_END], STDOUT_FILENO);
  if (!error)
    error = posix_spawn_file_actions_adddup2(actions, c->pipes[ERRORS][WRITE_END], STDERR_FILENO);
  if (!error)
    error = posix_spawn_file_actions_addopen(actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  return error;
}

// Returns 0 or an errno.
static int spawn(child *c, const char *const *arguments) {
  if (!system_pipe(c->pipes[OUTPUT]) || !system_pipe(c->pipes[ERRORS]))
    return errno;
  sigset_t none, broken_pipe;
  sigemptyset(&none);
  sigemptyset(&broken_pipe);
  sigaddset(&broken_pipe, SIGPIPE);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setsigdefault(&attributes, &broken_pipe);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  pid_t id = 0;
  int error = redirect(&actions, c);
  if (!error)
    error = posix_spawnp(&id, arguments[0], &actions, &attributes, (char **)arguments, environ);
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  c->id = error ? 0 : id;
  close_end(&c->pipes[OUTPUT][WRITE_END]);
  close_end(&c->pipes[ERRORS][WRITE_END]);
  return error;
}

static bool has_ended(task *t, child *c, process_result *result) {
  siginfo_t end = {0};
  if (waitid(P_PID, (id_t)c->id, &end, WEXITED | WNOHANG | WNOWAIT) != 0) {
    c->id = 0;
    fail(t, FAULT_SOLVER, "cannot learn how the solver ended: %s", strerror(errno));
  }
  if (!end.si_pid)
    return false;
  *(end.si_code == CLD_EXITED ? &result->exit_code : &result->signal) = end.si_status;
  return true;
}

static void keep_tail(buffer *text) {
  if (text->length <= 2 * (size_t)ERRORS_KEPT)
    return;
  memmove(text->bytes, text->bytes + text->length - ERRORS_KEPT, ERRORS_KEPT);
  text->length = ERRORS_KEPT;
}

// Takes what the pipes hold, waiting a while for it. Returns whether any of it was output.
static bool collect(child *c, process_result *result, int milliseconds) {
  struct pollfd watched[STREAMS];
  for (int stream = 0; stream < STREAMS; stream++)
    watched[stream] = (struct pollfd){.fd = c->pipes[stream][READ_END], .events = POLLIN};
  if (poll(watched, STREAMS, milliseconds) < 0)
    return errno == EINTR;
  for (int stream = 0; stream < STREAMS; stream++) {
    if (!watched[stream].revents)
      continue;
    char chunk[CHUNK];
    ssize_t length = read(watched[stream].fd, chunk, sizeof chunk);
    if (length > 0)
      buffer_append(stream == OUTPUT ? &result->output : &result->errors, chunk, (size_t)length);
    else if (length == 0 || errno != EINTR)
      close_end(&c->pipes[stream][READ_END]);
  }
  keep_tail(&result->errors);
  return watched[OUTPUT].revents != 0;
}

process_result process_run(task *owner, const char *const *arguments, size_t most_output) {
  process_result result = {.output = {.task = owner}, .errors = {.task = owner}};
  task *t = task_open(owner);
  child *c = NEW(t, child);
  *c = (child){.pipes = {{-1, -1}, {-1, -1}}};
  task_defer(t, dispose, c);
  int error = spawn(c, arguments);
  if (error)
    fail(t, FAULT_SOLVER, "cannot start the solver '%s': %s", arguments[0],
         error == ENOENT ? "it is not installed, or not on the PATH" : strerror(error));
  for (bool ended = false, more = true; (!ended || more) && !result.flooded;) {
    task_check(t);
    ended = ended || has_ended(t, c, &result);
    if (ended)
      kill(-c->id, SIGKILL);
    // Nothing wakes the wait once the pipes are closed, but the exit is then most likely near.
    int patience = c->pipes[OUTPUT][READ_END] < 0 ? 1 : PATIENCE_MILLISECONDS;
    more = collect(c, &result, ended ? 0 : patience);
    result.flooded = result.output.length > most_output;
  }
  // The last of its errors may still be in the pipe. What a stray process goes on adding is left.
  close_end(&c->pipes[OUTPUT][READ_END]);
  for (int i = 0; i < CHUNKS_IN_PIPE && c->pipes[ERRORS][READ_END] >= 0; i++)
    collect(c, &result, 0);
  task_close(t);
  return result;
}

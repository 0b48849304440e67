// Forks workers and collects what they write: the reply, and then its status as an unsigned.

#include "tools/server/worker.h"

#include "base/os/system.h"

#include <errno.h>
#include <microhttpd.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
  WORKER_SECONDS = API_SECONDS + 5, // the engine keeps its own deadline; this is for when it cannot
  WORKER_BYTES = 1 << 30,
  REPLY_BYTES = 32 << 20,
};

static void restrict_to(int resource, rlim_t most) {
  struct rlimit limits;
  if (getrlimit(resource, &limits) == 0 && limits.rlim_cur > most)
    setrlimit(resource, &(struct rlimit){most, most});
}

// Leaves the process with the pipe as its standard output, none of the server's sockets, and no
// way to open anything.
static void confine(int pipe_end) {
  dup2(pipe_end, STDOUT_FILENO);
  system_close_from(STDERR_FILENO + 1);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  (void)signal(SIGALRM, SIG_DFL);
  (void)signal(SIGINT, SIG_DFL);
  (void)signal(SIGTERM, SIG_DFL);
  alarm(WORKER_SECONDS);
  restrict_to(RLIMIT_CORE, 0);
#ifndef PZLSAT_SANITIZED // a sanitizer reserves terabytes of addresses, and opens files to report
  restrict_to(RLIMIT_AS, WORKER_BYTES);
  restrict_to(RLIMIT_NOFILE, 0);
#endif
}

static void answer(task *t, void *argument) {
  const exchange *x = argument;
  const char *body = x->request.data ? x->request.data : "";
  api_reply reply = api_answer(t, x->endpoint, body, x->request.length);
  if (puts(reply.json) < 0 || fwrite(&reply.status, sizeof reply.status, 1, stdout) != 1 ||
      fflush(stdout) != 0)
    fail(t, FAULT_OUTPUT, "the server has gone");
}

_Noreturn static void work(exchange *x, int pipe_end) {
  confine(pipe_end);
  task *t = task_new(NULL);
  _exit(t && task_try(t, answer, x) ? EXIT_SUCCESS : EXIT_FAILURE);
}

void worker_start(exchange *x) {
  int ends[2];
  pid_t child = -1;
  if (pipe(ends) == 0) {
    child = fork();
    if (child == 0)
      work(x, ends[1]);
    close(ends[1]);
    if (child < 0)
      close(ends[0]);
  }
  if (child < 0) {
    x->status = MHD_HTTP_SERVICE_UNAVAILABLE;
    x->refusal = "the server cannot start a worker; try again";
    return;
  }
  x->worker = child;
  x->pipe = ends[0];
}

static int reap(exchange *x) {
  int how = 0;
  close(x->pipe);
  while (waitpid(x->worker, &how, 0) < 0 && errno == EINTR)
    continue;
  x->worker = 0;
  return how;
}

void worker_stop(exchange *x, unsigned status, const char *refusal) {
  if (x->worker) {
    kill(x->worker, SIGKILL);
    reap(x);
  }
  x->status = status;
  x->refusal = refusal;
}

static void finish(exchange *x) {
  int how = reap(x);
  if (WIFEXITED(how) && WEXITSTATUS(how) == EXIT_SUCCESS && x->reply.length > sizeof x->status) {
    x->reply.length -= sizeof x->status;
    memcpy(&x->status, x->reply.data + x->reply.length, sizeof x->status);
  } else if (WIFSIGNALED(how) && WTERMSIG(how) == SIGALRM) {
    worker_stop(x, API_CUT_SHORT, "the puzzle took too long; the pzlsat command has no such limit");
  } else {
    worker_stop(x, MHD_HTTP_INTERNAL_SERVER_ERROR,
                "the worker stopped without an answer, perhaps for lack of memory");
  }
}

void worker_read(exchange *x) {
  char block[1 << 16];
  ssize_t length = read(x->pipe, block, sizeof block);
  if (length < 0 && errno == EINTR)
    return;
  if (length <= 0)
    finish(x);
  else if (x->reply.length + (size_t)length > REPLY_BYTES ||
           !bytes_append(&x->reply, block, (size_t)length))
    worker_stop(x, API_CUT_SHORT, "the reply is too large; the pzlsat command has no such limit");
}

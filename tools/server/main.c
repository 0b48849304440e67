// pzlsat-serve: the web page and its API on 127.0.0.1, as `pzlsat serve` starts it. One thread
// waits on the sockets and on the workers' pipes together, which also makes it safe to fork.

#include "base/os/system.h"
#include "tools/server/http.h"

#include <errno.h>
#include <getopt.h>
#include <microhttpd.h>
#include <netinet/in.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

enum { USUAL_PORT = 8642, NO_PORT = -1 };
enum { EXIT_BAD_USAGE = 2, EXIT_BROKEN = 3 };

static volatile sig_atomic_t stopping;

static void note_stop(int signal_number UNUSED) {
  stopping = 1;
}

// Signals that stop the server are let in only while it waits, so that none is missed.
static sigset_t catch_signals(void) {
  sigset_t stops;
  sigset_t while_waiting;
  sigemptyset(&stops);
  sigaddset(&stops, SIGINT);
  sigaddset(&stops, SIGTERM);
  sigprocmask(SIG_BLOCK, &stops, &while_waiting);
  sigaction(SIGINT, &(struct sigaction){.sa_handler = note_stop}, NULL);
  sigaction(SIGTERM, &(struct sigaction){.sa_handler = note_stop}, NULL);
  (void)signal(SIGPIPE, SIG_IGN);
  (void)signal(SIGCHLD, SIG_DFL);
  return while_waiting;
}

static bool read_port(int argc, char **argv, long *port) {
  static const struct option options[] = {{"port", required_argument, NULL, 'p'}, {0}};
  for (int option; (option = getopt_long(argc, argv, "", options, NULL)) != -1;) {
    char *end = NULL;
    *port = option == 'p' ? strtol(optarg, &end, 10) : NO_PORT;
    if (*port < 0 || *port > UINT16_MAX || end == optarg || *end)
      return false;
  }
  return optind == argc;
}

// Returns the socket, or -1. A port of 0 becomes the one that the system chose.
static int listen_on(uint16_t *port) {
  struct sockaddr_in address = {
      .sin_family = AF_INET, .sin_port = htons(*port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  int listener = socket(AF_INET, SOCK_STREAM, 0);
  if (listener < 0)
    return -1;
  setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
  if (bind(listener, (struct sockaddr *)&address, size) != 0 || listen(listener, SOMAXCONN) != 0 ||
      getsockname(listener, (struct sockaddr *)&address, &size) != 0) {
    int why = errno;
    close(listener);
    errno = why;
    return -1;
  }
  *port = ntohs(address.sin_port);
  return listener;
}

// Waits for something to do, and does it.
static bool turn(struct MHD_Daemon *daemon, pool *p, const sigset_t *while_waiting) {
  fd_set readable;
  fd_set writable;
  fd_set broken;
  FD_ZERO(&readable);
  FD_ZERO(&writable);
  FD_ZERO(&broken);
  int highest = 0;
  if (!MHD_get_fdset(daemon, &readable, &writable, &broken, &highest))
    return false;
  pool_watch(p, &readable, &highest);
  MHD_UNSIGNED_LONG_LONG milliseconds = 0;
  bool timed = MHD_get_timeout(daemon, &milliseconds);
  if (p->count && (!timed || milliseconds > POOL_TICK_MILLISECONDS)) {
    timed = true;
    milliseconds = POOL_TICK_MILLISECONDS;
  }
  struct timespec wait = {(time_t)(milliseconds / 1000), (long)(milliseconds % 1000 * 1000000)};
  if (pselect(highest + 1, &readable, &writable, &broken, timed ? &wait : NULL, while_waiting) < 0)
    return errno == EINTR;
  bool running = MHD_run_from_select(daemon, &readable, &writable, &broken);
  // Nothing would wake the daemon for a resumed connection. Running it may queue more requests.
  while (running && pool_run(p, &readable)) {
    FD_ZERO(&readable);
    running = MHD_run(daemon);
  }
  return running;
}

static int serve(site *s, int listener) {
  sigset_t while_waiting = catch_signals();
  struct MHD_Daemon *daemon = http_start(s, listener);
  bool running = daemon;
  if (running) {
    printf("Serving on http://127.0.0.1:%u/ until you press Ctrl-C\n", s->port);
    (void)fflush(stdout);
    while (running && !stopping)
      running = turn(daemon, &s->pool, &while_waiting);
    pool_drain(&s->pool);
    MHD_run(daemon);
    MHD_stop_daemon(daemon);
  }
  if (!running)
    (void)fputs("pzlsat: the web server failed\n", stderr);
  return running ? EXIT_SUCCESS : EXIT_BROKEN;
}

int main(int argc, char **argv) {
  long port = NO_PORT;
  if (!read_port(argc, argv, &port)) {
    (void)fputs("usage: pzlsat-serve [--port N]\n", stderr);
    return EXIT_BAD_USAGE;
  }
  system_close_from(STDERR_FILENO + 1); // select() can watch only low descriptors
  site s = {.port = port == NO_PORT ? USUAL_PORT : (uint16_t)port};
  int listener = listen_on(&s.port);
  if (listener < 0 && port == NO_PORT) {
    s.port = 0;
    listener = listen_on(&s.port);
  }
  if (listener < 0) {
    (void)fprintf(stderr, "pzlsat: cannot listen on port %u: %s; --port 0 takes any that is free\n",
                  s.port, strerror(errno));
    return EXIT_BAD_USAGE;
  }
  return serve(&s, listener);
}

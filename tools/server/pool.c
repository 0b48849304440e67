// First come, first served. The oldest few requests in the queue are the ones with a worker.

#include "tools/server/pool.h"

#include "tools/server/worker.h"

#include <errno.h>
#include <microhttpd.h>
#include <sys/socket.h>

enum { PATIENCE_SECONDS = 2 * API_SECONDS, GRACE_SECONDS = 1 };

bool pool_add(pool *p, exchange *x) {
  if (p->count == POOL_PLACES)
    return false;
  x->queued_at = task_clock();
  p->queue[p->count++] = x;
  MHD_suspend_connection(x->connection);
  return true;
}

void pool_watch(const pool *p, fd_set *readable, int *highest) {
  for (size_t i = 0; i < p->count; i++) {
    const exchange *x = p->queue[i];
    if (!x->worker)
      continue;
    FD_SET(x->pipe, readable);
    *highest = x->pipe > *highest ? x->pipe : *highest;
  }
}

// A client that has only shut its sending side looks the same as one that has gone, so it is given
// a while to get its reply.
static bool is_abandoned(const exchange *x) {
  if (task_clock() - x->queued_at < GRACE_SECONDS)
    return false;
  int client =
      MHD_get_connection_info(x->connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
  ssize_t waiting = recv(client, &(char){0}, 1, MSG_PEEK); // the daemon's sockets do not block
  return waiting == 0 || (waiting < 0 && errno == ECONNRESET);
}

bool pool_run(pool *p, const fd_set *readable) {
  size_t kept = 0;
  for (size_t i = 0; i < p->count; i++) {
    exchange *x = p->queue[i];
    if (is_abandoned(x)) {
      worker_stop(x, API_CUT_SHORT, "the client closed the connection before the reply");
    } else if (x->worker) {
      if (FD_ISSET(x->pipe, readable))
        worker_read(x);
    } else if (task_clock() - x->queued_at > PATIENCE_SECONDS) {
      worker_stop(x, MHD_HTTP_SERVICE_UNAVAILABLE, "the server is busy; try again");
    } else if (kept < POOL_WORKERS) {
      worker_start(x);
    }
    if (x->status)
      MHD_resume_connection(x->connection);
    else
      p->queue[kept++] = x;
  }
  bool resumed = kept < p->count;
  p->count = kept;
  return resumed;
}

void pool_drain(pool *p) {
  for (size_t i = 0; i < p->count; i++) {
    worker_stop(p->queue[i], MHD_HTTP_SERVICE_UNAVAILABLE, "the server is stopping");
    MHD_resume_connection(p->queue[i]->connection);
  }
  p->count = 0;
}

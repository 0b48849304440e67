// The requests that wait for a worker or have one. Their connections are suspended meanwhile.

#ifndef TOOLS_SERVER_POOL_H
#define TOOLS_SERVER_POOL_H

#include "tools/server/exchange.h"

#include <sys/select.h>

enum { POOL_WORKERS = 4, POOL_PLACES = 64, POOL_TICK_MILLISECONDS = 200 };

typedef struct pool {
  exchange *queue[POOL_PLACES]; // oldest first
  size_t count;
} pool;

// False if there is no place left.
bool pool_add(pool *p, exchange *x);

// Adds the workers' pipes to the set, and raises `highest` to cover them.
void pool_watch(const pool *p, fd_set *readable, int *highest);

// Reads from the workers that are ready, resumes the connections that have their answer, and starts
// workers for those that are next. Returns whether any connection was resumed. While there are
// requests, call it at every tick too: nothing else tells that a suspended client has gone.
bool pool_run(pool *p, const fd_set *readable);

// Refuses all that are left.
void pool_drain(pool *p);

#endif

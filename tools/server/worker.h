// A worker is a process that answers one request, under limits on time and memory, and ends.
// Whatever goes wrong in it, the server goes on, and all its memory goes back to the system.

#ifndef TOOLS_SERVER_WORKER_H
#define TOOLS_SERVER_WORKER_H

#include "tools/server/exchange.h"

// The server must have only one thread. If no worker can be started, the exchange gets a refusal.
void worker_start(exchange *x);

// Call when the pipe can be read. Once the worker has ended, the exchange has its status.
void worker_read(exchange *x);

// Ends the worker, and gives the exchange this answer.
void worker_stop(exchange *x, unsigned status, const char *refusal);

#endif

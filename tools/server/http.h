// The server's side of HTTP: who may ask, what is where, and the headers of every reply.

#ifndef TOOLS_SERVER_HTTP_H
#define TOOLS_SERVER_HTTP_H

#include "tools/server/pool.h"

typedef struct site {
  uint16_t port;
  pool pool;
} site;

// Serves on a socket that is listening at `port`, but only as the caller runs the daemon and the
// pool. NULL if it cannot.
struct MHD_Daemon *http_start(site *s, int listener);

#endif

// One request to the API on its way through the server: read, queued, solved and answered.

#ifndef TOOLS_SERVER_EXCHANGE_H
#define TOOLS_SERVER_EXCHANGE_H

#include "tools/server/api.h"

#include <stdlib.h>
#include <string.h>
#include <sys/types.h>

// The server's own process uses plain memory: it must go on when an allocation fails.
typedef struct bytes {
  char *data;
  size_t length, capacity;
} bytes;

static inline bool bytes_append(bytes *to, const char *data, size_t length) {
  if (!to->data || to->length + length > to->capacity) {
    size_t capacity = 2 * (to->length + length) + 1;
    char *grown = realloc(to->data, capacity);
    if (!grown)
      return false;
    to->data = grown;
    to->capacity = capacity;
  }
  memcpy(to->data + to->length, data, length);
  to->length += length;
  return true;
}

typedef struct exchange {
  struct MHD_Connection *connection;
  const char *endpoint;
  size_t received; // bytes of the request, kept or not
  bool oversized;  // then no more of it is kept
  bytes request, reply;

  unsigned status;     // 0 until there is an answer
  const char *refusal; // the answer, where no worker gave one

  double queued_at;
  pid_t worker; // 0 while there is none
  int pipe;     // from the worker
} exchange;

#endif

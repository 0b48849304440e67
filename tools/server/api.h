// The JSON API, without HTTP: a request's body goes in, a status and a reply come out.
// docs/web.md describes it.

#ifndef TOOLS_SERVER_API_H
#define TOOLS_SERVER_API_H

#include "base/task.h"

enum {
  API_SECONDS = 10,    // the most time that a request may take
  API_CUT_SHORT = 422, // the status when time or memory ran out with nothing to show
};

// The lasting name of an endpoint, or NULL if there is none so called.
const char *api_endpoint(const char *name);

// "GET" or "POST".
const char *api_method(const char *endpoint) NEVER_NULL;

typedef struct api_reply {
  unsigned status;
  const char *json;
} api_reply;

// Fails only if it cannot even report an error.
api_reply api_answer(task *t, const char *endpoint, const char *body, size_t length);

#endif

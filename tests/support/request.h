// Requests as the C library makes them.

#ifndef TESTS_SUPPORT_REQUEST_H
#define TESTS_SUPPORT_REQUEST_H

#include "base/json.h"

// The reply to the request that the format writes, in which a backquote stands for a double quote.
json_t *test_request(task *t, const char *format, ...) PRINTF_LIKE(2, 3);

// One field of an object as JSON, or "" if it has none.
const char *test_field(task *t, const json_t *object, const char *name);

static inline const char *test_truth(bool value) {
  return value ? "true" : "false";
}

#endif

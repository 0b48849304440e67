// The encodings that a share link is wrapped in.

#ifndef FRONTENDS_BOXES_LINK_URL_H
#define FRONTENDS_BOXES_LINK_URL_H

#include "base/task.h"

// The value of a field in a query such as "a=1&b=2", with its escapes undone; NULL if it is not
// there. A value that is not UTF-8, or holds a NUL, is bad input at `where`.
const char *url_field(task *t, const char *query, const char *name, span where);

// Decodes base64 of either alphabet, padded or not, and gives its Latin-1 bytes as UTF-8. A space
// stands for the plus sign that it once was. NULL if it is not base64, or holds a NUL.
const char *url_from_base64(task *t, const char *code);

// Unpadded base64url.
const char *url_to_base64(task *t, const char *bytes) NEVER_NULL;

#endif

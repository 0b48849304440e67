// serve: becomes the web server. That is a program of its own, beside this one, so that no other
// command pays for loading an HTTP library.

#include "base/os/system.h"
#include "base/text.h"
#include "tools/cli/cli.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

static char server_name[] = "pzlsat-serve";

// Where the system does not say where this program is, the server is looked for on the PATH.
static const char *server_path(task *t) {
  char own[PATH_MAX];
  const char *slash = system_own_path(own, sizeof own) ? strrchr(own, '/') : NULL;
  return slash ? text_format(t, "%.*s/%s", (int)(slash - own), own, server_name) : server_name;
}

void serve(task *t, const char *port) {
  const char *path = server_path(t);
  char *flag = port ? text_format(t, "--port=%s", port) : NULL;
  execvp(path, (char *[]){server_name, flag, NULL});
  fail(t, FAULT_INTERNAL, "cannot start the web server %s: %s", path, strerror(errno));
}

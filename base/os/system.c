#include "base/os/system.h"

#include <fcntl.h>
#include <unistd.h>

bool system_pipe(int ends[2]) {
#ifdef HAVE_PIPE2
  return pipe2(ends, O_CLOEXEC) == 0;
#else // A program that another thread starts meanwhile inherits the pipe.
  return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
         fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
#endif
}

void system_close_from(int lowest_descriptor) {
#ifdef HAVE_CLOSEFROM
  closefrom(lowest_descriptor);
#else
  for (long descriptor = sysconf(_SC_OPEN_MAX) - 1; descriptor >= lowest_descriptor; descriptor--)
    close((int)descriptor);
#endif
}

bool system_own_path(char *path, size_t size) {
  ssize_t length = readlink("/proc/self/exe", path, size - 1);
  path[length > 0 ? length : 0] = '\0';
  return length > 0;
}

// All that pzlsat takes from a system beyond POSIX. cmake/System.cmake checks for each, and there
// is a way without it.

#ifndef BASE_OS_SYSTEM_H
#define BASE_OS_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>

// A pipe that no started program inherits. Sets errno if it fails.
bool system_pipe(int ends[2]);

void system_close_from(int lowest_descriptor);

// The path of the running program, or false if the system does not tell.
bool system_own_path(char *path, size_t size);

#endif

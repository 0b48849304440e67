// Turns bytes, as people save them, into a source.

#ifndef BASE_DECODE_H
#define BASE_DECODE_H

#include "base/task.h"

// Takes UTF-8, or UTF-16 that starts with a byte order mark, with any line ends. Anything else, or
// a NUL, is bad input at its position. The name and the bytes are copied.
source *source_decode(task *t, const char *name, const void *bytes, size_t length) NEVER_NULL;

// The same in two steps, for a file of many puzzles, where a bad byte should spoil only its own.
// Nothing may parse a source from the first until the second has passed it.
source *source_decode_unchecked(task *t, const char *name, const void *bytes,
                                size_t length) NEVER_NULL;
void source_check(task *t, const source *text);

#endif

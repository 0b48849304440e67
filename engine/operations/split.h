// Cuts a file of many puzzles into its puzzles: at lines of `%%` if it has any, and otherwise one
// a line. Parts with nothing but blank lines and comments are passed over.

#ifndef ENGINE_OPERATIONS_SPLIT_H
#define ENGINE_OPERATIONS_SPLIT_H

#include "base/task.h"

typedef struct splitter {
  const source *whole;
  bool by_line;
  size_t offset, lines; // how far it has come
} splitter;

// The text need not have passed source_check(), and the parts have not.
splitter split_start(task *t, const source *whole);

// The next puzzle, or NULL. It starts at its first line that is not blank.
const source *split_next(task *t, splitter *from);

// The text without the line of %% that ends it, if it holds one puzzle; and else as it is.
const source *split_only(task *t, const source *whole) NEVER_NULL;

#endif

// A user's text, and places in it.

#ifndef BASE_SOURCE_H
#define BASE_SOURCE_H

#include <stddef.h>

// `text` is valid UTF-8 that ends in its only NUL, with "\n" line ends and no byte order mark.
typedef struct source {
  const char *name; // as errors show it: a path, "<stdin>" or "<argument>"
  const char *text;
  size_t length;
  size_t lines_before; // when the text is one of several puzzles in a file
} source;

// A stretch of a source, in bytes. NOWHERE is for what has no place in any.
typedef struct span {
  const source *source;
  size_t offset, length;
} span;

#define NOWHERE ((span){0})

// Both count from 1, the column in characters. Both are 0 for NOWHERE.
typedef struct position {
  size_t line, column;
} position;

// Takes time in proportion to the offset, so ask only for what will be shown.
position span_position(span where);

// From the start of `first` to the end of `last`.
span span_join(span first, span last);

#endif

// What people put around the statements that they paste: headings, bullets, emphasis and quotes.

#ifndef FRONTENDS_BOXES_READ_MARKUP_H
#define FRONTENDS_BOXES_READ_MARKUP_H

#include <stdbool.h>
#include <stddef.h>

// A part of the text. The functions that take from one move its ends inwards.
typedef struct slice {
  const char *from, *end;
} slice;

// From the least sure to the surest. After a loose one, as in "Blue says", a statement may follow;
// but such words may also be the start of one.
typedef enum heading_kind {
  HEADING_NONE,
  HEADING_LOOSE,
  HEADING_SET_OFF,
  HEADING_COLON
} heading_kind;

typedef struct heading {
  heading_kind kind;
  size_t colour;
} heading;

// Each takes nothing if it finds nothing. Letter case does not matter.
bool markup_take(slice *s, const char *word);
heading markup_take_heading(slice *line, heading_kind least);
void markup_skip_bullets(slice *s);

// Takes the first of the statements or cells that the line sets side by side.
slice markup_take_cell(slice *line);

// Without bullets, emphasis and separators at either end.
slice markup_trimmed(slice s);

// Without quotes around the whole, but with those of a first and a last quoted word.
slice markup_unquoted(slice whole);

// Whether the line is empty, or only draws a rule, as under the head of a table.
bool markup_is_rule(slice line);

// Whether this is a way to say that a box has no statement.
bool markup_is_blank(slice s);

#endif

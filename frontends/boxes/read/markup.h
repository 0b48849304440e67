// What people put around the statements that they paste: bullets, emphasis and quotes.

#ifndef FRONTENDS_BOXES_READ_MARKUP_H
#define FRONTENDS_BOXES_READ_MARKUP_H

#include <stdbool.h>
#include <stddef.h>

// A part of the text. The functions that take from one move its ends inwards.
typedef struct slice {
  const char *from, *end;
} slice;

// Where the slice first has the text, or NULL.
const char *markup_find(slice s, const char *text);

// Each takes nothing if it finds nothing. Letter case does not matter.
bool markup_take(slice *s, const char *word);
void markup_skip_symbols(slice *s); // bullets such as "-"
void markup_skip_bullets(slice *s); // and then a label such as "1." or "b)"

// Takes the first of the statements or cells that the line sets side by side.
// In a line that starts with "a)" or "1.", the next such label starts the next cell.
slice markup_take_cell(slice *line);

// Takes the first sentence. One does not end inside a quotation.
slice markup_take_sentence(slice *s);

// Where the quotation that starts the slice ends, or NULL.
const char *markup_quotation_end(slice s);

// Without bullets, emphasis and separators at either end.
slice markup_trimmed(slice s);

// Without quotes around the whole, but with those of a first and a last quoted word.
slice markup_unquoted(slice whole);

// Whether the line is empty, or only draws a rule, as under the head of a table.
bool markup_is_rule(slice line);

// Whether this is a way to say that a box has no statement.
bool markup_is_blank(slice s);

#endif

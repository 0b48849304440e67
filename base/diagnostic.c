// Fills in a diagnostic without allocating: everything is cut to fit.

#include "base/diagnostic.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

// Of a long line, about so many bytes before the position are kept, and so many columns in all.
enum { EXCERPT_LEAD = 70, EXCERPT_WIDTH = 110 };
static const char ELLIPSIS[] = "...";

// A field being filled, which ends in an ellipsis if not everything fits.
typedef struct field {
  char *bytes;
  size_t size, length;
  size_t width, most_width;
  bool full;
} field;

static void fill(field *out, const char *from, const char *end) {
  while (from < end && !out->full) {
    char shown[TEXT_SHOWN_SIZE];
    int32_t character = text_next(&from);
    text_show_character(character == '\t' ? ' ' : character, shown);
    out->full = out->length + strlen(shown) + sizeof ELLIPSIS > out->size ||
                (out->most_width && out->width >= out->most_width);
    const char *piece = out->full ? ELLIPSIS : shown;
    memcpy(out->bytes + out->length, piece, strlen(piece) + 1);
    out->length += strlen(piece);
    out->width += text_width(piece);
  }
}

static void fill_text(field *out, const char *text) {
  fill(out, text, text + strlen(text));
}

static void quote_line(diagnostic *out, span where) {
  const char *text = where.source->text;
  size_t length = where.source->length;
  const char *here = text + (where.offset < length ? where.offset : length);
  const char *line_end = here + strcspn(here, "\n");
  const char *span_end = where.length < (size_t)(line_end - here) ? here + where.length : line_end;
  const char *start = here;
  while (start > text && start[-1] != '\n' &&
         (here - start < EXCERPT_LEAD || (*start & 0xc0) == 0x80))
    start--;

  field excerpt = {.bytes = out->excerpt, .size = sizeof out->excerpt};
  if (start > text && start[-1] != '\n')
    fill_text(&excerpt, ELLIPSIS);
  fill(&excerpt, start, here);
  out->caret = excerpt.width;
  excerpt.most_width = out->caret < EXCERPT_LEAD ? EXCERPT_WIDTH : out->caret + EXCERPT_LEAD / 2;
  fill(&excerpt, here, span_end);
  out->underline = excerpt.width > out->caret ? excerpt.width - out->caret : 1;
  fill(&excerpt, span_end, line_end);
}

void diagnostic_set(diagnostic *out, fault fault, span where, const char *format,
                    va_list arguments) {
  char message[2 * sizeof out->message];
  (void)vsnprintf(message, sizeof message, format, arguments);
  *out = (diagnostic){.fault = fault, .at = span_position(where)};
  fill_text(&(field){.bytes = out->message, .size = sizeof out->message}, message);
  if (!where.source)
    return;
  fill_text(&(field){.bytes = out->file, .size = sizeof out->file}, where.source->name);
  quote_line(out, where);
}

int fault_exit_code(fault fault) {
  if (fault == FAULT_NONE)
    return 0;
  return fault == FAULT_INPUT || fault == FAULT_LIMIT ? 2 : 3;
}

bool fault_cuts_short(fault fault) {
  return fault_exit_code(fault) == 3 && fault != FAULT_OUTPUT;
}

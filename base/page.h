// Output for people. All of it is written to a page, which lays it out for a terminal, as
// Markdown or as LaTeX, and sees to it that whatever it is given, a user's text included, stays
// text. So pass no markup and no line ends: one call is one paragraph, item or cell.

#ifndef BASE_PAGE_H
#define BASE_PAGE_H

#include "base/task.h"

typedef struct page page;

typedef enum page_format { PAGE_PLAIN, PAGE_COLOUR, PAGE_MARKDOWN, PAGE_LATEX } page_format;

// A style is one tone, and for a cell perhaps ALIGN_RIGHT too.
enum { TONE_PLAIN, TONE_STRONG, TONE_FAINT, TONE_GOOD, TONE_BAD, TONE_WARY, ALIGN_RIGHT = 8 };

page *page_new(task *t, page_format format) NEVER_NULL;

// Set apart from what is above it.
void page_heading(page *out, const char *format, ...) PRINTF_LIKE(2, 3);

// A paragraph, wrapped at 100 columns.
void page_say(page *out, int style, const char *format, ...) PRINTF_LIKE(3, 4);

// An item of a list, `depth` levels in, numbered unless `number` is 0. It wraps under its text.
void page_item(page *out, int depth, size_t number, const char *format, ...) PRINTF_LIKE(4, 5);

// A table in fixed-width type, with its columns lined up two spaces apart. Cells keep their spaces
// and never wrap. Any other call ends the table.
void page_cell(page *out, int style, const char *format, ...) PRINTF_LIKE(3, 4);
void page_end_row(page *out);

// Puts the next table inside the last item, where items `depth` levels in would stand.
void page_nest_table(page *out, int depth);

// An empty line, if anything both precedes and follows. Several make one.
void page_gap(page *out);

// What was written since the last call. It is good until the page is next used. In LaTeX it is
// a whole document.
const char *page_take(page *out) NEVER_NULL;

#endif

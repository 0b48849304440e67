// Strings: building them, measuring them and making them safe to show. All are UTF-8.

#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/task.h"

// A string under construction: `buffer out = {.task = t};`
typedef struct buffer {
  task *task;
  char *bytes;
  size_t length, capacity;
} buffer;

void buffer_append(buffer *out, const char *bytes, size_t length);
void buffer_add(buffer *out, const char *text);
void buffer_add_character(buffer *out, int32_t character);
void buffer_repeat(buffer *out, const char *text, size_t times);
void buffer_printf(buffer *out, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(buffer *out, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
const char *buffer_text(const buffer *in) NEVER_NULL; // good until the buffer next changes

char *text_copy(task *t, const char *bytes, size_t length) NEVER_NULL;
char *text_format(task *t, const char *format, ...) PRINTF_LIKE(2, 3) NEVER_NULL;
char *span_text(task *t, span where) NEVER_NULL;

// "a", "a and b", "a, b and c", with any conjunction.
char *text_list(task *t, const char *const *items, size_t count, const char *conjunction);

// "" for one and "s" otherwise.
const char *text_plural(uint64_t count);

// Reads the character at `*cursor` and steps past it. Gives 0 at the end, without stepping, and
// U+FFFD for a byte that is not UTF-8.
int32_t text_next(const char **cursor);

// Columns taken on a terminal.
size_t text_width(const char *text);

// Case-folded and in normal form NFKC, for comparing.
char *text_fold(task *t, const char *text) NEVER_NULL;

// One character as text_printable() shows it.
enum { TEXT_SHOWN_SIZE = 8 };
void text_show_character(int32_t character, char shown[TEXT_SHOWN_SIZE]);

// With control characters, line ends included, spelt out as \n or \u001b.
const char *text_printable(task *t, const char *text) NEVER_NULL;

// In double quotes with JSON's escapes, as a .pzl file and a JSON reader both take it.
char *text_quote(task *t, const char *text) NEVER_NULL;

// Finds the known word nearest to a misspelt one: `nearest n = {.word = word};`, then offer each.
typedef struct nearest {
  const char *word;
  const char *best; // NULL until one is offered
  size_t distance;  // edits from `word` to `best`, ignoring ASCII case
} nearest;

void nearest_offer(nearest *search, const char *known);

// "; did you mean 'best'?" if `best` is close enough to be what was meant, else "".
const char *nearest_hint(task *t, const nearest *search) NEVER_NULL;

#endif

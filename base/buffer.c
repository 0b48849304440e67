// The part of base/text.h that builds strings.

#include "base/text.h"
#include "base/vec.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

enum { USUAL_LENGTH = 256 };

// Where the next `length` bytes go. There is room for a NUL after them.
static char *make_room(buffer *out, size_t length) {
  out->bytes = vec_room(out->task, out->bytes, &out->capacity, out->length + length + 1, 1);
  return out->bytes + out->length;
}

void buffer_append(buffer *out, const char *bytes, size_t length) {
  char *end = make_room(out, length);
  if (length)
    memcpy(end, bytes, length);
  end[length] = '\0';
  out->length += length;
}

void buffer_add(buffer *out, const char *text) {
  buffer_append(out, text, strlen(text));
}

void buffer_add_character(buffer *out, int32_t character) {
  utf8proc_uint8_t bytes[4];
  buffer_append(out, (const char *)bytes, (size_t)utf8proc_encode_char(character, bytes));
}

void buffer_repeat(buffer *out, const char *text, size_t times) {
  for (size_t i = 0; i < times; i++)
    buffer_add(out, text);
}

void buffer_vprintf(buffer *out, const char *format, va_list arguments) {
  char usual[USUAL_LENGTH];
  va_list first_try;
  va_copy(first_try, arguments);
  int length = vsnprintf(usual, sizeof usual, format, first_try);
  va_end(first_try);
  if (length < 0)
    fail(out->task, FAULT_MEMORY, "out of memory");
  if (length < USUAL_LENGTH) {
    buffer_append(out, usual, (size_t)length);
    return;
  }
  (void)vsnprintf(make_room(out, (size_t)length), (size_t)length + 1, format, arguments);
  out->length += (size_t)length;
}

void buffer_printf(buffer *out, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(out, format, arguments);
  va_end(arguments);
}

const char *buffer_text(const buffer *in) {
  if (!in->bytes)
    return "";
  in->bytes[in->length] = '\0'; // the caller may have lowered `length`
  return in->bytes;
}

char *text_copy(task *t, const char *bytes, size_t length) {
  char *copy = task_alloc(t, length + 1, 1);
  return length ? memcpy(copy, bytes, length) : copy;
}

char *text_format(task *t, const char *format, ...) {
  buffer out = {.task = t};
  va_list arguments;
  va_start(arguments, format);
  buffer_vprintf(&out, format, arguments);
  va_end(arguments);
  return out.bytes;
}

char *span_text(task *t, span where) {
  return where.source ? text_copy(t, where.source->text + where.offset, where.length)
                      : text_copy(t, "", 0);
}

char *text_list(task *t, const char *const *items, size_t count, const char *conjunction) {
  buffer out = {.task = t};
  buffer_add(&out, "");
  for (size_t i = 0; i < count; i++) {
    if (i > 0 && i + 1 == count)
      buffer_printf(&out, " %s ", conjunction);
    else if (i > 0)
      buffer_add(&out, ", ");
    buffer_add(&out, items[i]);
  }
  return out.bytes;
}

const char *text_plural(uint64_t count) {
  return count == 1 ? "" : "s";
}

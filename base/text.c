// The part of base/text.h that knows about Unicode. ASCII takes a short cut throughout, which also
// spares an ordinary run from paging in utf8proc's tables.

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { ASCII_END = 0x80, REPLACEMENT = 0xfffd };

int32_t text_next(const char **cursor) {
  const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)*cursor;
  if (*bytes < ASCII_END) {
    *cursor += *bytes != 0;
    return *bytes;
  }
  int32_t character = 0;
  utf8proc_ssize_t length =
      utf8proc_iterate(bytes, (utf8proc_ssize_t)strnlen(*cursor, 4), &character);
  *cursor += length > 0 ? length : 1;
  return length > 0 ? character : REPLACEMENT;
}

size_t text_width(const char *text) {
  size_t width = 0;
  for (int32_t character; (character = text_next(&text));)
    width += character < ASCII_END ? 1 : (size_t)utf8proc_charwidth(character);
  return width;
}

char *text_fold(task *t, const char *text) {
  char *folded = text_copy(t, text, strlen(text));
  char *at = folded;
  for (; *at && (unsigned char)*at < ASCII_END; at++)
    *at = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
  if (!*at)
    return folded;
  char *mapped = (char *)utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)text_printable(t, text));
  if (!mapped)
    fail(t, FAULT_MEMORY, "out of memory");
  task_defer(t, free, mapped);
  return mapped;
}

// Whether a terminal might act on the character rather than show it. That includes line ends and
// the marks that override the direction of text.
static bool is_control(int32_t character) {
  return character < ' ' || (character >= 0x7f && character <= 0x9f) ||
         (character >= 0x2028 && character <= 0x202e) ||
         (character >= 0x2066 && character <= 0x2069);
}

void text_show_character(int32_t character, char shown[TEXT_SHOWN_SIZE]) {
  if (!is_control(character))
    shown[utf8proc_encode_char(character, (utf8proc_uint8_t *)shown)] = '\0';
  else if (character == '\n' || character == '\t')
    (void)snprintf(shown, TEXT_SHOWN_SIZE, "\\%c", character == '\n' ? 'n' : 't');
  else
    (void)snprintf(shown, TEXT_SHOWN_SIZE, "\\u%04x", (unsigned)character & 0xffffU);
}

// Adds the text with its control characters spelt out, and a backslash before each of `special`.
static void add_escaped(buffer *out, const char *text, const char *special) {
  for (int32_t character; (character = text_next(&text));) {
    char shown[TEXT_SHOWN_SIZE];
    text_show_character(character, shown);
    if (character < ASCII_END && strchr(special, character))
      buffer_add(out, "\\");
    buffer_add(out, shown);
  }
}

const char *text_printable(task *t, const char *text) {
  const char *at = text;
  int32_t character = 0;
  do
    character = text_next(&at);
  while (!is_control(character) && character != REPLACEMENT);
  if (!character)
    return text;
  buffer out = {.task = t};
  add_escaped(&out, text, "");
  return buffer_text(&out);
}

char *text_quote(task *t, const char *text) {
  buffer out = {.task = t};
  buffer_add(&out, "\"");
  add_escaped(&out, text, "\"\\");
  buffer_add(&out, "\"");
  return out.bytes;
}

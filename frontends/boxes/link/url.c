// Percent escapes and base64, as browsers read and write them.

#include "frontends/boxes/link/url.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

static const char base64url[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

static bool is_plain_text(const char *bytes, size_t length) {
  for (size_t i = 0; i < length;) {
    utf8proc_int32_t character = 0;
    utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)bytes + i,
                                             (utf8proc_ssize_t)(length - i), &character);
    if (size <= 0 || character == 0)
      return false;
    i += (size_t)size;
  }
  return true;
}

// A percent sign that starts no escape stands for itself.
static buffer unescape(task *t, const char *from, const char *end) {
  buffer out = {.task = t};
  while (from < end) {
    char byte = *from++;
    if (byte == '+') {
      byte = ' ';
    } else if (byte == '%' && end - from >= 2 && isxdigit((unsigned char)from[0]) &&
               isxdigit((unsigned char)from[1])) {
      byte = (char)strtol((char[]){from[0], from[1], 0}, NULL, 16);
      from += 2;
    }
    buffer_append(&out, &byte, 1);
  }
  return out;
}

const char *url_field(task *t, const char *query, const char *name, span where) {
  size_t length = strlen(name);
  for (const char *field = query; *field; field += strspn(field, "&")) {
    const char *end = field + strcspn(field, "&");
    if (strncmp(field, "amp;", 4) == 0) // a link copied from a page's source
      field += 4;
    if (strncmp(field, name, length) == 0 && field[length] == '=') {
      buffer text = unescape(t, field + length + 1, end);
      if (!is_plain_text(buffer_text(&text), text.length))
        fail_at(t, where, "the link's field '%s' is not text", name);
      return buffer_text(&text);
    }
    field = end;
  }
  return NULL;
}

static int sextet(char c) {
  if (c == '+' || c == ' ')
    return 62;
  if (c == '/')
    return 63;
  const char *at = strchr(base64url, c);
  return at ? (int)(at - base64url) : -1;
}

const char *url_from_base64(task *t, const char *code) {
  buffer out = {.task = t};
  uint32_t bits = 0;
  unsigned held = 0;
  for (; *code && *code != '='; code++) {
    int next = sextet(*code);
    if (next < 0)
      return NULL;
    bits = (bits << 6 | (uint32_t)next) & 0xffff;
    held += 6;
    if (held < 8)
      continue;
    held -= 8;
    int32_t byte = (int32_t)(bits >> held & 0xff);
    if (!byte)
      return NULL;
    buffer_add_character(&out, byte);
  }
  return code[strspn(code, "= ")] ? NULL : buffer_text(&out);
}

const char *url_to_base64(task *t, const char *bytes) {
  buffer out = {.task = t};
  uint32_t bits = 0;
  unsigned held = 0;
  for (; *bytes; bytes++) {
    bits = (bits << 8 | (unsigned char)*bytes) & 0xffff;
    for (held += 8; held >= 6; held -= 6)
      buffer_append(&out, &base64url[bits >> (held - 6) & 63], 1);
  }
  if (held)
    buffer_append(&out, &base64url[bits << (6 - held) & 63], 1);
  return buffer_text(&out);
}

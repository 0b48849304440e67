#include "base/decode.h"

#include "base/text.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>
#include <utf8proc.h>

typedef struct bytes_view {
  const char *start;
  size_t length;
} bytes_view;

static bool starts_with(bytes_view in, const char *mark) {
  return in.length >= strlen(mark) && !memcmp(in.start, mark, strlen(mark));
}

// What cannot be converted ends the result in a byte that is no UTF-8, to be refused in its place.
static bytes_view from_utf16(task *t, bytes_view in) {
  size_t size = 2 * in.length + 1;
  char *converted = task_alloc(t, size, 1);
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  if ((intptr_t)converter == -1)
    fail(t, FAULT_INPUT, "cannot read UTF-16 here (%s); save the text as UTF-8", strerror(errno));
  char *from = (char *)in.start;
  char *to = converted;
  if (iconv(converter, &from, &in.length, &to, &size) == (size_t)-1)
    *to++ = '\xff';
  iconv_close(converter);
  return (bytes_view){converted, (size_t)(to - converted)};
}

// The length of the character at the start, or 0 if there is none that a text may hold.
static size_t character_length(const char *at, size_t left) {
  if ((unsigned char)*at < 0x80)
    return *at != '\0';
  int32_t character = 0;
  utf8proc_ssize_t length =
      utf8proc_iterate((const utf8proc_uint8_t *)at, (utf8proc_ssize_t)left, &character);
  return length > 0 ? (size_t)length : 0;
}

source *source_decode(task *t, const char *name, const void *bytes, size_t length) {
  bytes_view in = {bytes, length};
  if (starts_with(in, "\xff\xfe") || starts_with(in, "\xfe\xff"))
    in = from_utf16(t, in);
  char *text = task_alloc(t, in.length + 1, 1);
  source *out = NEW(t, source);
  *out = (source){.name = text_copy(t, name, strlen(name)), .text = text};

  for (size_t i = starts_with(in, "\xef\xbb\xbf") ? 3 : 0; i < in.length;) {
    size_t step = character_length(in.start + i, in.length - i);
    if (!step)
      fail_at(t, (span){out, out->length, 0}, "the byte 0x%02x is not text; save the file as UTF-8",
              (unsigned char)in.start[i]);
    if (in.start[i] == '\r') {
      text[out->length++] = '\n';
      i += i + 1 < in.length && in.start[i + 1] == '\n' ? 2 : 1;
    } else {
      while (step--)
        text[out->length++] = in.start[i++];
    }
  }
  return out;
}

#include "base/decode.h"

#include "base/text.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>
#include <utf8proc.h>

// Stands for a NUL, or for broken UTF-16, so that it is refused in its place.
static const char NOT_UTF8 = '\xff';

typedef struct bytes_view {
  const char *start;
  size_t length;
} bytes_view;

static bool starts_with(bytes_view in, const char *mark) {
  return in.length >= strlen(mark) && !memcmp(in.start, mark, strlen(mark));
}

static bytes_view from_utf16(task *t, bytes_view in) {
  size_t size = 2 * in.length + 1;
  char *converted = task_alloc(t, size, 1);
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  if ((intptr_t)converter == -1)
    fail(t, FAULT_INPUT, "cannot read UTF-16 here (%s); save the text as UTF-8", strerror(errno));
  char *from = (char *)in.start;
  char *to = converted;
  if (iconv(converter, &from, &in.length, &to, &size) == (size_t)-1)
    *to++ = NOT_UTF8;
  iconv_close(converter);
  return (bytes_view){converted, (size_t)(to - converted)};
}

source *source_decode_unchecked(task *t, const char *name, const void *bytes, size_t length) {
  bytes_view in = {bytes, length};
  if (starts_with(in, "\xff\xfe") || starts_with(in, "\xfe\xff"))
    in = from_utf16(t, in);
  char *text = task_alloc(t, in.length + 1, 1);
  source *out = NEW(t, source);
  *out = (source){.name = text_copy(t, name, strlen(name)), .text = text};
  for (size_t i = starts_with(in, "\xef\xbb\xbf") ? 3 : 0; i < in.length; i++) {
    char byte = in.start[i];
    if (byte == '\r' && i + 1 < in.length && in.start[i + 1] == '\n')
      continue;
    text[out->length++] = (char)(byte == '\r' ? '\n' : byte ? byte : NOT_UTF8);
  }
  return out;
}

// By their first bytes, in which a NUL has become NOT_UTF8.
static void refuse_compressed(task *t, const source *text) {
  static const char *const formats[][2] = {
      {"\x1f\x8b", "gzip"},  {"BZh", "bzip2"},       {"\3757zXZ", "xz"},
      {"]\xff\xff", "lzma"}, {"(\xb5/\xfd", "zstd"}, {"PK\3\4", "zip"},
  };
  for (size_t i = 0; i < COUNT_OF(formats); i++)
    if (starts_with((bytes_view){text->text, text->length}, formats[i][0]))
      fail(t, FAULT_INPUT, "%s is compressed with %s; unpack it first", text->name, formats[i][1]);
}

void source_check(task *t, const source *text) {
  const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)text->text;
  for (size_t i = 0; i < text->length;) {
    int32_t character = 0;
    utf8proc_ssize_t left = (utf8proc_ssize_t)(text->length - i);
    utf8proc_ssize_t step = bytes[i] < 0x80 ? 1 : utf8proc_iterate(bytes + i, left, &character);
    if (step <= 0) {
      refuse_compressed(t, text);
      fail_at(t, (span){text, i, 1}, "this byte is not text in UTF-8; save the file as UTF-8");
    }
    i += (size_t)step;
  }
}

source *source_decode(task *t, const char *name, const void *bytes, size_t length) {
  source *text = source_decode_unchecked(t, name, bytes, length);
  source_check(t, text);
  return text;
}

#include "base/source.h"

position span_position(span where) {
  if (!where.source)
    return (position){0};
  position at = {.line = where.source->lines_before + 1, .column = 1};
  for (size_t i = 0; i < where.offset && i < where.source->length; i++) {
    unsigned char byte = (unsigned char)where.source->text[i];
    if (byte == '\n')
      at = (position){.line = at.line + 1, .column = 1};
    else if ((byte & 0xc0) != 0x80)
      at.column++;
  }
  return at;
}

span span_join(span first, span last) {
  if (!first.source)
    return last;
  if (last.source == first.source && last.offset + last.length > first.offset)
    first.length = last.offset + last.length - first.offset;
  return first;
}

// Lines, words and integers. Written out rather than left to strtol(), which needs a final NUL,
// skips line ends and is several times slower on files of millions of literals.

#include "cnf/scanner.h"

#include <string.h>

static bool is_blank(char c) {
  return c == ' ' || c == '\t' || c == '\r' || c == '\f' || c == '\v';
}

scanned scanner_word(scanner *in) {
  while (in->at < in->end && is_blank(*in->at))
    in->at++;
  const char *start = in->at;
  while (in->at < in->end && !is_blank(*in->at) && *in->at != '\n')
    in->at++;
  return (scanned){start, (size_t)(in->at - start)};
}

scanned scanner_end_line(scanner *in) {
  const char *start = in->at;
  const char *line_end = memchr(start, '\n', (size_t)(in->end - start));
  in->at = line_end ? line_end + 1 : in->end;
  return (scanned){start, (size_t)((line_end ? line_end : in->end) - start)};
}

bool scanner_accept(scanner *in, const char *word) {
  scanner ahead = *in;
  if (!scanned_is(scanner_word(&ahead), word))
    return false;
  *in = ahead;
  return true;
}

bool scanned_is(scanned word, const char *text) {
  return word.length == strlen(text) && memcmp(word.text, text, word.length) == 0;
}

bool scanned_integer(scanned word, int64_t *value) {
  bool negative = word.length > 0 && word.text[0] == '-';
  size_t first = negative || (word.length > 0 && word.text[0] == '+');
  int64_t magnitude = 0;
  for (size_t i = first; i < word.length; i++) {
    int digit = word.text[i] - '0';
    if (digit < 0 || digit > 9)
      return false;
    magnitude = magnitude > (INT64_MAX - digit) / 10 ? INT64_MAX : magnitude * 10 + digit;
  }
  *value = negative ? -magnitude : magnitude;
  return word.length > first;
}

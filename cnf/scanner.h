// Splits text into lines and words, for DIMACS and its relatives: a solver's output and a proof.
// It takes any bytes and never fails.

#ifndef CNF_SCANNER_H
#define CNF_SCANNER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct scanner {
  const char *at, *end;
} scanner;

typedef struct scanned {
  const char *text;
  size_t length; // 0 at the end of a line
} scanned;

// The next word of the present line.
scanned scanner_word(scanner *in);

// Steps past the end of the present line, and gives what was left of it.
scanned scanner_end_line(scanner *in);

// Steps past the next word if it is `word`.
bool scanner_accept(scanner *in, const char *word);

bool scanned_is(scanned word, const char *text);

// Whether the word is a decimal integer. One too large for `*value` gives the nearest that fits.
bool scanned_integer(scanned word, int64_t *value);

#endif

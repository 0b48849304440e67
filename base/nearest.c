// The part of base/text.h that suggests a known word for a misspelt one.

#include "base/text.h"

#include <ctype.h>
#include <string.h>

enum { COMPARED_MOST = 48 }; // bytes of each word

static bool alike(char a, char b) {
  return tolower((unsigned char)a) == tolower((unsigned char)b);
}

static size_t least(size_t a, size_t b) {
  return a < b ? a : b;
}

// An edit adds, drops or changes a letter, or swaps two neighbours.
static size_t edit_distance(const char *a, const char *b) {
  size_t rows = strnlen(a, COMPARED_MOST);
  size_t columns = strnlen(b, COMPARED_MOST);
  size_t edits[COMPARED_MOST + 1][COMPARED_MOST + 1];
  for (size_t i = 0; i <= rows; i++)
    for (size_t j = 0; j <= columns; j++) {
      if (i == 0 || j == 0) {
        edits[i][j] = i + j;
        continue;
      }
      size_t best = least(least(edits[i - 1][j], edits[i][j - 1]) + 1,
                          edits[i - 1][j - 1] + !alike(a[i - 1], b[j - 1]));
      if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1]))
        best = least(best, edits[i - 2][j - 2] + 1);
      edits[i][j] = best;
    }
  return edits[rows][columns];
}

void nearest_offer(nearest *search, const char *known) {
  size_t distance = edit_distance(search->word, known);
  if (search->best && distance >= search->distance)
    return;
  search->best = known;
  search->distance = distance;
}

const char *nearest_hint(task *t, const nearest *search) {
  if (!search->best || search->distance > 1 + strlen(search->word) / 3)
    return "";
  return text_format(t, "; did you mean '%s'?", search->best);
}

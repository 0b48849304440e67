// What exam sites leave of their TeX, as the glyphs that it would print.

#ifndef FRONTENDS_CRYPTARITHM_READ_TEX_H
#define FRONTENDS_CRYPTARITHM_READ_TEX_H

#include "frontends/cryptarithm/glyph.h"

// Typesets one line, and says whether it had any TeX. The rows of an array are parted by
// SIGN_BREAK, and its cells lined up. `in_array` is carried from line to line.
bool crypt_typeset(task *t, crypt_glyphs *line, bool *in_array);

#endif

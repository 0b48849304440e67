// The characters of a cryptarithm as people spell them, brought down to one spelling each: a letter
// with its accents is one capital, and every dash, cross and full-width sign is a plain sign.

#ifndef FRONTENDS_CRYPTARITHM_GLYPH_H
#define FRONTENDS_CRYPTARITHM_GLYPH_H

#include "base/vec.h"

// What a glyph or a token is. The operators and then the comparisons lie in unbroken runs.
typedef enum crypt_sign {
  SIGN_OTHER,
  SIGN_WORD, // as a glyph: a letter, a digit or a wildcard
  SIGN_PLUS,
  SIGN_MINUS,
  SIGN_TIMES,
  SIGN_DIVIDE,
  SIGN_QUOTIENT,
  SIGN_REMAINDER,
  SIGN_POWER,
  SIGN_EQUAL,
  SIGN_UNEQUAL,
  SIGN_LESS,
  SIGN_AT_MOST,
  SIGN_GREATER,
  SIGN_AT_LEAST,
  SIGN_FACTORIAL,
  SIGN_ROOT,
  SIGN_OPEN,
  SIGN_CLOSE,
  SIGN_RULE,  // a drawn line
  SIGN_BAR,   // an upright one
  SIGN_COMMA, // or anything else that parts two clauses
  SIGN_COLON,
  SIGN_STOP, // ends a sentence
  SIGN_SEMICOLON,
  SIGN_LABEL,   // the "label": of a .pzl file
  SIGN_HASH,    // as in "#3"
  SIGN_FORMULA, // stands in a sentence for a formula

  // Only glyphs are these.
  SIGN_BLANK,
  SIGN_QUOTE,
  SIGN_APOSTROPHE,
  SIGN_RAISED, // a digit of an exponent
  SIGN_BACKSLASH,
  SIGN_BREAK, // a line end that TeX asks for
} crypt_sign;

// What a word is made of. A sign may be SHAPE_STAR, SHAPE_DOT or SHAPE_BLANK, since it may turn out
// to be a wildcard or a bullet.
enum {
  SHAPE_UPPER = 1 << 0,
  SHAPE_LOWER = 1 << 1,
  SHAPE_CASELESS = 1 << 2,
  SHAPE_PICTURE = 1 << 3,
  SHAPE_DIGIT = 1 << 4,
  SHAPE_WILDCARD = 1 << 5,
  SHAPE_STAR = 1 << 6,  // spelt *
  SHAPE_DOT = 1 << 7,   // spelt as a dot
  SHAPE_BLANK = 1 << 8, // spelt _
  SHAPE_QUERY = 1 << 9, // a wildcard spelt ?
  SHAPE_LETTER = SHAPE_UPPER | SHAPE_LOWER | SHAPE_CASELESS | SHAPE_PICTURE,
};

typedef struct crypt_glyph {
  crypt_sign sign;
  unsigned shape;
  const char *text; // of a letter, a digit or a wildcard
  span where;
  size_t column, width; // on a terminal
} crypt_glyph;

typedef VEC(crypt_glyph) crypt_glyphs;

// Replaces what `out` holds by the glyphs of one line. Invisible characters give none.
void crypt_spell(task *t, span line, crypt_glyphs *out);

// Whether a capital is an X, or looks just like one.
bool crypt_is_cross(const char *letter);

// The Latin capital that a Greek or Cyrillic one looks just like; otherwise the letter itself.
const char *crypt_look_alike(const char *letter);

#endif

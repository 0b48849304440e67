// The English that surrounds a pasted cryptarithm. A word is prose only where it cannot be an
// operand, so every word here may also be a word of a puzzle.

#ifndef FRONTENDS_CRYPTARITHM_READ_LEXICON_H
#define FRONTENDS_CRYPTARITHM_READ_LEXICON_H

#include "frontends/cryptarithm/read/token.h"

// What a word says. Those from SENSE_DENIAL on are part of a condition, and are never passed over.
enum {
  SENSE_PLAIN = 1 << 0,     // nothing that bears on the answer
  SENSE_LINK = 1 << 1,      // leads to or from an equation: "if", "solve"
  SENSE_ASKING = 1 << 2,    // "find"
  SENSE_VERB = 1 << 3,      // "is", "must"
  SENSE_DIGITS = 1 << 4,    // "digit", "letter"
  SENSE_WORDS = 1 << 5,     // "word", "number"
  SENSE_DIFFERENT = 1 << 6, // "distinct"
  SENSE_SAME = 1 << 7,      // "same"
  SENSE_LEAVE = 1 << 8,     // "may", "allowed"
  SENSE_DENIAL = 1 << 9,    // "no", "cannot"
  SENSE_NEED = 1 << 10,     // as in "need not"
  SENSE_SHARED = 1 << 11,   // "repeated"
  SENSE_LEADING = 1 << 12,  // "first", "start"
  SENSE_ZERO = 1 << 13,     // "zero", "0"
  SENSE_WEIGHTY = 1 << 14,  // any other condition: "even", "largest"
};

// 0 for a word that is not known, and for a sign.
unsigned crypt_sense_of(const crypt_token *token);

// The value of "7", "seven" or "nonzero", up to a million; else -1.
int crypt_number_of(const crypt_token *token);

// 16 for "hexadecimal"; 0 for a word that names no base.
int crypt_base_named(const crypt_token *token);

#endif

// The English that surrounds a pasted cryptarithm. A word is prose only where it cannot be an
// operand, so every word here may also be a word of a puzzle. docs/cryptarithm-wording.md lists
// the table.

#ifndef FRONTENDS_CRYPTARITHM_READ_LEXICON_H
#define FRONTENDS_CRYPTARITHM_READ_LEXICON_H

#include "frontends/cryptarithm/read/token.h"

// What a phrase says. A set of these fits 64 bits.
typedef enum crypt_sense {
  SENSE_UNKNOWN,

  // These say nothing of their own, and make no terms.
  SENSE_ARTICLE,
  SENSE_FILLER,
  SENSE_IN,
  SENSE_BESIDE,

  // These end a clause.
  SENSE_AND,
  SENSE_IF,
  SENSE_THEN,
  SENSE_WHERE,

  SENSE_HEADING,
  SENSE_PERSON,
  SENSE_ATTEMPT,
  SENSE_SOLVE,
  SENSE_ASK,
  SENSE_HOW_MANY,
  SENSE_DECODE,
  SENSE_IS,
  SENSE_MUST,
  SENSE_MAY,
  SENSE_NOT,
  SENSE_NEED_NOT,
  SENSE_EACH,
  SENSE_SOME,
  SENSE_ONCE,
  SENSE_USE,
  SENSE_DIGIT,
  SENSE_LETTER,
  SENSE_BLANK,
  SENSE_NUMBER,
  SENSE_SOLUTION,
  SENSE_DIFFERENT,
  SENSE_SAME,
  SENSE_SHARED,
  SENSE_LEADING,
  SENSE_ORDINAL,
  SENSE_RESULT,
  SENSE_SUM,
  SENSE_PRODUCT,
  SENSE_DIFFERENCE,

  // These are never harmless: a clause that makes no use of one is not understood.
  SENSE_OR,
  SENSE_BASE,
  SENSE_ADD_UP,
  SENSE_END_IN,
  SENSE_PLACE,
  SENSE_UNUSED,
  SENSE_FUNCTION,
  SENSE_REMAINDER,
  SENSE_PROPERTY,
  SENSE_RELATION,
  SENSE_EXTREME,
  SENSE_OPTIMISE,
  SENSE_OVERALL,
  SENSE_CARRY,
  SENSE_WEIGHTY,

  SENSE_NUMERAL,
  SENSE_OTHERWISE, // as an exam's choice, like the next
  SENSE_UNDETERMINED,

  // Only terms are these.
  SENSE_MENTION, // of letters, words or an expression of the puzzle
  SENSE_RANGE,
  SENSE_LENGTH, // "three-digit"
  SENSE_FORMULA,
  SENSE_HINT, // a formula after the first, or one with no arithmetic
} crypt_sense;

static inline bool crypt_parts_clauses(crypt_sense sense) {
  return sense >= SENSE_AND && sense <= SENSE_WHERE;
}

typedef struct crypt_entry {
  crypt_sense sense;
  const char *name; // in the manual; for a sense that has a formula or a number, that
  // With ", " between. A / parts alternatives, and a word with ? may be absent.
  const char *phrases;
} crypt_entry;

extern const crypt_entry crypt_lexicon[]; // ends with a NULL name

typedef struct crypt_phrase {
  crypt_sense sense;
  const char *name;
  size_t length; // in tokens; 0 if it is not known
} crypt_phrase;

// The longest phrase that starts at `i`. Its words may have hyphens between them.
crypt_phrase crypt_phrase_at(crypt_run line, size_t i);

static inline bool crypt_means(crypt_run line, size_t i, crypt_sense sense) {
  return crypt_phrase_at(line, i).sense == sense;
}

// Whether the word is in any phrase; leads to or from an equation, as "if" does; heads a puzzle.
bool crypt_is_english(const crypt_token *token);
bool crypt_is_link(const crypt_token *token);
bool crypt_is_heading(const crypt_token *token);

// The digits of "7" or "seven"; else NULL.
const char *crypt_number_of(const crypt_token *token);

#endif

// The kinds of statement that generated box puzzles are made of. Each counts the boxes or
// statements in some scope that have two traits, and says which counts make it true.

#ifndef FRONTENDS_BOXES_GENERATE_PHRASEBOOK_H
#define FRONTENDS_BOXES_GENERATE_PHRASEBOOK_H

#include <stddef.h>

// "Named" is another box, "word" a word and "value" true or false, all chosen at random.
typedef enum phrase_scope {
  BOX_THIS,
  BOX_NAMED,
  BOXES_THIS_AND_NAMED,
  BOXES_OTHER,
  BOXES_NEXT,
  BOXES_ALL,
  BOXES_WITH_WORD,
  STATEMENTS_ALL,
  STATEMENTS_TOP,
  STATEMENTS_BOTTOM,
  STATEMENTS_WITH_WORD,
  STATEMENTS_ODD_LENGTH,
  STATEMENT_ABOVE,
  STATEMENT_BELOW,
  STATEMENT_TOP_OF_NAMED,
  STATEMENT_BOTTOM_OF_NAMED,
  STATEMENTS_THIS_AND_NAMED, // for boxes with one each
} phrase_scope;

typedef enum phrase_trait {
  TRAIT_ANY,
  TRAIT_GEMS,
  TRAIT_EMPTY,
  TRAIT_ALL,     // of its statements have the value
  TRAIT_NOT_ALL, //
  TRAIT_SOME,    //
  TRAIT_ONE,     //
  TRAIT_TWO,     //
  TRAIT_MIXED,   //
  TRAIT_VALUE,   // this and the next are of statements
  TRAIT_OPPOSITE,
  TRAIT_COUNT,
} phrase_trait;

// The puzzles that a phrase suits.
typedef enum phrase_fit {
  FITS_ANY,
  FITS_CLAUSE,   // and it can be half of a longer statement
  FITS_SINGLE,   // every box has one statement
  FITS_SEVERAL,  // some box has more, and so has the one that it speaks of
  FITS_ALL_MANY, // every box has more
} phrase_fit;

typedef struct phrase_pattern {
  // %b is the named box, %v the value, %w the word, and %c "completely " where that is needed.
  const char *text;
  phrase_scope scope;
  phrase_trait first, second;
  unsigned counts; // a bit for each
  phrase_fit fit;
} phrase_pattern;

// Two clauses joined. `truths` has bit 2a + b set if the whole is true when they are a and b.
typedef struct phrase_joint {
  const char *before, *between;
  unsigned truths;
} phrase_joint;

extern const phrase_pattern phrase_patterns[];
extern const phrase_joint phrase_joints[];
extern const char *const phrase_words[];
extern const size_t phrase_pattern_count, phrase_joint_count, phrase_word_count;

#endif

// Every row is part of what a seed means: adding, moving or rewording one changes all the puzzles.

#include "frontends/boxes/generate/phrasebook.h"

#include "base/compiler.h"

enum { NONE = 1 << 0, ONE = 1 << 1, TWO = 1 << 2, THREE = 1 << 3, FOUR = 1 << 4, SOME = 0x3fe };

// clang-format off
const phrase_pattern phrase_patterns[] = {
  // Where the gems are
  {"the gems are in this box", BOX_THIS, TRAIT_GEMS, TRAIT_ANY, ONE, FITS_CLAUSE},
  {"the gems are not in this box", BOX_THIS, TRAIT_GEMS, TRAIT_ANY, NONE, FITS_ANY},
  {"this box is empty", BOX_THIS, TRAIT_EMPTY, TRAIT_ANY, ONE, FITS_CLAUSE},
  {"the gems are in the %b box", BOX_NAMED, TRAIT_GEMS, TRAIT_ANY, ONE, FITS_CLAUSE},
  {"the %b box contains the gems", BOX_NAMED, TRAIT_GEMS, TRAIT_ANY, ONE, FITS_ANY},
  {"the gems are not in the %b box", BOX_NAMED, TRAIT_GEMS, TRAIT_ANY, NONE, FITS_ANY},
  {"the %b box is empty", BOX_NAMED, TRAIT_EMPTY, TRAIT_ANY, ONE, FITS_CLAUSE},
  {"this box and the %b box are both empty",
    BOXES_THIS_AND_NAMED, TRAIT_EMPTY, TRAIT_ANY, TWO, FITS_ANY},
  {"the gems are in a box next to this one", BOXES_NEXT, TRAIT_GEMS, TRAIT_ANY, ONE, FITS_ANY},
  {"the gems are in a box with the word \"%w\"",
    BOXES_WITH_WORD, TRAIT_GEMS, TRAIT_ANY, ONE, FITS_ANY},

  // Contents tied to truth
  {"the gems are in a %c%v box", BOXES_ALL, TRAIT_ALL, TRAIT_GEMS, ONE, FITS_CLAUSE},
  {"the gems are in a box with a %v statement", BOXES_ALL, TRAIT_SOME, TRAIT_GEMS, ONE, FITS_ANY},
  {"no box with a %v statement holds the gems", BOXES_ALL, TRAIT_SOME, TRAIT_GEMS, NONE, FITS_ANY},
  {"both empty boxes are %c%v", BOXES_ALL, TRAIT_EMPTY, TRAIT_ALL, TWO, FITS_ANY},
  {"exactly one empty box is %c%v", BOXES_ALL, TRAIT_EMPTY, TRAIT_ALL, ONE, FITS_ANY},
  {"a %c%v box next to this one is empty", BOXES_NEXT, TRAIT_ALL, TRAIT_EMPTY, SOME, FITS_ANY},
  {"the box with the gems has exactly one %v statement",
    BOXES_ALL, TRAIT_GEMS, TRAIT_ONE, ONE, FITS_SEVERAL},
  {"the gems are in a box with both true and false statements",
    BOXES_ALL, TRAIT_GEMS, TRAIT_MIXED, ONE, FITS_SEVERAL},

  // The truth of boxes
  {"the %b box is %c%v", BOX_NAMED, TRAIT_ALL, TRAIT_ANY, ONE, FITS_CLAUSE},
  {"the other two boxes are both %v", BOXES_OTHER, TRAIT_ALL, TRAIT_ANY, TWO, FITS_SINGLE},
  {"exactly one of the other boxes is %c%v", BOXES_OTHER, TRAIT_ALL, TRAIT_ANY, ONE, FITS_ANY},
  {"neither of the other boxes is %c%v", BOXES_OTHER, TRAIT_ALL, TRAIT_ANY, NONE, FITS_ANY},
  {"a box next to this one is %c%v", BOXES_NEXT, TRAIT_ALL, TRAIT_ANY, SOME, FITS_ANY},
  {"only one box is %c%v", BOXES_ALL, TRAIT_ALL, TRAIT_ANY, ONE, FITS_ANY},
  {"this box and the %b box are both %v",
    BOXES_THIS_AND_NAMED, TRAIT_ALL, TRAIT_ANY, TWO, FITS_SINGLE},
  {"every box with the word \"%w\" is %c%v",
    BOXES_WITH_WORD, TRAIT_NOT_ALL, TRAIT_ANY, NONE, FITS_ANY},
  {"the %b box has at least one %v statement", BOX_NAMED, TRAIT_SOME, TRAIT_ANY, ONE, FITS_SEVERAL},
  {"the %b box has exactly one %v statement", BOX_NAMED, TRAIT_ONE, TRAIT_ANY, ONE, FITS_SEVERAL},
  {"the %b box has exactly two %v statements", BOX_NAMED, TRAIT_TWO, TRAIT_ANY, ONE, FITS_SEVERAL},
  {"this box has exactly one %v statement", BOX_THIS, TRAIT_ONE, TRAIT_ANY, ONE, FITS_SEVERAL},
  {"no box has a mix of true and false statements",
    BOXES_ALL, TRAIT_MIXED, TRAIT_ANY, NONE, FITS_SEVERAL},

  // The truth of statements
  {"only one statement is %v", STATEMENTS_ALL, TRAIT_VALUE, TRAIT_ANY, ONE, FITS_SINGLE},
  {"exactly two statements are %v", STATEMENTS_ALL, TRAIT_VALUE, TRAIT_ANY, TWO, FITS_ANY},
  {"exactly three statements are %v", STATEMENTS_ALL, TRAIT_VALUE, TRAIT_ANY, THREE, FITS_SEVERAL},
  {"exactly four statements are %v", STATEMENTS_ALL, TRAIT_VALUE, TRAIT_ANY, FOUR, FITS_ALL_MANY},
  {"this statement is as true as the statement on the %b box",
    STATEMENTS_THIS_AND_NAMED, TRAIT_VALUE, TRAIT_ANY, NONE | TWO, FITS_SINGLE},
  {"every statement with the word \"%w\" is %v",
    STATEMENTS_WITH_WORD, TRAIT_OPPOSITE, TRAIT_ANY, NONE, FITS_ANY},
  {"exactly one statement with the word \"%w\" is %v",
    STATEMENTS_WITH_WORD, TRAIT_VALUE, TRAIT_ANY, ONE, FITS_ANY},
  {"every statement with an odd number of words is %v",
    STATEMENTS_ODD_LENGTH, TRAIT_OPPOSITE, TRAIT_ANY, NONE, FITS_ANY},
  {"the statement above is %v", STATEMENT_ABOVE, TRAIT_VALUE, TRAIT_ANY, ONE, FITS_ANY},
  {"the statement below is %v", STATEMENT_BELOW, TRAIT_VALUE, TRAIT_ANY, ONE, FITS_ANY},
  {"the top statement on the %b box is %v",
    STATEMENT_TOP_OF_NAMED, TRAIT_VALUE, TRAIT_ANY, ONE, FITS_SEVERAL},
  {"the bottom statement on the %b box is %v",
    STATEMENT_BOTTOM_OF_NAMED, TRAIT_VALUE, TRAIT_ANY, ONE, FITS_SEVERAL},
  {"exactly two of the top statements are %v",
    STATEMENTS_TOP, TRAIT_VALUE, TRAIT_ANY, TWO, FITS_ALL_MANY},
  {"only one bottom statement is %v",
    STATEMENTS_BOTTOM, TRAIT_VALUE, TRAIT_ANY, ONE, FITS_ALL_MANY},
};
// clang-format on

const phrase_joint phrase_joints[] = {
    {"if ", ", then ", 0xb},
    {"", " or ", 0xe},
    {"", " and ", 0x8},
};

const char *const phrase_words[] = {"gems", "empty", "true", "false", "blue", "white", "black"};

const size_t phrase_pattern_count = COUNT_OF(phrase_patterns);
const size_t phrase_joint_count = COUNT_OF(phrase_joints);
const size_t phrase_word_count = COUNT_OF(phrase_words);

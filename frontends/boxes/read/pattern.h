// Patterns over words, for all that stands around the statements. A pattern is a row of symbols:
//
//   box        that word               <says>     a phrase of the table in phrases.c
//   BOX        a word with that key    in/on      any one of these words or keys
//   PLAIN      a word with no key      X?, X*     X at most once, or any number of times
//   WORD       what could be a name    ~          from here on, plain words may come anywhere
//   HUE        blue, white or black
//
// A phrase may not start with itself.

#ifndef FRONTENDS_BOXES_READ_PATTERN_H
#define FRONTENDS_BOXES_READ_PATTERN_H

#include "frontends/boxes/read/word.h"

// No match is longer.
enum { PATTERN_MOST_WORDS = 120 };

typedef struct match {
  word *from, *end; // NULL if there is none
  word *name;       // the last word taken by a symbol that starts with WORD or HUE
} match;

// The longest match at the start of the words.
match pattern_match(run words, const char *pattern);

// The first match anywhere in them.
match pattern_find(run words, const char *pattern);

bool pattern_covers(run words, const char *pattern);

// For one symbol that is not a phrase.
bool word_is(const word *w, const char *symbol);

// Whether the word by itself is such a phrase.
bool word_is_in(word *w, const char *phrase);

typedef struct phrase_row {
  const char *name, *patterns; // with "|" between them, so that the mark "|" is spelt BAR
} phrase_row;

extern const phrase_row phrases[];
extern const size_t phrase_count;

#endif

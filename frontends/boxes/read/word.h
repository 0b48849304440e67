// A pasted text as a row of words and marks. A word that bears on the puzzle has a key, such as
// BOX, TRUTH or NOT, from the table in keywords.c or from what the text itself introduces.

#ifndef FRONTENDS_BOXES_READ_WORD_H
#define FRONTENDS_BOXES_READ_WORD_H

#include "base/task.h"
#include "frontends/boxes/read/markup.h"

typedef struct word {
  const char *text; // in lower case; every dash is "-" and every quotation mark "\""
  slice at;
  const char *key; // NULL for a plain word
  size_t value;    // of a number, a numbered place or a role
  bool recurs;     // the text has it more than once
  bool names_box;  // and somewhere just before a BOX or BOXES
  bool is_mark;    // it is punctuation
  bool is_common;  // it is plain, but is known to be no name and to say nothing by itself
  bool is_spent;   // it is plain because an earlier word's key stands for it too
} word;

typedef struct run {
  word *from, *end;
} run;

// So many full stops lie beyond each end of the run, for those who look at a word's neighbours.
enum { WORDS_MARGIN = 2 };

run words_of(task *t, const source *text);

// Those that start inside the slice.
run words_within(run all, slice s);
slice words_slice(run some);

// Gives the first word the key, on behalf of them all. The key may be NULL.
void words_merge(run some, const char *key);

bool word_is_capital(const word *w);
const char *word_as_typed(task *t, const word *w) NEVER_NULL;

// "knave" for "knaves", "spy" for "spies", and a singular as it is.
const char *word_singular(task *t, const char *text) NEVER_NULL;

typedef struct keyword_row {
  const char *key, *words; // with "|" between them, or " " between those of one value
  bool counts;             // the values go up from 1
} keyword_row;

extern const keyword_row keywords[];
extern const size_t keyword_count;

#endif

// The words that sums are made of: a list as someone saved it, or the English numbers.

#ifndef FRONTENDS_CRYPTARITHM_GENERATE_WORDS_H
#define FRONTENDS_CRYPTARITHM_GENERATE_WORDS_H

#include "base/intern.h"
#include "base/vec.h"

typedef struct list_word {
  const char *text;        // in capitals
  const uint32_t *letters; // their numbers, from the left
  size_t length;
  uint64_t mask;  // bit n % 64 for letter n, so it may show fewer letters than there are
  uint64_t value; // of a number word; else 0
} list_word;

// Starts zeroed but for its task. No word is in it twice.
typedef struct word_list {
  task *task;
  VEC(list_word) words;
  VEC(uint32_t) looks; // for each letter, a number that it shares with those that look alike
  intern *texts, *letters, *shapes;
} word_list;

// Adds the words of a text, which line ends, spaces, commas or semicolons part. Warns, once, of
// entries that are not all letters. A text with no word is bad input.
void words_read(word_list *list, const source *text);

// Adds ONE, TWO, ... TWENTYONE, ... up to `most`, which is below a million, in that order. Those
// with more than `most_letters` different letters are left out.
void words_count_to(word_list *list, uint64_t most, size_t most_letters);

// The index of a word, which is added if it is new. One that is not all letters is bad input.
size_t words_add(word_list *list, const char *word);

#endif

// Random knowledge puzzles, each with its text and with what it comes to by the definitions alone.
// This shares no code with the library: a formula is written and evaluated in the same breath, in
// every case at once, and knowledge compares every pair of cases.

#ifndef TESTS_FRONTENDS_KNOWLEDGE_NAIVE_H
#define TESTS_FRONTENDS_KNOWLEDGE_NAIVE_H

#include "base/random.h"
#include "base/task.h"

enum { NAIVE_UNKNOWNS = 3, NAIVE_LINES_MOST = 5 };

typedef struct naive_shape {
  int values_most; // of one unknown
  int givens_most;
  int lines_most; // announcements; with none, there is no `where` or `ask` either
} naive_shape;

typedef struct naive_puzzle {
  const char *text;
  size_t cases;
  int64_t (*values)[NAIVE_UNKNOWNS]; // of x, y and z in each case, ascending
  size_t announcements;
  size_t left[NAIVE_LINES_MOST + 1]; // worlds at the start and after each announcement
  size_t *removed_by;                // the line of the text that removes each case, or 0
  size_t *answer_of;                 // equal for solutions that give the same answer
  size_t solutions, answers;
} naive_puzzle;

naive_puzzle naive_random_puzzle(task *t, random_state *random, naive_shape shape);

#endif

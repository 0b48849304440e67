// Finds every sum of words that has exactly one solution.

#ifndef ENGINE_GENERATE_SUMS_H
#define ENGINE_GENERATE_SUMS_H

#include "engine/puzzle.h"

enum { SUM_ADDENDS_MAX = 100 };

typedef struct sum_request {
  const source *words;    // the list; or else NULL, and
  uint64_t doubly_true;   // the number words up to this, in sums that are true as written
  const char *result;     // if not NULL, the only result
  size_t fewest, most;    // addends, from 2 to SUM_ADDENDS_MAX
  bool repeats;           // a word may be added more than once, as a number word always may
  bool all_digits;        // the solution uses every digit
  settings rules;         //
  uint64_t shard, shards; // does part `shard`, from 1, of so many; 0 and 0 for all
  int jobs;

  // If not NULL, called on any thread for each find. What it returns goes to `found`.
  const char *(*rate)(task *t, const puzzle *p);

  // Called on the caller's thread with each "SEND+MORE=MONEY", in an order that does not depend on
  // `jobs`: by the number of addends, and then as the list has the words. Returning false stops.
  bool (*found)(void *context, const char *sum, const char *rating);
  void *context;
} sum_request;

// Sums that were held against the sieve, and those of them that the solver had to judge.
typedef struct sum_tally {
  uint64_t sieved, solved;
} sum_tally;

// Reports its progress through task_progress().
sum_tally generate_sums(task *t, const sum_request *request);

#endif

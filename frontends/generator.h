// What a kind of puzzle supplies so that `generate` can make new ones, and what it is given.

#ifndef FRONTENDS_GENERATOR_H
#define FRONTENDS_GENERATOR_H

#include "frontends/frontend.h"

struct difficulty;

typedef struct generation generation;
struct generation {
  const settings *settings; // with the generator's own options
  uint64_t count;           // of puzzles wanted, by all the shards together; 0 if it was not said
  uint64_t shard, shards;   // does part `shard`, from 1, of so many
  int jobs;

  // On any thread: a case of the text's one answer, or NULL if it has none or several.
  const int64_t *(*only_case)(const generation *g, task *t, const char *text, const void **parsed);

  // On any thread: the rating for found(), which is NULL unless the user wants one.
  const struct difficulty *(*rate)(const generation *g, task *t, const char *text);

  // On the caller's thread, in an order that does not depend on `jobs`. A text of several lines has
  // each of them ended. Returns false when no more are wanted.
  bool (*found)(generation *g, const char *text, const struct difficulty *rating);
};

typedef struct generator {
  const char *name; // as in `generate NAME`
  const char *noun; // for one of its puzzles
  const option *options;

  // Reports its progress through task_progress(). Returns lines for --stats, perhaps none.
  const char *(*run)(task *t, generation *g);
} generator;

#endif

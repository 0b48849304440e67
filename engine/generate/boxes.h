// Makes new Parlor puzzles in English, each with exactly one answer.

#ifndef ENGINE_GENERATE_BOXES_H
#define ENGINE_GENERATE_BOXES_H

#include "engine/puzzle.h"

// A seed and a range of statements stand for an endless list of different puzzles.
typedef struct box_request {
  uint64_t seed;
  uint64_t count;         // how much of the list is wanted, by all the shards together
  int fewest, most;       // statements on a box, from 1 to 3; 0 for those bounds
  uint64_t shard, shards; // takes every `shards`th puzzle from number `shard`; 0 and 0 for all
  int jobs;

  // If not NULL, called on any thread for each puzzle. What it returns goes to `found`.
  const char *(*rate)(task *t, const puzzle *p);

  // Called on the caller's thread, in the list's order. `number` counts from 1. `text` is
  // `Blue: ...` lines, each ended. Returning false stops the rest.
  bool (*found)(void *context, uint64_t number, const char *text, const char *rating);
  void *context;
} box_request;

// Reports its progress through task_progress().
void generate_boxes(task *t, const box_request *request);

#endif

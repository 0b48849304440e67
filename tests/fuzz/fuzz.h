// The part that every libFuzzer target shares. A target defines fuzz_one(), which may refuse its
// input or run out of time, but not crash, leak or fail an internal check.

#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "base/task.h"

#include <stdio.h>
#include <stdlib.h>

static void fuzz_one(task *t, const char *bytes, size_t length);

typedef struct fuzz_input {
  const uint8_t *bytes;
  size_t length;
} fuzz_input;

static void fuzz_attempt(task *t, void *argument) {
  const fuzz_input *input = argument;
  char *copy = task_alloc(t, input->length + 1, 1);
  for (size_t i = 0; i < input->length; i++)
    copy[i] = (char)input->bytes[i];
  fuzz_one(t, copy, input->length);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
  task *t = task_new(&(task_terms){
      .limits = {[LIMIT_DOMAIN] = 2000,
                 [LIMIT_EXPANSION] = 20000,
                 [LIMIT_BITS] = 2000,
                 [LIMIT_WORLDS] = 20000,
                 [LIMIT_CLAUSES] = 50000,
                 [LIMIT_NODES] = 50000,
                 [LIMIT_ROUNDS] = 50},
      .deadline = task_clock() + 0.2,
  });
  if (!task_try(t, fuzz_attempt, &(fuzz_input){bytes, length}) &&
      task_failure(t)->fault == FAULT_INTERNAL) {
    fprintf(stderr, "%s\n", task_failure(t)->message);
    abort();
  }
  task_close(t);
  return 0;
}

#endif

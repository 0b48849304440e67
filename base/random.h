// Seeded random numbers that are the same on every machine (SplitMix64).

#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

typedef struct random_state {
  uint64_t seed;
} random_state;

static inline uint64_t random_next(random_state *state) {
  uint64_t z = state->seed += 0x9e3779b97f4a7c15U;
  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
  z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
  return z ^ (z >> 31);
}

// From `least` to `most`, both included.
static inline int random_between(random_state *state, int least, int most) {
  return least + (int)(random_next(state) % (uint64_t)(most - least + 1));
}

#endif

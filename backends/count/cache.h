// Remembers the counts of components. A key is compared in full, never by its hash alone, so a
// count cannot be wrong by chance. Memory is bounded: what is forgotten costs time only.

#ifndef BACKENDS_COUNT_CACHE_H
#define BACKENDS_COUNT_CACHE_H

#include "backends/count/bitset.h"
#include "backends/count/natural.h"

typedef struct count_cache count_cache;

typedef struct cache_key {
  const word *words;
  uint32_t size, hash;
} cache_key;

cache_key cache_key_of(const word *words, size_t size);

count_cache *count_cache_new(task *t, size_t most_bytes) NEVER_NULL;

// If the key is known, gives its count, which is good until the next is stored.
bool count_cache_find(count_cache *cache, cache_key key, natural *count);
void count_cache_store(count_cache *cache, cache_key key, natural count);

#endif

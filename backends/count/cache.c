// Entries lie end to end in the order of their storing, and an open-addressed table points at them.
// When memory is full, those stay that are new or were used since the last time: a second chance.

#include "backends/count/cache.h"

#include <string.h>

typedef struct entry {
  uint32_t key_size;
  uint32_t count_size : 31;
  uint32_t used : 1;
  word key[]; // and then the count's limbs
} entry;

typedef struct slot {
  uint32_t hash;
  uint32_t place; // of the entry, in words and plus 1; 0 for none
} slot;

struct count_cache {
  task *task, *table_task;
  size_t most_words;
  word_list entries;
  slot *slots;
  size_t slot_count, entry_count; // the first is a power of two
};

enum { FIRST_SLOTS = 64, WORDS_PER_ENTRY_IN_TABLE = 3 };

cache_key cache_key_of(const word *words, size_t size) {
  word hash = size;
  for (size_t i = 0; i < size; i++) {
    hash = (hash ^ words[i]) * 0x9e3779b97f4a7c15U;
    hash ^= hash >> 29;
  }
  return (cache_key){words, (uint32_t)size, (uint32_t)(hash * 0xbf58476d1ce4e5b9U >> 32)};
}

static size_t entry_words(size_t key_size, size_t count_size) {
  return 1 + key_size + count_size;
}

static void put(count_cache *cache, slot s) {
  size_t at = s.hash & (cache->slot_count - 1);
  while (cache->slots[at].place)
    at = (at + 1) & (cache->slot_count - 1);
  cache->slots[at] = s;
}

static void grow_table(count_cache *cache) {
  count_cache old = *cache;
  cache->table_task = task_open(cache->task);
  cache->slot_count = old.slot_count ? 2 * old.slot_count : FIRST_SLOTS;
  cache->slots = NEW_ARRAY(cache->table_task, slot, cache->slot_count);
  for (size_t i = 0; i < old.slot_count; i++)
    if (old.slots[i].place)
      put(cache, old.slots[i]);
  task_close(old.table_task);
}

count_cache *count_cache_new(task *t, size_t most_bytes) {
  count_cache *cache = NEW(t, count_cache);
  *cache = (count_cache){.task = t, .most_words = most_bytes / sizeof(word)};
  grow_table(cache);
  return cache;
}

bool count_cache_find(count_cache *cache, cache_key key, natural *count) {
  size_t mask = cache->slot_count - 1;
  for (size_t at = key.hash & mask; cache->slots[at].place; at = (at + 1) & mask) {
    if (cache->slots[at].hash != key.hash)
      continue;
    entry *e = (entry *)&cache->entries.items[cache->slots[at].place - 1];
    if (e->key_size != key.size || memcmp(e->key, key.words, key.size * sizeof(word)) != 0)
      continue;
    e->used = true;
    *count = (natural){(const mp_limb_t *)(e->key + key.size), e->count_size};
    return true;
  }
  return false;
}

// Keeps the newest quarter, and the newest of the used entries up to another half.
static void evict(count_cache *cache) {
  word *words = cache->entries.items;
  size_t end = cache->entries.count, young = end - end / 4, used = 0, kept = 0;
  for (size_t at = 0, size; at < young; at += size) {
    const entry *e = (const entry *)&words[at];
    size = entry_words(e->key_size, e->count_size);
    used += e->used ? size : 0;
  }
  memset(cache->slots, 0, cache->slot_count * sizeof(slot));
  cache->entry_count = 0;
  for (size_t at = 0, size; at < end; at += size) {
    task_poll(cache->task);
    entry *e = (entry *)&words[at];
    size = entry_words(e->key_size, e->count_size);
    bool stays = at >= young || (e->used && used <= end / 2);
    used -= at < young && e->used ? size : 0;
    if (!stays)
      continue;
    e->used = false;
    put(cache, (slot){cache_key_of(e->key, e->key_size).hash, (uint32_t)kept + 1});
    memmove(&words[kept], e, size * sizeof(word));
    kept += size;
    cache->entry_count++;
  }
  cache->entries.count = kept;
}

void count_cache_store(count_cache *cache, cache_key key, natural count) {
  size_t size = entry_words(key.size, count.size);
  if (size > cache->most_words / 8)
    return;
  if (cache->entries.count + size + WORDS_PER_ENTRY_IN_TABLE * cache->entry_count >
      cache->most_words)
    evict(cache);
  if (3 * ++cache->entry_count > 2 * cache->slot_count)
    grow_table(cache);
  vec_reserve(cache->task, &cache->entries, size);
  entry *e = (entry *)&cache->entries.items[cache->entries.count];
  *e = (entry){key.size, (uint32_t)count.size, false};
  memcpy(e->key, key.words, key.size * sizeof(word));
  memcpy(e->key + key.size, count.limbs, count.size * sizeof(mp_limb_t));
  put(cache, (slot){key.hash, (uint32_t)cache->entries.count + 1});
  cache->entries.count += size;
}

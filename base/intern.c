// Open addressing with linear probing, kept at most half full. A slot holds part of the hash beside
// the key's number, so that a probe seldom has to look at a key that differs.

#include "base/intern.h"

#include "base/vec.h"

#include <string.h>

enum { FIRST_SLOTS = 32 };

typedef struct slot {
  uint32_t hash;
  uint32_t id_plus_one; // 0 in an empty slot
} slot;

typedef struct stored_key {
  const void *bytes;
  size_t size;
} stored_key;

struct intern {
  task *task;
  VEC(stored_key) keys;
  slot *slots;
  size_t slot_count;
};

static uint32_t hash_of(const unsigned char *bytes, size_t size) {
  const uint64_t odd = 0x9e3779b97f4a7c15U;
  uint64_t hash = size;
  uint64_t word = 0;
  for (; size >= sizeof word; bytes += sizeof word, size -= sizeof word) {
    memcpy(&word, bytes, sizeof word);
    hash = (hash ^ word) * odd;
    hash ^= hash >> 32;
  }
  for (word = 0; size > 0; size--)
    word = word << 8 | *bytes++;
  hash = (hash ^ word) * odd;
  return (uint32_t)(((hash ^ hash >> 32) * odd) >> 32);
}

// The slot that holds the key, or the empty one where it belongs.
static slot *slot_for(const intern *table, uint32_t hash, const void *key, size_t size) {
  for (size_t i = hash;; i++) {
    slot *at = &table->slots[i & (table->slot_count - 1)];
    if (!at->id_plus_one)
      return at;
    const stored_key *stored = &table->keys.items[at->id_plus_one - 1];
    if (at->hash == hash && stored->size == size && (!size || !memcmp(stored->bytes, key, size)))
      return at;
  }
}

static void double_slots(intern *table) {
  size_t count = 2 * table->slot_count;
  slot *slots = NEW_ARRAY(table->task, slot, count);
  for (size_t old = 0; old < table->slot_count; old++) {
    if (!table->slots[old].id_plus_one)
      continue;
    size_t i = table->slots[old].hash;
    while (slots[i & (count - 1)].id_plus_one)
      i++;
    slots[i & (count - 1)] = table->slots[old];
  }
  table->slots = slots;
  table->slot_count = count;
}

intern *intern_new(task *t) {
  intern *table = NEW(t, intern);
  *table = (intern){.task = t, .slots = NEW_ARRAY(t, slot, FIRST_SLOTS), .slot_count = FIRST_SLOTS};
  return table;
}

size_t intern_add(intern *table, const void *key, size_t size) {
  if (2 * table->keys.count >= table->slot_count)
    double_slots(table);
  uint32_t hash = hash_of(key, size);
  slot *at = slot_for(table, hash, key, size);
  if (!at->id_plus_one) {
    void *copy = task_alloc(table->task, size + 1, 1);
    if (size)
      memcpy(copy, key, size);
    vec_push(table->task, &table->keys, (stored_key){copy, size});
    *at = (slot){hash, (uint32_t)table->keys.count};
  }
  return at->id_plus_one - 1;
}

size_t intern_find(const intern *table, const void *key, size_t size) {
  const slot *at = slot_for(table, hash_of(key, size), key, size);
  return at->id_plus_one ? at->id_plus_one - 1 : INTERN_ABSENT;
}

size_t intern_count(const intern *table) {
  return table->keys.count;
}

const void *intern_key(const intern *table, size_t id, size_t *size) {
  if (size)
    *size = table->keys.items[id].size;
  return table->keys.items[id].bytes;
}

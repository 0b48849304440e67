// Memory that is freed all at once. This is the allocator under base/task.h, which is what the
// rest of pzlsat uses. Each function returns NULL when memory has run out.

#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stddef.h>

typedef struct arena_block {
  struct arena_block *previous, *next;
} arena_block;

// Must not move once arena_init() has run.
typedef struct arena {
  arena_block blocks;        // the head of a ring
  arena_block *chunk;        // the block that small allocations are cut from
  size_t chunk_size, filled; // of that block
} arena;

void arena_init(arena *memory);
void *arena_alloc(arena *memory, size_t size); // zeroed
void *arena_resize(arena *memory, void *old, size_t old_size, size_t size);

// Frees everything, but keeps the latest chunk to start again with.
void arena_reset(arena *memory);
void arena_free(arena *memory);

#endif

// Small allocations are cut from chunks that double in size. A large one is a block of its own, so
// that a growing vector is moved by realloc() and leaves no copies behind.

#include "base/arena.h"

#include <stdalign.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

// Under AddressSanitizer every allocation is a block, so that an overrun is seen.
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SMALL_MOST 0
#endif
#elif defined(__SANITIZE_ADDRESS__)
#define SMALL_MOST 0
#endif
#ifndef SMALL_MOST
#define SMALL_MOST 4096
#endif

enum { CHUNK_LEAST = 4096, CHUNK_MOST = 1 << 16, ALIGNMENT = alignof(max_align_t) };
enum { HEADER = (sizeof(arena_block) + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT };

static void *link_block(arena_block *block) {
  block->previous->next = block;
  block->next->previous = block;
  return (char *)block + HEADER;
}

static void *add_block(arena *memory, arena_block *block) {
  if (!block)
    return NULL;
  *block = (arena_block){&memory->blocks, memory->blocks.next};
  return link_block(block);
}

static void *cut_from_chunk(arena *memory, size_t size) {
  size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  if (!memory->chunk || memory->filled + size > memory->chunk_size) {
    size_t next_size = memory->chunk_size ? 2 * memory->chunk_size : CHUNK_LEAST;
    if (next_size > CHUNK_MOST)
      next_size = CHUNK_MOST;
    arena_block *chunk = malloc(HEADER + next_size);
    if (!add_block(memory, chunk))
      return NULL;
    memory->chunk = chunk;
    memory->chunk_size = next_size;
    memory->filled = 0;
  }
  char *start = (char *)memory->chunk + HEADER + memory->filled;
  memory->filled += size;
  return memset(start, 0, size);
}

void arena_init(arena *memory) {
  *memory = (arena){.blocks = {&memory->blocks, &memory->blocks}};
}

void *arena_alloc(arena *memory, size_t size) {
  if (size <= SMALL_MOST)
    return cut_from_chunk(memory, size);
  return size > PTRDIFF_MAX - HEADER ? NULL : add_block(memory, calloc(1, HEADER + size));
}

void *arena_resize(arena *memory, void *old, size_t old_size, size_t size) {
  if (old && old_size > SMALL_MOST && size > SMALL_MOST) {
    if (size > PTRDIFF_MAX - HEADER)
      return NULL;
    arena_block *moved = realloc((char *)old - HEADER, HEADER + size);
    return moved ? link_block(moved) : NULL;
  }
  void *fresh = arena_alloc(memory, size);
  if (fresh && old)
    memcpy(fresh, old, old_size < size ? old_size : size);
  return fresh;
}

void arena_reset(arena *memory) {
  arena_block *block = memory->blocks.next;
  while (block != &memory->blocks) {
    arena_block *next = block->next;
    if (block != memory->chunk)
      free(block);
    block = next;
  }
  memory->blocks = (arena_block){&memory->blocks, &memory->blocks};
  memory->filled = 0;
  add_block(memory, memory->chunk);
}

void arena_free(arena *memory) {
  memory->chunk = NULL;
  arena_reset(memory);
}

// The worlds of a puzzle: the cases that meet every `given`, in ascending order and numbered from
// 0. Each is a row of words with a field of bits per variable, which holds the place of its value
// in the variable's domain. Two numbers below 65,536 thus make a world of four bytes.

#ifndef FRONTENDS_KNOWLEDGE_LISTED_ROWS_H
#define FRONTENDS_KNOWLEDGE_LISTED_ROWS_H

#include "frontends/knowledge/worlds.h"

#define NO_ROW SIZE_MAX

typedef struct field {
  size_t word;
  uint32_t shift, mask;
  uint32_t size;         // of the domain
  int64_t least;         //
  const int64_t *values; // the domain, or NULL if it has no gaps
} field;

typedef struct world_rows {
  const field *fields; // one per variable
  size_t width;        // how many variables there are
  size_t stride;       // words in a row
  const uint32_t *rows;
  size_t count;
} world_rows;

static inline uint32_t field_place(const field *f, const uint32_t *row) {
  return row[f->word] >> f->shift & f->mask;
}

static inline void field_put(const field *f, uint32_t *row, uint32_t place) {
  row[f->word] = (row[f->word] & ~(f->mask << f->shift)) | place << f->shift;
}

static inline int64_t field_value(const field *f, uint32_t place) {
  return f->values ? f->values[place] : f->least + place;
}

static inline int64_t rows_value(const world_rows *all, size_t world, size_t variable) {
  const field *f = &all->fields[variable];
  return field_value(f, field_place(f, all->rows + world * all->stride));
}

// The fields for a program's variables, with no worlds yet. The last variable has the lowest bits
// of the last word, so rows compare as their cases do.
world_rows *rows_layout(task *t, const program *p) NEVER_NULL;

// The cases in which all the conditions hold, none of which may be modal. Refuses more than
// LIMIT_WORLDS, and a search that is far too long for that limit or takes more than `effort`.
const world_rows *rows_list(task *t, const program *p, term_list conditions,
                            uint64_t effort) NEVER_NULL;

// Whether there is any such case. Keeps nothing in `t`.
bool rows_exist(task *t, const program *p, term_list conditions);

void rows_read(const world_rows *all, size_t world, int64_t *values);
size_t rows_find(const world_rows *all, const int64_t *values); // or NO_ROW

// Refuses work that would hold more memory than LIMIT_WORLDS is meant to allow.
void rows_limit_memory(task *t, uint64_t bytes);

#endif

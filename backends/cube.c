// Cubes for others to solve are chosen by looking ahead, as in cube and conquer: try halving each
// of the first few open choices, and keep the split whose larger half propagation shrinks most.
// On arithmetic that says little, and a planned order does better.

#include "backends/cube.h"

#include <string.h>

enum { CANDIDATES = 12 };

lit_span cube_open_literals(task *t, const residual *left, lit_span choice) {
  int *open = NEW_ARRAY(t, int, choice.count);
  size_t count = 0;
  for (size_t i = 0; i < choice.count; i++) {
    int image = residual_literal(left, choice.items[i]);
    if (image == LIT_TRUE)
      return (lit_span){choice.items + i, 1};
    if (image != LIT_FALSE)
      open[count++] = choice.items[i];
  }
  return (lit_span){open, count};
}

lit_span cube_run(cube_split split, size_t part) {
  size_t from = split.open.count * part / split.parts;
  size_t to = split.open.count * (part + 1) / split.parts;
  return (lit_span){split.open.items + from, to - from};
}

lit_span cube_narrow(task *t, lit_span cube, cube_split split, size_t part) {
  lit_span run = cube_run(split, part);
  int *literals = NEW_ARRAY(t, int, cube.count + split.open.count);
  size_t count = cube.count;
  if (count > 0)
    memcpy(literals, cube.items, count * sizeof *literals);
  if (run.count == 1) {
    literals[count++] = run.items[0];
    return (lit_span){literals, count};
  }
  for (const int *at = split.open.items; at < vec_end(&split.open); at++)
    if (at < run.items || at >= vec_end(&run))
      literals[count++] = -*at;
  return (lit_span){literals, count};
}

typedef struct splitter {
  task *task, *scratch;
  const residual *whole;
  projection distinct;
  size_t candidates;
  VEC(lit_span) waiting; // a queue, so that the cubes stay at about one depth
  size_t head;
  VEC(lit_span) settled; // with no choice left open
} splitter;

// What propagation leaves, plus 1; or 0 if it refutes the cube.
static size_t size_under(splitter *s, lit_span cube) {
  task *trial = task_open(s->scratch);
  const residual *left = residual_under(trial, s->whole, cube);
  size_t size = left ? left->formula->literals.count + 1 : 0;
  task_close(trial);
  return size;
}

// It has no parts if no choice is open.
static cube_split best_split(splitter *s, lit_span cube) {
  const residual *left = residual_under(s->scratch, s->whole, cube);
  cube_split best = {0};
  size_t least = SIZE_MAX;
  for (size_t i = 0, tried = 0; left && i < s->distinct.count && tried < s->candidates; i++) {
    cube_split split = {cube_open_literals(s->scratch, left, s->distinct.choices[i]), 2};
    if (split.open.count < 2)
      continue;
    tried++;
    size_t first = size_under(s, cube_narrow(s->scratch, cube, split, 0));
    size_t second = size_under(s, cube_narrow(s->scratch, cube, split, 1));
    if (first == 0 || second == 0)
      return split; // it narrows the cube for free
    size_t larger = first > second ? first : second;
    if (larger < least) {
      least = larger;
      best = split;
    }
  }
  return best;
}

static void split_oldest(splitter *s) {
  lit_span cube = s->waiting.items[s->head++];
  cube_split split = best_split(s, cube);
  if (split.parts == 0)
    vec_push(s->task, &s->settled, cube);
  lit_span alive[2];
  size_t count = 0;
  for (size_t part = 0; part < split.parts; part++) {
    alive[count] = cube_narrow(s->task, cube, split, part);
    count += size_under(s, alive[count]) > 0;
  }
  if (count == 1) // it was only narrowed, so it keeps its turn
    s->waiting.items[--s->head] = alive[0];
  for (size_t i = 0; count == 2 && i < count; i++)
    vec_push(s->task, &s->waiting, alive[i]);
  task_reset(s->scratch);
}

const lit_span *cube_partition(task *t, const cnf *formula, projection distinct, bool in_order,
                               size_t count) {
  static const int impossible = LIT_FALSE;
  splitter s = {.task = t,
                .scratch = task_open(t),
                .distinct = distinct,
                .candidates = in_order ? 1 : CANDIDATES};
  s.whole = residual_whole(t, formula);
  vec_push(t, &s.waiting, (lit_span){0});
  while (s.head < s.waiting.count && s.settled.count + s.waiting.count - s.head < count)
    split_oldest(&s);
  for (; s.head < s.waiting.count; s.head++)
    vec_push(t, &s.settled, s.waiting.items[s.head]);
  while (s.settled.count < count)
    vec_push(t, &s.settled, (lit_span){&impossible, 1});
  task_close(s.scratch);
  return s.settled.items;
}

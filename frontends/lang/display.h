// What a page is told of a program: its params, and for a puzzle with two unknowns a grid of worlds
// that thins out line by line. docs/requests.md describes the JSON.

#ifndef FRONTENDS_LANG_DISPLAY_H
#define FRONTENDS_LANG_DISPLAY_H

#include "frontends/lang/program.h"

// A frontend's `outline`: each param as it is written. It reads no further than the syntax.
void display_params(const source *text, const report *out);

enum { GRID_AXES = 2, GRID_WORLDS = 50000 };

// An unknown, or one item of an array of them.
typedef struct grid_axis {
  const char *name;
  size_t variable;
  const unknown *owner;
} grid_axis;

typedef struct grid {
  task *task;
  const program *program;
  grid_axis axes[GRID_AXES];
  json_t *lines, *worlds;
} grid;

// False unless there are exactly two.
bool grid_find_axes(grid *g, const program *p);

// False, and the report says why there is no grid, past GRID_WORLDS.
bool grid_has_room(uint64_t world_count, const report *out);

// Adds `grid` to the report, to be filled with lines and worlds.
void grid_open(grid *g, const report *out);
void grid_add_line(const grid *g, const char *name, const char *text);

// `lifetime` is how many lines the world survives.
void grid_add_world(const grid *g, task *scratch, const int64_t *values, size_t lifetime);

#endif

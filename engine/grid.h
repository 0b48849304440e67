// The worlds of a puzzle with two unknowns, for a user interface to draw as a grid that thins out
// line by line. docs/web.md describes the JSON.

#ifndef ENGINE_GRID_H
#define ENGINE_GRID_H

#include "engine/puzzle.h"

enum { GRID_WORLDS = 50000 };

// Adds `grid`, if the puzzle is a knowledge or a logic puzzle with two unknowns and no more than
// GRID_WORLDS worlds. In a logic puzzle, every pair of values is a world at the start.
void grid_describe(task *t, const puzzle *p, json_t *object);

#endif

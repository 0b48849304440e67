// A DIMACS file as a kind of puzzle, so that solving and counting treat it as any other. It has no
// IR: its clauses are the problem. A case gives each variable a value, and an answer each variable
// of the projection line, if there is one.

#ifndef ENGINE_DIMACS_INPUT_H
#define ENGINE_DIMACS_INPUT_H

#include "engine/puzzle.h"

extern const frontend dimacs_frontend; // whose `lower` is NULL

encoded *dimacs_input_code(task *t, const puzzle *p, bool by_case) NEVER_NULL;

// Whether the puzzle is a DIMACS file with a projection line.
bool dimacs_input_is_projected(const puzzle *p);

#endif

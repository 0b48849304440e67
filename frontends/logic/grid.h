// An array of two dimensions in a setter's words: cells by row and column from 1, as in r3c5, and
// the rows, columns and blocks that they make up.

#ifndef FRONTENDS_LOGIC_GRID_H
#define FRONTENDS_LOGIC_GRID_H

#include "frontends/wording.h"

// The members of a wording of the same names.
const char *const *grid_names(const subject *s);
const char *grid_region(const subject *s, const int *variables, size_t count);

// Says what the names mean, if there are any.
void grid_introduce(const subject *s, page *out);

#endif

// --data: a JSON object of params.

#ifndef ENGINE_DATA_H
#define ENGINE_DATA_H

#include "frontends/frontend.h"

typedef VEC(assignment) assignments;

// Adds each field as --set would give it. What is not an object of numbers, strings, booleans and
// lists of those is bad input.
void data_read(task *t, const source *text, assignments *params);

#endif

// What the candidate of --why says of the variables.

#ifndef ENGINE_EXPLAIN_PREMISE_H
#define ENGINE_EXPLAIN_PREMISE_H

#include "engine/explain/reason/model.h"

// The atoms, ascending, that "x=4, month=May, row=[2,4,1,3]" says are false. It leaves each
// variable some value; a candidate that does not, or that cannot be read, is bad input.
int_list premise_of(const model *m, const char *candidate);

#endif

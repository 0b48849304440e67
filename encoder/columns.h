// Equations between products of numbers that are written in digits, encoded as they are worked on
// paper: by long multiplication in the digits' own base.

#ifndef ENCODER_COLUMNS_H
#define ENCODER_COLUMNS_H

#include "encoder/lower.h"

// Asserts the condition if it is such an equation, or one of its columns, and says whether it is.
bool columns_assert(lowering *l, ir *g, cnf *out, ir_bool condition);

#endif

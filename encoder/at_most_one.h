// At most one of a list of literals, which may hold constants and repeats.

#ifndef ENCODER_AT_MOST_ONE_H
#define ENCODER_AT_MOST_ONE_H

#include "encoder/gates.h"

int encode_at_most_one(cnf *out, lit_span lits, int want);

#endif

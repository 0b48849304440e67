// One of several integers, picked by literals.

#ifndef ENCODER_SELECT_H
#define ENCODER_SELECT_H

#include "encoder/integer.h"

integer *encode_choice(cnf *out, int condition, integer *then, integer *otherwise) NEVER_NULL;

// 0 where the index is out of range.
integer *encode_lookup(cnf *out, integer *index, integer *const *items, size_t count) NEVER_NULL;

#endif

// From ground terms to the IR. Terms with knowledge operators have no meaning here.

#ifndef FRONTENDS_LANG_LOWER_H
#define FRONTENDS_LANG_LOWER_H

#include "frontends/lang/program.h"
#include "ir/ir.h"

typedef struct lowering lowering;

// Declares the program's variables in `g`, in order. It lives in the IR's task.
lowering *lower_program(const program *p, ir *g) NEVER_NULL;

ir_bool lower_condition(lowering *l, const term *condition);
ir_int lower_integer(lowering *l, const term *integer);

// Asks what the program's `ask` statements do, if it has any.
void lower_asks(lowering *l);

#endif

// From ground terms to the IR. Terms with knowledge operators have no meaning here.

#ifndef FRONTENDS_LANG_GROUND_LOWER_H
#define FRONTENDS_LANG_GROUND_LOWER_H

#include "frontends/lang/program.h"
#include "ir/ir.h"

typedef struct lowering lowering;

// Declares the program's variables in `g`, in order. It lives in the IR's task.
lowering *lower_program(const program *p, ir *g) NEVER_NULL;

ir_bool lower_condition(lowering *l, const term *condition);
ir_int lower_integer(lowering *l, const term *integer);

// For a frontend that gives knowledge operators a meaning: a term from TERM_NOT to TERM_SELECT over
// operands that it has lowered itself, and a way to say what a term is to be lowered to.
ir_int lower_operation(ir *g, const term *a, const ir_int *operands);
void lower_bind(lowering *l, const term *a, ir_int result);

// Asks what the program's `ask` statements do, if it has any.
void lower_asks(lowering *l);

#endif

// Turns conditions of the IR into constraints over a network's digits.

#ifndef PRESOLVE_COMPILE_H
#define PRESOLVE_COMPILE_H

#include "presolve/network.h"

typedef struct compiler compiler;

// The network's variables must have their forms.
compiler *compiler_new(task *t, const network *n) NEVER_NULL;

// Each returns false once the constraints so far are too large, or their numbers too long, to
// search.
bool compile_condition(compiler *c, ir_bool condition, constraint *out);
bool compile_domain(compiler *c, size_t variable, const ir_domain *allowed, constraint *out);

// Adds factor * node to the form, if the node is linear in the digits and the result cannot
// overflow. Otherwise leaves the form as it was, and returns false.
bool form_add_node(task *t, const network *n, form *sum, number factor, const ir_node *node);

#endif

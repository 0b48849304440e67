// The forms of expression that decide for themselves which operands to evaluate, and how often.

#ifndef FRONTENDS_LANG_EVAL_SPECIAL_FORMS_H
#define FRONTENDS_LANG_EVAL_SPECIAL_FORMS_H

#include "frontends/lang/eval/operation.h"

typedef const value *form(evaluator *ev, const expr *e, const scope *names);

// eval_list.c
form eval_comprehension, eval_filter;

// eval_condition.c
form eval_comparison, eval_junction, eval_first_settling, eval_iff, eval_if;

// eval.c: the value of each operand, in order.
const value **eval_operands(evaluator *ev, const expr *e, const scope *names) NEVER_NULL;

#endif

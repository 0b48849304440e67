// A constraint satisfaction problem over a graph: the values that each variable may take, and the
// conditions that must hold. Presolve makes a simpler one of it, and the encoder takes either.

#ifndef IR_CSP_H
#define IR_CSP_H

#include "ir/domain.h"
#include "ir/node.h"

typedef VEC(ir_bool) ir_bool_list;

typedef struct csp {
  ir_domain *domains; // one for each variable of the IR
  ir_bool_list conditions;
} csp;

// The declared domains, and the constraints taken apart at each "and", each part once. With
// `restated`, a restatement takes the place of its constraints.
csp csp_of(task *t, ir *g, bool restated);

// One condition, taken apart likewise.
ir_bool_list csp_conjuncts(task *t, const ir *g, ir_bool condition);

#endif

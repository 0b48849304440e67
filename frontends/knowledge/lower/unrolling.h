// Knowledge as formulas over listed worlds, for the solver to reason about. Whether a world is
// still there is a boolean of the IR, and what a term comes to in each world is built from those
// booleans.

#ifndef FRONTENDS_KNOWLEDGE_LOWER_UNROLLING_H
#define FRONTENDS_KNOWLEDGE_LOWER_UNROLLING_H

#include "frontends/knowledge/listed/listed.h"

typedef struct unrolling unrolling;

unrolling *unrolling_new(ir *g, model *m) NEVER_NULL;

// Counts gates that are about to be built, and refuses more than LIMIT_CLAUSES.
void unrolling_spend(unrolling *s, uint64_t gates);
_Noreturn void unrolling_refuse(task *t, const model *m);

// These give an item for each of the model's worlds. A condition's item means nothing in a world
// that the stage lacks.
const ir_bool *unrolling_alive(unrolling *s, const stage *at) NEVER_NULL;
const ir_bool *unrolling_truth(unrolling *s, const stage *at, const term *condition) NEVER_NULL;

// From now on these stand for unrolling_alive(). The caller requires that they are the same.
void unrolling_rename(unrolling *s, const stage *at, const ir_bool *alive);

// What must be required for the formulas given so far to be exact. It holds in every case.
ir_bool unrolling_premise(const unrolling *s);

#endif

// Shrinks domains by what single conditions rule out.

#ifndef PRESOLVE_NARROW_H
#define PRESOLVE_NARROW_H

#include "encoder/statement.h"

// Narrows the statement's domains, and drops the conditions that they then imply. Returns false if
// it finds that there is no case, and the statement then means nothing. Domains live in `t`.
bool narrow_domains(task *t, ir *g, statement *puzzle);

#endif

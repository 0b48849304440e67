// Shrinks domains by what single conditions rule out.

#ifndef PRESOLVE_NARROW_H
#define PRESOLVE_NARROW_H

#include "ir/csp.h"

// Narrows the problem's domains, and drops the conditions that they then imply. Returns false if
// it finds that there is no case, and the problem then means nothing. Domains live in `t`.
bool narrow_domains(task *t, ir *g, csp *puzzle);

#endif

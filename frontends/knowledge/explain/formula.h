// Writes a term as a formula again. Terms have lost their text, and a witness must name the part
// of a line that it speaks of.

#ifndef FRONTENDS_KNOWLEDGE_EXPLAIN_FORMULA_H
#define FRONTENDS_KNOWLEDGE_EXPLAIN_FORMULA_H

#include "frontends/lang/program.h"

// "x + y >= 4". NULL if the term is long, or has parts that no puzzle's author wrote as such.
const char *formula_of_term(task *t, const program *p, const term *a);

#endif

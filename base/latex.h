// Text as LaTeX, for base/page.c. It needs no package and no font beyond those of LaTeX itself.

#ifndef BASE_LATEX_H
#define BASE_LATEX_H

#include "base/text.h"

// Adds the text so that it prints as it is. In `fixed` type, each space keeps its width.
void latex_add(buffer *out, const char *text, bool fixed);

// A whole document, whose body may use \Heading{text}, \Item{depth}{label}{text} and \Row{text}.
const char *latex_document(task *t, const char *body) NEVER_NULL;

#endif

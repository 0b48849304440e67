// DIMACS CNF, read in the dialects that are about and written in the one that every solver takes.

#ifndef CNF_DIMACS_H
#define CNF_DIMACS_H

#include "base/os/file.h"
#include "base/text.h"
#include "cnf/cnf.h"

// No comment that is written has more bytes. Some proof checkers fail on a very long one.
enum { DIMACS_LINE_MOST = 4000 };

typedef struct dimacs {
  cnf *formula;
  bool projected; // it has a `c p show`, `c ind` or `c project` line
  lit_span shown; // the variables that those name, ascending and each once
} dimacs;

// Whether the first line that is no comment starts `p cnf`, or is the header of a relative that
// dimacs_read() refuses by name. Only the start of the text is needed, and it need not be checked.
bool dimacs_recognise(const source *text);

// The unchecked text with a ? for each byte of a comment that is not UTF-8.
const source *dimacs_mend_comments(task *t, const source *text) NEVER_NULL;

// The clauses must be as many as the header says, and within its variables. Whatever follows a
// line that starts with `%` is ignored, as SATLIB's files need. LIMIT_CLAUSES bounds the variables
// as well as the clauses.
dimacs dimacs_read(task *t, const source *text);

// Writing. A file is its header, then any comments and projection lines, then its clauses.

void dimacs_write_header(task *t, sink out, int variable_count, size_t clause_count);

// In all three spellings. They must follow the header.
void dimacs_write_projection(task *t, sink out, lit_span shown);

void dimacs_write_clauses(task *t, sink out, const cnf *formula);

// Appends "1 -2 0" and a line end.
void dimacs_format_clause(buffer *out, lit_span clause);

#endif

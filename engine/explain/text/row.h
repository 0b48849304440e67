// A case in arithmetic that is no more than a run of values, the last of which is wrong. Such cases
// can be told together, or set as a table.

#ifndef ENGINE_EXPLAIN_TEXT_ROW_H
#define ENGINE_EXPLAIN_TEXT_ROW_H

#include "engine/explain/text/phrase.h"

typedef struct cell {
  int variable;
  const char *source; // "column 3", "by elimination"
  const char *value;
} cell;

typedef struct row {
  const char *supposed; // the value
  VEC(cell) cells;
  const char *fault; // "5 is L", "column 4 needs 13 = 12"
  const char *kind;  // if the last cell is at fault, how: "taken", "out of range"; else NULL
} row;

typedef VEC(row) row_list;

// Rows of texts, the first two of which name the variables and their sources.
typedef VEC(phrase_list) table;

// Whether both fail in their last cell and in the same way, after the same few cells.
bool rows_are_alike(const row *a, const row *b);

// "N = 3 or 4 gives in turn M = 3 or 1 (column 1), both taken", for rows that are alike.
const char *rows_together(const model *m, int variable, row_list rows) NEVER_NULL;

// A table of the cases of a variable. It is empty unless they are many, and mostly go one way.
table rows_table(const model *m, int variable, row_list rows);

#endif

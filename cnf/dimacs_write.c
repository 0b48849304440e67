// Writes DIMACS CNF as strictly as the strictest solver reads it: an exact header, one clause a
// line however long, and no trailer.

#include "cnf/dimacs.h"

#include <stdlib.h>

enum { FLUSH_AT = 1 << 16 };
enum { LITERALS_PER_LINE = DIMACS_LINE_MOST / sizeof "-2147483647" - 1 };

// The model counting competition's, CryptoMiniSat's and clasp's.
static const char *const projection_spellings[] = {"c p show ", "c ind ", "c project "};

void dimacs_format_clause(buffer *out, lit_span clause) {
  for (size_t i = 0; i < clause.count; i++) {
    char text[sizeof "-2147483647"];
    char *start = text + sizeof text;
    *--start = ' ';
    for (int rest = abs(clause.items[i]); rest > 0; rest /= 10)
      *--start = (char)('0' + rest % 10);
    if (clause.items[i] < 0)
      *--start = '-';
    buffer_append(out, start, (size_t)(text + sizeof text - start));
  }
  buffer_append(out, "0\n", 2);
}

void dimacs_write_header(task *t, sink out, int variable_count, size_t clause_count) {
  sink_print(t, out, text_format(t, "p cnf %d %zu\n", variable_count, clause_count));
}

// Takes as many literals off the front as fit on a line.
static lit_span take_line(lit_span *rest) {
  lit_span line = {rest->items, rest->count < LITERALS_PER_LINE ? rest->count : LITERALS_PER_LINE};
  rest->count -= line.count;
  rest->items = rest->count ? rest->items + line.count : NULL;
  return line;
}

void dimacs_write_projection(task *t, sink out, lit_span shown) {
  buffer lines = {.task = t};
  buffer_add(&lines, "c t pmc\n");
  for (size_t i = 0; i < COUNT_OF(projection_spellings); i++) {
    lit_span rest = shown;
    do {
      buffer_add(&lines, projection_spellings[i]);
      dimacs_format_clause(&lines, take_line(&rest));
    } while (rest.count);
  }
  sink_write(t, out, lines.bytes, lines.length);
}

void dimacs_write_clauses(task *t, sink out, const cnf *formula) {
  task *scratch = task_open(t);
  buffer lines = {.task = scratch};
  for (size_t at = 0; at < formula->literals.count;) {
    dimacs_format_clause(&lines, cnf_next_clause(formula, &at));
    if (lines.length >= FLUSH_AT || at == formula->literals.count) {
      task_check(t);
      sink_write(t, out, lines.bytes, lines.length);
      lines.length = 0;
    }
  }
  task_close(scratch);
}

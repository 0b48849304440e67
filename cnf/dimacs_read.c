// Reads DIMACS CNF. Layout is free: a clause may span lines or share one, and comments may come
// anywhere. The header is held to, since a file that disagrees with it has most likely been cut
// short, and its models would not be those of the formula that was meant.

#include "cnf/dimacs.h"
#include "cnf/scanner.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct reader {
  task *task;
  const source *text;
  scanner in;
  dimacs result;
  scanned header; // its `p`; empty until it is read
  uint64_t clauses_promised, clauses_read;
  VEC(int) clause;
  scanned last_literal;
  VEC(scanned) shown;
} reader;

static span place(const reader *r, scanned word) {
  return (span){r->text, (size_t)(word.text - r->text->text), word.length};
}

bool dimacs_recognise(const source *text) {
  scanner in = {text->text, text->text + text->length};
  for (; in.at < in.end; scanner_end_line(&in)) {
    scanned first = scanner_word(&in);
    if (first.length > 0 && first.text[0] != 'c')
      return scanned_is(first, "p") && scanner_accept(&in, "cnf");
  }
  return false;
}

static bool only_integers_follow(scanner in) {
  int64_t value;
  scanned word = scanner_word(&in);
  if (word.length == 0)
    return false;
  while (scanned_integer(word, &value))
    word = scanner_word(&in);
  return word.length == 0;
}

// comment: "c" ("p show" | "ind" | "project") VARIABLE* "0"  |  "c" ANYTHING
// "c project plan" is prose, but "c p show" is always a directive.
static void read_comment(reader *r) {
  bool directive = scanner_accept(&r->in, "p")
                       ? scanner_accept(&r->in, "show")
                       : (scanner_accept(&r->in, "ind") || scanner_accept(&r->in, "project")) &&
                             only_integers_follow(r->in);
  if (!directive)
    return;
  r->result.projected = true;
  for (scanned word; (word = scanner_word(&r->in)).length > 0;) {
    task_poll(r->task);
    vec_push(r->task, &r->shown, word);
  }
}

static uint64_t read_size(reader *r, const char *what) {
  scanned word = scanner_word(&r->in);
  int64_t size;
  if (!scanned_integer(word, &size) || size < 0)
    fail_at(r->task, place(r, word), "expected the number of %s, as in 'p cnf 3 2'", what);
  task_limit(r->task, LIMIT_CLAUSES, size == INT64_MAX ? UINT64_MAX : (uint64_t)size,
             place(r, word));
  if (size >= LIT_TRUE)
    fail_at(r->task, place(r, word), "these are more %s than DIMACS can number", what);
  return (uint64_t)size;
}

// header: "p" "cnf" VARIABLES CLAUSES
static void read_header(reader *r, scanned p) {
  if (r->header.length > 0)
    fail_at(r->task, place(r, p), "this is a second 'p cnf' line");
  if (!scanned_is(p, "p") || !scanner_accept(&r->in, "cnf"))
    fail_at(r->task, place(r, p), "expected the DIMACS header, as in 'p cnf 3 2'");
  r->header = p;
  r->result.formula->variable_count = (int)read_size(r, "variables");
  r->clauses_promised = read_size(r, "clauses");
  scanned extra = scanner_word(&r->in);
  if (extra.length > 0 && !scanned_is(extra, "c"))
    fail_at(r->task, place(r, extra), "expected the header to end after its two numbers");
}

static int read_literal(const reader *r, scanned word) {
  int64_t literal;
  int variable_count = r->result.formula->variable_count;
  if (!scanned_integer(word, &literal))
    fail_at(r->task, place(r, word), "expected a variable's number, or 0 to end the list");
  if (llabs(literal) > variable_count)
    fail_at(r->task, place(r, word), "the header declares only %d variable%s", variable_count,
            text_plural((uint64_t)variable_count));
  return (int)literal;
}

// clause: LITERAL* "0"
static void read_literals(reader *r, scanned word) {
  for (; word.length > 0 && !scanned_is(word, "c"); word = scanner_word(&r->in)) {
    task_poll(r->task);
    int literal = read_literal(r, word);
    if (r->clauses_read == r->clauses_promised)
      fail_at(r->task, place(r, word), "the header declares only %" PRIu64 " clause%s",
              r->clauses_promised, text_plural(r->clauses_promised));
    if (literal) {
      vec_push(r->task, &r->clause, literal);
      r->last_literal = word;
    } else {
      cnf_add(r->result.formula, (lit_span){r->clause.items, r->clause.count});
      r->clause.count = 0;
      r->clauses_read++;
    }
  }
}

// Projection lines may come before the header, so they are judged last.
static lit_span shown_variables(const reader *r) {
  int variable_count = r->result.formula->variable_count;
  bool *named = NEW_ARRAY(r->task, bool, (size_t)variable_count + 1);
  for (size_t i = 0; i < r->shown.count; i++) {
    int variable = read_literal(r, r->shown.items[i]);
    if (variable < 0)
      fail_at(r->task, place(r, r->shown.items[i]), "a projection lists variables, with no sign");
    named[variable] = true;
  }
  VEC(int) shown = {0};
  for (int variable = 1; variable <= variable_count; variable++)
    if (named[variable])
      vec_push(r->task, &shown, variable);
  return (lit_span){shown.items, shown.count};
}

dimacs dimacs_read(task *t, const source *text) {
  reader r = {.task = t, .text = text, .in = {text->text, text->text + text->length}};
  r.result.formula = cnf_new(t);
  for (; r.in.at < r.in.end; scanner_end_line(&r.in)) {
    task_poll(t);
    scanned first = scanner_word(&r.in);
    if (first.length == 0)
      continue;
    if (first.text[0] == '%')
      break;
    if (scanned_is(first, "c"))
      read_comment(&r);
    else if (first.text[0] == 'c')
      continue;
    else if (r.header.length == 0 || scanned_is(first, "p"))
      read_header(&r, first);
    else
      read_literals(&r, first);
  }
  if (r.header.length == 0)
    fail_at(t, (span){text, 0, 0}, "expected the DIMACS header, as in 'p cnf 3 2'");
  if (r.clause.count > 0)
    fail_at(t, place(&r, r.last_literal), "the last clause does not end with 0");
  if (r.clauses_read < r.clauses_promised)
    fail_at(t, place(&r, r.header),
            "the header declares %" PRIu64 " clause%s, but the file has %" PRIu64,
            r.clauses_promised, text_plural(r.clauses_promised), r.clauses_read);
  if (r.result.projected)
    r.result.shown = shown_variables(&r);
  return r.result;
}

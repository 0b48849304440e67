// Reads DIMACS CNF. Layout is free: a clause may span lines or share one, and comments may come
// anywhere. The header is held to, since a file that disagrees with it has most likely been cut
// short, and its models would not be those of the formula that was meant.

#include "cnf/dimacs.h"
#include "cnf/scanner.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct reader {
  task *task;
  const source *text;
  scanner in;
  dimacs result;
  scanned header;         // its `p`; empty until it is read
  scanned shown_promised; // its last number, if it has a third
  uint64_t clauses_promised, clauses_read;
  VEC(int) clause;
  scanned last_literal;
  VEC(scanner) comments; // they may come before the header, and are read last
  VEC(scanned) shown;
} reader;

static span place(const reader *r, scanned word) {
  return (span){r->text, (size_t)(word.text - r->text->text), word.length};
}

// Relatives of CNF, known by the words that start a line. Read as plain clauses, each would give a
// wrong count, so each is refused by name.
#define WEIGHTS "pzlsat counts models without weights; take the weights out to count them so"
static const struct dialect {
  const char *words[3];
  bool numbers; // one must follow, or else the line is prose
  const char *refusal;
} dialects[] = {
    {{"c", "p", "weight"}, false, WEIGHTS},
    {{"c", "t", "wmc"}, false, WEIGHTS},
    {{"c", "t", "pwmc"}, false, WEIGHTS},
    {{"c", "t", "wpmc"}, false, WEIGHTS},
    {{"c", "weights"}, true, WEIGHTS},
    {{"c", "w"}, true, WEIGHTS},
    {{"w"}, true, WEIGHTS},
    {{"p", "wcnf"}, true, "'p wcnf' has weights, which pzlsat does not read"},
    {{"p", "cnf+"}, true, "'p cnf+' has cardinality constraints; encode them as clauses"},
    {{"p", "knf"}, true, "'p knf' has cardinality constraints; encode them as clauses"},
    {{"p", "xcnf"}, true, "'p xcnf' has XOR constraints; encode them as clauses"},
    {{"p", "pcnf"}, true, "'p pcnf' is not read; write 'p cnf', and 'c p show' for 'vp'"},
    {{"a"}, true, "this is a quantifier of QDIMACS, which pzlsat does not read"},
    {{"e"}, true, "this is a quantifier of QDIMACS, which pzlsat does not read"},
};

// Whether the rest of the line is one or more numbers, whole or not.
static bool only_numbers_follow(scanner in) {
  scanned word = scanner_word(&in);
  bool any = word.length > 0;
  while (word.length > 0 && strspn(word.text, "0123456789+-./eE") >= word.length)
    word = scanner_word(&in);
  return any && word.length == 0;
}

static const struct dialect *dialect_of(scanner line) {
  for (const struct dialect *d = dialects; d < dialects + COUNT_OF(dialects); d++) {
    scanner in = line;
    size_t i = 0;
    while (i < COUNT_OF(d->words) && d->words[i] && scanner_accept(&in, d->words[i]))
      i++;
    if ((i == COUNT_OF(d->words) || !d->words[i]) && (!d->numbers || only_numbers_follow(in)))
      return d;
  }
  return NULL;
}

bool dimacs_recognise(const source *text) {
  scanner in = {text->text, text->text + text->length};
  for (; in.at < in.end; scanner_end_line(&in)) {
    scanner line = in;
    scanned first = scanner_word(&in);
    if (first.length > 0 && first.text[0] != 'c')
      return scanned_is(first, "p") && (scanner_accept(&in, "cnf") || dialect_of(line));
  }
  return false;
}

// Whether the integers of a `c ind` or `c project` line can be a projection. Without its final 0 it
// is one only if each is a variable, and "c project 2024" never is.
static bool lists_variables(const reader *r, scanner in, size_t fewest) {
  int64_t value = -1;
  size_t count = 0;
  bool variables = true;
  for (scanned word; (word = scanner_word(&in)).length > 0; count++) {
    if (!scanned_integer(word, &value))
      return false;
    variables &= value >= 0 && value <= r->result.formula->variable_count;
  }
  return value == 0 || (variables && count >= fewest);
}

// comment: "c" ("p show" | "ind" | "project") VARIABLE* "0"  |  "c" ANYTHING
static void read_comment(reader *r, scanner in) {
  bool directive = false;
  if (scanner_accept(&in, "p"))
    directive = scanner_accept(&in, "show");
  else if (scanner_accept(&in, "ind"))
    directive = lists_variables(r, in, 1);
  else if (scanner_accept(&in, "project"))
    directive = lists_variables(r, in, 2);
  r->result.projected |= directive;
  for (scanned word; directive && (word = scanner_word(&in)).length > 0;) {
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

// header: "p" "cnf" VARIABLES CLAUSES SHOWN?
static void read_header(reader *r, scanned p) {
  if (r->header.length > 0)
    fail_at(r->task, place(r, p), "this is a second 'p cnf' line");
  if (!scanned_is(p, "p") || !scanner_accept(&r->in, "cnf"))
    fail_at(r->task, place(r, p), "expected the DIMACS header, as in 'p cnf 3 2'");
  r->header = p;
  r->result.formula->variable_count = (int)read_size(r, "variables");
  r->clauses_promised = read_size(r, "clauses");
  scanned extra = scanner_word(&r->in);
  int64_t shown;
  if (scanned_integer(extra, &shown) && shown >= 0 && shown <= r->result.formula->variable_count) {
    r->shown_promised = extra;
    extra = scanner_word(&r->in);
  }
  if (extra.length > 0 && !scanned_is(extra, "c"))
    fail_at(r->task, place(r, extra),
            "expected the header to end, or to say how many variables are shown");
}

static int read_literal(const reader *r, scanned word) {
  int64_t literal;
  int variable_count = r->result.formula->variable_count;
  if (!scanned_integer(word, &literal))
    fail_at(r->task, place(r, word), "%s",
            scanned_is(word, "<=") || scanned_is(word, ">=")
                ? "this is a cardinality constraint; encode it as clauses"
                : "expected a variable's number, or 0 to end the list");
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

static lit_span shown_variables(const reader *r) {
  int variable_count = r->result.formula->variable_count;
  bool *named = NEW_ARRAY(r->task, bool, (size_t)variable_count + 1);
  for (size_t i = 0; i < r->shown.count; i++) {
    int variable = read_literal(r, r->shown.items[i]);
    if (variable < 0)
      fail_at(r->task, place(r, r->shown.items[i]), "a projection lists variables, with no sign");
    named[variable] = true;
  }
  return true_variables(r->task, r->result.formula, named);
}

static void check_shown(const reader *r) {
  int64_t promised;
  if (!scanned_integer(r->shown_promised, &promised))
    return;
  if (!r->result.projected && promised != 0 && promised != r->result.formula->variable_count)
    fail_at(r->task, place(r, r->shown_promised),
            "the header promises a projection, but the file has no 'c p show' line");
  if (r->result.projected && (uint64_t)promised != r->result.shown.count)
    warn_at(r->task, place(r, r->shown_promised), "the projection lines show %zu variable%s",
            r->result.shown.count, text_plural(r->result.shown.count));
}

// Says whether to go on.
static bool read_line(reader *r) {
  scanner line = r->in;
  scanned first = scanner_word(&r->in);
  if (first.length == 0 || first.text[0] == '%')
    return first.length == 0;
  const struct dialect *dialect = first.text[0] > '9' ? dialect_of(line) : NULL;
  if (dialect)
    fail_at(r->task, place(r, first), "%s", dialect->refusal);
  if (first.text[0] == 'x')
    fail_at(r->task, place(r, first), "this is an XOR constraint; encode it as clauses");
  if (scanned_is(first, "c"))
    vec_push(r->task, &r->comments, r->in);
  else if (first.text[0] == 'c')
    return true;
  else if (r->header.length == 0 || scanned_is(first, "p"))
    read_header(r, first);
  else
    read_literals(r, first);
  return true;
}

dimacs dimacs_read(task *t, const source *text) {
  reader r = {.task = t, .text = text, .in = {text->text, text->text + text->length}};
  r.result.formula = cnf_new(t);
  for (; r.in.at < r.in.end && read_line(&r); scanner_end_line(&r.in))
    task_poll(t);
  if (r.header.length == 0)
    fail_at(t, (span){text, 0, 0}, "expected the DIMACS header, as in 'p cnf 3 2'");
  if (r.clause.count > 0)
    fail_at(t, place(&r, r.last_literal), "the last clause does not end with 0");
  if (r.clauses_read < r.clauses_promised)
    fail_at(t, place(&r, r.header),
            "the header declares %" PRIu64 " clause%s, but the file has %" PRIu64,
            r.clauses_promised, text_plural(r.clauses_promised), r.clauses_read);
  for (size_t i = 0; i < r.comments.count; i++)
    read_comment(&r, r.comments.items[i]);
  if (r.result.projected)
    r.result.shown = shown_variables(&r);
  check_shown(&r);
  return r.result;
}

const source *dimacs_mend_comments(task *t, const source *text) {
  char *bytes = NULL;
  bool comment = false;
  for (const char *at = text->text, *start; *(start = at);) {
    int32_t character = text_next(&at);
    comment = character != '\n' && (comment || character == 'c');
    if (!comment || character != 0xFFFD || at - start == sizeof "\uFFFD" - 1)
      continue;
    bytes = bytes ? bytes : text_copy(t, text->text, text->length);
    memset(bytes + (start - text->text), '?', (size_t)(at - start));
  }
  source mended = *text;
  mended.text = bytes;
  return bytes ? task_copy(t, &mended, 1, sizeof mended) : text;
}

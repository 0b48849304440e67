// Reads a DRAT proof, step by step, for the checker.
//
//   text:    step: "d"? LITERAL* "0"             with `c` lines as comments
//   binary:  step: ("a" | "d") NUMBER* 0x00      a NUMBER is 2 * variable + (1 if negative), seven
//                                                bits a byte, lowest first, top bit for "more"
//
// A binary step ends in a NUL and text has none, which tells the two apart.

#include "cnf/proof.h"

#include "base/intern.h"
#include "base/text.h"
#include "cnf/checker.h"
#include "cnf/scanner.h"

#include <stdlib.h>
#include <string.h>

typedef enum step { STEP_ADD, STEP_DELETE, STEP_END, STEP_BROKEN } step;

typedef struct reader {
  task *task;
  scanner in;
  bool binary;
  size_t line, steps;
  int variable_count; // of the formula
  intern *extensions; // the proof's own variables, numbered densely after the formula's
  VEC(int) clause;
} reader;

static bool take_literal(reader *r, int64_t literal) {
  task_poll(r->task);
  int64_t variable = llabs(literal);
  if (variable == 0 || variable >= LIT_TRUE)
    return false;
  if (variable > r->variable_count)
    variable =
        r->variable_count + 1 + (int64_t)intern_add(r->extensions, &variable, sizeof variable);
  vec_push(r->task, &r->clause, (int)(literal > 0 ? variable : -variable));
  return true;
}

// Empty only at the end of the proof.
static scanned next_word(reader *r) {
  for (;; r->line++) {
    task_poll(r->task);
    scanned word = scanner_word(&r->in);
    if (word.length > 0 && word.text[0] != 'c')
      return word;
    scanner_end_line(&r->in);
    if (r->in.at == r->in.end)
      return (scanned){0};
  }
}

static step read_text_step(reader *r) {
  scanned word = next_word(r);
  if (word.length == 0)
    return STEP_END;
  step kind = scanned_is(word, "d") ? STEP_DELETE : STEP_ADD;
  if (kind == STEP_DELETE)
    word = next_word(r);
  for (int64_t literal; scanned_integer(word, &literal); word = next_word(r)) {
    if (literal == 0)
      return kind;
    if (!take_literal(r, literal))
      break;
  }
  return STEP_BROKEN;
}

static bool read_number(scanner *in, int64_t *number) {
  enum { BITS = 7, MORE = 1 << BITS, MOST_BYTES = 5 };
  *number = 0;
  for (int i = 0; i < MOST_BYTES && in->at < in->end; i++) {
    unsigned char byte = (unsigned char)*in->at++;
    *number |= (int64_t)(byte % MORE) << (BITS * i);
    if (byte < MORE)
      return true;
  }
  return false;
}

static step read_binary_step(reader *r) {
  if (r->in.at == r->in.end)
    return STEP_END;
  char mark = *r->in.at++;
  if (mark != 'a' && mark != 'd')
    return STEP_BROKEN;
  for (int64_t number; read_number(&r->in, &number);) {
    if (number == 0)
      return mark == 'a' ? STEP_ADD : STEP_DELETE;
    if (!take_literal(r, number % 2 ? -(number / 2) : number / 2))
      break;
  }
  return STEP_BROKEN;
}

static step read_step(reader *r) {
  r->clause.count = 0;
  r->steps++;
  return r->binary ? read_binary_step(r) : read_text_step(r);
}

static const char *flaw_here(const reader *r, const char *what) {
  return text_format(r->task, "%s %zu %s", r->binary ? "step" : "line",
                     r->binary ? r->steps : r->line, what);
}

static proof_report follow(reader *r, checker *known, bool refuted_already) {
  proof_report report = {0};
  bool concluded = false;
  for (step kind; !report.flaw && (kind = read_step(r)) != STEP_END;) {
    lit_span clause = {r->clause.items, r->clause.count};
    if (kind == STEP_BROKEN)
      report.flaw = flaw_here(r, "is cut short, or is not DRAT");
    else if (kind == STEP_DELETE)
      checker_delete(known, clause);
    else if (!checker_derive(known, clause))
      report.flaw = flaw_here(r, "has a lemma that does not follow");
    report.lemmas += kind == STEP_ADD;
    concluded |= kind == STEP_ADD && clause.count == 0;
  }
  if (!report.flaw && !concluded && !refuted_already)
    report.flaw = "it ends before the empty clause";
  return report;
}

// Other formats

static const struct {
  const char *start, *format;
} signatures[] = {
    {"o", "FRAT"},
    {"pseudo-Boolean proof", "VeriPB"},
    {"i ", "IDRUP"},
    {"p idrup", "IDRUP"},
    {"p lidrup", "LIDRUP"},
    {"%RUP", "RUP with a header"},
    {"\x1f\x8b", "a gzip file"},
    {"BZh", "a bzip2 file"},
    {"\xfd\x37zXZ", "an xz file"},
    {"\x28\xb5\x2f\xfd", "a zstd file"},
};

// A line is the clause's number, and then either a deletion or two lists that each end in 0.
static const char *numbered_text_format(reader *r, int64_t clause_count) {
  int64_t id, literal;
  if (!scanned_integer(scanner_word(&r->in), &id) || id <= 0)
    return NULL;
  if (scanner_accept(&r->in, "d"))
    return "LRAT";
  size_t zeros = scanner_accept(&r->in, "*");
  while (scanned_integer(scanner_word(&r->in), &literal))
    zeros += literal == 0;
  return zeros != 2 ? NULL : id > clause_count ? "LRAT" : "TraceCheck";
}

// The first lemma starts with a number past the formula's, and its hints follow with no mark.
static bool is_binary_lrat(reader *r, int64_t clause_count) {
  while (r->in.at < r->in.end && *r->in.at == 'd' && read_step(r) == STEP_DELETE)
    continue;
  scanner lemma = r->in;
  int64_t id;
  if (read_step(r) != STEP_ADD || r->in.at == r->in.end || *r->in.at == 'a' || *r->in.at == 'd')
    return false;
  lemma.at++;
  return read_number(&lemma, &id) && id > clause_count;
}

static const char *other_format(reader *r, int64_t clause_count) {
  if (!r->binary) {
    scanned first = next_word(r);
    r->in.at -= first.length;
  }
  for (size_t i = 0; i < COUNT_OF(signatures); i++) {
    size_t length = strlen(signatures[i].start);
    if (length <= (size_t)(r->in.end - r->in.at) && !memcmp(r->in.at, signatures[i].start, length))
      return signatures[i].format;
  }
  if (r->binary)
    return is_binary_lrat(r, clause_count) ? "LRAT" : NULL;
  return numbered_text_format(r, clause_count);
}

proof_report proof_check(task *t, const cnf *formula, const char *bytes, size_t length) {
  task *own = task_open(t);
  checker *known = checker_new(own);
  bool has_empty_clause = false;
  for (size_t at = 0; at < formula->literals.count;) {
    lit_span clause = cnf_next_clause(formula, &at);
    has_empty_clause |= clause.count == 0;
    checker_assume(known, clause);
  }
  reader r = {.task = t,
              .in = {bytes, bytes + length},
              .binary = memchr(bytes, 0, length) != NULL,
              .line = 1,
              .variable_count = formula->variable_count,
              .extensions = intern_new(own)};
  proof_report report = follow(&r, known, has_empty_clause);
  r.in.at = bytes;
  if (report.flaw)
    report.other_format = other_format(&r, (int64_t)formula->clause_count);
  task_close(own);
  return report;
}

// Solvers keep to the competition's format only loosely. clasp prints `v` before `s`, z3 has no
// closing 0, z3 and minisat leave out unused variables, and banners need not start with `c`. So any
// line that is not understood is passed over, and trust rests on checking the model instead.

#include "cnf/result.h"
#include "base/text.h"
#include "cnf/scanner.h"

#include <stdlib.h>

typedef struct reader {
  task *task;
  const cnf *formula;
  result result;
  bool *model;      // the one being read, or NULL between models
  size_t *named_in; // per variable: the last model, from 1, that gave it a value
  bool bare_values; // minisat's: values come without a `v`
  bool said_sat, said_unsat, said_unknown;
  bool stopped; // clasp, when killed, may print UNSATISFIABLE and only then that it was interrupted
} reader;

static const struct {
  const char *word;
  result_status status;
} status_words[] = {
    {"SATISFIABLE", RESULT_SAT},     {"SAT", RESULT_SAT},       {"sat", RESULT_SAT},
    {"UNSATISFIABLE", RESULT_UNSAT}, {"UNSAT", RESULT_UNSAT},   {"unsat", RESULT_UNSAT},
    {"UNKNOWN", RESULT_UNKNOWN},     {"INDET", RESULT_UNKNOWN}, {"INDETERMINATE", RESULT_UNKNOWN},
    {"unknown", RESULT_UNKNOWN},
};

// status: "s"? WORD, alone on its line
static void read_status(reader *r, scanner line) {
  bool prefixed = scanner_accept(&line, "s");
  scanned word = scanner_word(&line);
  if (scanner_word(&line).length > 0)
    return;
  for (size_t i = 0; i < COUNT_OF(status_words); i++) {
    if (!scanned_is(word, status_words[i].word))
      continue;
    r->said_sat |= status_words[i].status == RESULT_SAT;
    r->said_unsat |= status_words[i].status == RESULT_UNSAT;
    r->said_unknown |= status_words[i].status == RESULT_UNKNOWN;
    r->bare_values = !prefixed;
  }
}

static void open_model(reader *r) {
  if (r->model)
    return;
  r->model = NEW_ARRAY(r->task, bool, (size_t)r->formula->variable_count + 1);
  vec_push(r->task, &r->result.models, r->model);
}

static void close_model(reader *r) {
  task_check(r->task);
  size_t broken = cnf_first_false_clause(r->formula, r->model);
  if (broken)
    r->result.flaw = text_format(r->task, "gave a model that makes clause %zu false", broken);
  r->model = NULL;
}

static void take_value(reader *r, scanned word) {
  int64_t literal;
  open_model(r);
  if (!scanned_integer(word, &literal)) {
    r->result.flaw = "gave a value that is not a number";
  } else if (llabs(literal) > r->formula->variable_count) {
    r->result.flaw = text_format(r->task, "gave a value to a variable past the formula's %d",
                                 r->formula->variable_count);
  } else if (literal == 0) {
    close_model(r);
  } else {
    int variable = abs((int)literal);
    if (r->named_in[variable] == r->result.models.count && r->model[variable] != (literal > 0))
      r->result.flaw = text_format(r->task, "made variable %d both true and false", variable);
    r->named_in[variable] = r->result.models.count;
    r->model[variable] = literal > 0;
  }
}

// values: "v"? LITERAL* "0"?
static void read_values(reader *r, scanner line) {
  if (r->result.models.count == 0)
    open_model(r);
  for (scanned word; !r->result.flaw && (word = scanner_word(&line)).length > 0;) {
    task_poll(r->task);
    take_value(r, word);
  }
}

static void read_line(reader *r, scanner line) {
  scanner ahead = line;
  scanned first = scanner_word(&ahead);
  int64_t number;
  if (scanned_is(first, "c"))
    r->stopped |= scanner_accept(&ahead, "INTERRUPTED") ||
                  (scanner_accept(&ahead, "TIME") && scanner_accept(&ahead, "LIMIT"));
  else if (scanned_is(first, "v"))
    read_values(r, ahead);
  else if (r->bare_values && scanned_integer(first, &number))
    read_values(r, line);
  else
    read_status(r, line);
}

// CryptoMiniSat ends a list of models with UNSATISFIABLE, so SAT outranks it.
static void conclude(reader *r) {
  bool has_model = r->result.models.count > 0;
  if (r->said_sat) {
    r->result.status = RESULT_SAT;
    if (!has_model)
      r->result.flaw = "said SATISFIABLE but gave no model";
  } else if (r->said_unknown || r->stopped) {
    r->result.status = RESULT_UNKNOWN;
  } else if (r->said_unsat) {
    r->result.status = RESULT_UNSAT;
    if (has_model)
      r->result.flaw = "said UNSATISFIABLE but gave a model";
  }
}

result result_read(task *t, const cnf *formula, const char *bytes, size_t length) {
  reader r = {.task = t, .formula = formula};
  r.named_in = NEW_ARRAY(t, size_t, (size_t)formula->variable_count + 1);
  for (scanner in = {bytes, bytes + length}; in.at < in.end && !r.result.flaw;) {
    task_poll(t);
    scanned line = scanner_end_line(&in);
    read_line(&r, (scanner){line.text, line.text + line.length});
  }
  if (r.model && !r.result.flaw)
    close_model(&r);
  if (!r.result.flaw)
    conclude(&r);
  return r.result;
}

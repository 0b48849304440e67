// Reads a whole text: its `puzzle` line, its pieces, and then what the user changes from outside.
// reading.h describes the stages.

#include "frontends/cryptarithm/reading.h"

#include "base/decode.h"
#include "base/text.h"
#include "frontends/lang/syntax/token.h"

#include <stdlib.h>
#include <string.h>

enum { HEADER_BYTES = 256 }; // of a line, that are enough to tell

// The `puzzle cryptarithm "Title"` line, if the text opens with one. Gives the number of lines up
// to and including it.
static size_t read_header(crypt_reading *r, const source *text) {
  size_t at = 0;
  crypt_run line = {0};
  for (size_t offset = 0; !line.count && offset < text->length; at++) {
    span next = {text, offset, strcspn(text->text + offset, "\n")};
    offset += next.length + 1;
    next.length = next.length < HEADER_BYTES ? next.length : HEADER_BYTES;
    while ((text->text[next.offset + next.length] & 0xC0) == 0x80)
      next.length++;
    crypt_lines lines = crypt_tokenise(r->task, next, false);
    line = lines.count ? lines.items[0] : line;
  }
  if (line.count < 2 || !crypt_says(line, 0, "PUZZLE") || !crypt_says(line, 1, "CRYPTARITHM"))
    return 0;
  span kind = line.items[1].where;
  size_t offset = kind.offset + kind.length;
  span rest = {kind.source, offset, strcspn(kind.source->text + offset, "\n")};
  const token *next = tokens_of(r->task, rest, LEX_EXPRESSION);
  if (next->kind == TOKEN_STRING)
    r->puzzle->title = (next++)->text;
  if (next->kind != TOKEN_END)
    fail_at(r->task, next->where, "expected %s",
            r->puzzle->title ? "the end of the line" : "a title in quotes");
  return at;
}

// Changes from outside

static int base_of(task *t, assignment param) {
  if (strcmp(param.name, "base") != 0)
    fail(t, FAULT_INPUT, "the puzzle has no param '%s'; a cryptarithm has only 'base'", param.name);
  char *end;
  long base = strtol(param.value, &end, 10);
  if (*end || base < CRYPT_LEAST_BASE || base > CRYPT_GREATEST_BASE)
    fail(t, FAULT_INPUT, "the base must be from %d to %d, not '%s'", CRYPT_LEAST_BASE,
         CRYPT_GREATEST_BASE, param.value);
  return (int)base;
}

static void read_ask_flag(crypt_reading *r, const char *text) {
  const source *flag = source_decode(r->task, "--ask", text, strlen(text));
  crypt_lines lines = crypt_tokenise(r->task, (span){flag, 0, flag->length}, false);
  r->asks.count = r->puzzle->choices.count = 0;
  r->puzzle->goal = GOAL_SOLVE;
  for (size_t i = 0; i < lines.count; i++)
    crypt_read_asks(r, crypt_settle_signs(r->task, lines.items[i], false));
  if (r->asks.count == 0)
    fail(r->task, FAULT_INPUT, "--ask needs an expression");
}

static void apply_changes(crypt_reading *r, const settings *changes) {
  r->rules = crypt_rules_with(r->rules, &changes->options);
  for (size_t i = 0; i < changes->param_count; i++)
    r->rules.base = base_of(r->task, changes->params[i]);
  const char *ask = option_string(&changes->options, "ask");
  if (ask)
    read_ask_flag(r, ask);
}

static void try_prose(task *t, void *reading) {
  (void)t;
  crypt_read_prose(reading);
}

// A text with no formula may state its equation in words. If not, that lack is the fault to report.
static void read_prose(crypt_reading *r, const source *text) {
  if (r->formulas.count) {
    crypt_read_prose(r);
    return;
  }
  for (size_t i = 0; i < r->sentences.count; i++)
    r->sentences.items[i].heading = false;
  bool read = task_try(r->task, try_prose, r);
  if (!read && (r->formulas.count || task_failure(r->task)->fault != FAULT_INPUT))
    fail_with(r->task, task_failure(r->task));
  for (size_t i = 0; i < r->formulas.count; i++)
    if (crypt_has_sign(r->formulas.items[i].tokens, SIGN_PLUS, SIGN_POWER) ||
        crypt_has_sign(r->formulas.items[i].tokens, SIGN_ROOT, SIGN_ROOT))
      return;
  for (size_t i = 0; i < r->sentences.count; i++)
    if (crypt_has_sign(r->sentences.items[i].tokens, SIGN_PLUS, SIGN_POWER))
      fail_at(r->task, crypt_run_span(r->sentences.items[i].tokens),
              "there is no equals sign or other comparison");
  fail_at(r->task,
          r->sentences.count ? crypt_run_span(r->sentences.items->tokens) : (span){text, 0, 0},
          "%s",
          r->pasted ? "this is no puzzle that pzlsat recognises: write an equation such as "
                      "SEND + MORE = MONEY, or start with 'puzzle KIND'"
                    : "the puzzle has no equation");
}

// Choices that answer no question are ignored, unless they may as well be arithmetic.
static void check_choices(const crypt_reading *r) {
  cryptarithm *puzzle = r->puzzle;
  if (!puzzle->choices.count || puzzle->asks.count || puzzle->goal == GOAL_COUNT ||
      puzzle->unknowns.count == 1)
    return;
  for (size_t i = 0; i < puzzle->choices.count; i++)
    if (puzzle->choices.items[i].values.count && puzzle->choices.items[i].values.items->name)
      return;
  if (r->plain_choices)
    fail_at(r->task, r->choices_at,
            "these numbers look like an exam's choices, but nothing is asked; add a question such "
            "as 'find A + B'");
  for (size_t i = 0; i < puzzle->choices.count; i++)
    if (puzzle->choices.items[i].where.source)
      ignored_add(r->task, &puzzle->ignored, puzzle->choices.items[i].where);
  puzzle->choices.count = 0;
}

// Pictures that never stand side by side need not be digits. How large they may be is a guess from
// the constants, and is shown.
static void weigh_whole_numbers(crypt_reading *r) {
  enum { LEAST = 999 };
  int64_t bound = LEAST;
  bool pictures = true;
  for (const crypt_formula *f = r->formulas.items; f < vec_end(&r->formulas); f++) {
    for (const crypt_token *token = f->tokens.items; token < vec_end(&f->tokens); token++) {
      if (token->sign != SIGN_WORD)
        continue;
      while (crypt_is_number(token) && bound < CRYPT_NUMBER_MAX &&
             strtol(token->word->text, NULL, 10) > bound / 10)
        bound = bound * 10 + 9;
      if (!crypt_is_number(token) && !crypt_is_single(token) && r->rules.whole_numbers)
        fail_at(r->task, token->where, "whole numbers cannot stand side by side");
      pictures &= crypt_is_number(token) ||
                  (crypt_is_single(token) &&
                   (r->said_numbers ? !(token->shape & SHAPE_WILDCARD)
                                    : !(token->shape & ~(unsigned)SHAPE_PICTURE)));
    }
  }
  if (!pictures || !r->pasted || r->said_digits || r->rules.base != 10 || r->rules.whole_numbers)
    return;
  r->puzzle->doubts |= DOUBT_NUMBERS;
  if (r->rivals & DOUBT_NUMBERS) {
    r->rules.whole_numbers = bound;
    r->rules.shared_digits = !r->said_different;
  }
}

static cryptarithm *read_rival(task *t, const source *text, const settings *changes,
                               unsigned rivals) {
  crypt_reading r = {.task = t, .rivals = rivals, .rules.base = 10, .puzzle = NEW(t, cryptarithm)};
  r.puzzle->task = t;
  size_t header = read_header(&r, text);
  r.pasted = header == 0;
  crypt_lines lines = crypt_tokenise(t, (span){text, 0, text->length}, r.pasted);
  crypt_cut_pieces(&r, &lines, header);
  crypt_find_questions(&r);
  read_prose(&r, text);
  crypt_settle_hinted_coefficients(&r);
  if (changes)
    apply_changes(&r, changes);

  weigh_whole_numbers(&r);
  r.puzzle->rules = r.rules;
  crypt_parse_formulas(&r);
  check_choices(&r);
  crypt_find_columns(r.puzzle);
  return r.puzzle;
}

cryptarithm *crypt_read(task *t, const source *text, const settings *changes) {
  return read_rival(t, text, changes, 0);
}

typedef struct attempt {
  const source *text;
  const settings *changes;
  unsigned rivals;
  cryptarithm *puzzle;
} attempt;

static void try_reading(task *t, void *argument) {
  attempt *a = argument;
  a->puzzle = read_rival(t, a->text, a->changes, a->rivals);
}

cryptarithm *crypt_try_read(task *t, const source *text, const settings *changes, unsigned rivals) {
  attempt a = {text, changes, rivals, NULL};
  if (!task_try_quietly(t, try_reading, &a) && task_failure(t)->fault != FAULT_INPUT)
    fail_with(t, task_failure(t));
  return a.puzzle;
}

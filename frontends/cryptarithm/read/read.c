// Reads a whole text: its `puzzle` line, its figures and its other lines, and then what the user
// changes from outside. reading.h describes the stages.

#include "frontends/cryptarithm/read/row.h"

#include "base/decode.h"
#include "base/text.h"
#include "frontends/lang/syntax/token.h"

#include <stdlib.h>
#include <string.h>

// The `puzzle cryptarithm "Title"` line, if the text opens with one. Gives the number of lines up
// to and including it.
static size_t read_header(crypt_reading *r, const crypt_lines *lines) {
  size_t at = 0;
  while (at < lines->count && lines->items[at].count == 0)
    at++;
  crypt_run line = at < lines->count ? lines->items[at] : (crypt_run){0};
  if (line.count < 2 || !crypt_says(line, 0, "PUZZLE") || !crypt_says(line, 1, "CRYPTARITHM"))
    return 0;
  span kind = line.items[1].where;
  size_t offset = kind.offset + kind.length;
  span rest = {kind.source, offset, strcspn(kind.source->text + offset, "\n")};
  const token *next = tokens_of(r->task, rest, LEX_EXPRESSION);
  if (next->kind == TOKEN_STRING)
    r->title = (next++)->text;
  if (next->kind != TOKEN_END)
    fail_at(r->task, next->where, "expected %s",
            r->title ? "the end of the line" : "a title in quotes");
  return at + 1;
}

// Lines

// A sentence that is broken beside one of these goes on.
static const char joining_words[] =
    "THE OF WITH TO FOR BY FROM AND ARE BE MAY CAN MUST CANNOT NOT EACH";

static bool starts_with_bullet(crypt_run line) {
  return line.count > 1 && line.items[1].gap &&
         (line.items->sign == SIGN_MINUS || line.items->shape == SHAPE_STAR);
}

// Whether `next` goes on with the formula or the sentence that `line` leaves open.
static bool continues(crypt_run line, bool compares, crypt_run next) {
  const crypt_token *last = &line.items[line.count - 1];
  if (crypt_is_binary(last->sign) || last->sign == SIGN_OPEN)
    return crypt_sign_at(line, line.count - 2) != SIGN_COLON;
  if (last->sign == SIGN_COMMA)
    return next.items->column > 0 && !crypt_compares(next);
  if (next.items->sign == SIGN_WORD)
    return crypt_sign_at(line, line.count - 2) == SIGN_WORD && !crypt_compares(next) &&
           last->shape == SHAPE_LOWER &&
           (crypt_is_one_of(last, joining_words) ||
            (next.items->shape == SHAPE_LOWER && crypt_says(next, 0, joining_words)));
  if (!crypt_ends_operand(line, line.count - 1) || next.items->shape == SHAPE_DOT ||
      !(crypt_is_binary(next.items->sign) || next.items->sign == SIGN_CLOSE))
    return false;
  if (next.items->sign != SIGN_MINUS && next.items->shape != SHAPE_STAR)
    return true;
  bool is_prose = next.count > 2 && next.items[1].sign == SIGN_WORD &&
                  next.items[2].sign == SIGN_WORD && !crypt_is_single(&next.items[1]) &&
                  !crypt_says(next, 2, "X");
  if (is_prose || (compares && crypt_compares(next)))
    return false;
  return compares || crypt_has_sign(line, SIGN_PLUS, SIGN_POWER) ||
         (line.count == 1 && next.count > 1 && !crypt_case_differs(last, &next.items[1]));
}

// A star can only be a bullet, and so is a dash in a list or before prose.
static crypt_run without_bullet(const crypt_reading *r, crypt_run line, bool in_list) {
  if (!r->pasted || !starts_with_bullet(line))
    return line;
  crypt_run rest = crypt_slice(line, 1, line.count);
  if (line.items->sign == SIGN_MINUS && !in_list && crypt_compares(rest) &&
      crypt_compares(crypt_slice(rest, 0, crypt_formula_end(rest, 0))))
    fail_at(r->task, line.items->where,
            "this dash may be a bullet or a minus; leave a bullet out, and put no space after a "
            "minus");
  return rest;
}

static void read_line(crypt_reading *r, crypt_run line, bool in_list) {
  bool is_first = r->formulas.count == 0 && !r->heading.source && r->remarks.count == 0;
  span whole = crypt_run_span(line);
  if (r->pasted)
    line = crypt_skip_label(without_bullet(r, crypt_undress(line), in_list));
  line = crypt_settle_signs(r->task, line, r->pasted);
  if (is_first && r->pasted && !crypt_compares(line))
    r->heading = whole;
  crypt_read_sentences(r, line);
}

static void read_lines(crypt_reading *r, const crypt_lines *lines, size_t first, size_t end) {
  size_t bullets = 0;
  for (size_t i = first; i < end; i++)
    bullets += starts_with_bullet(lines->items[i]);
  crypt_tokens joined = {0};
  bool compares = false;
  for (size_t i = first; i <= end; i++) {
    task_poll(r->task);
    crypt_run next = i < end ? lines->items[i] : (crypt_run){0};
    crypt_run line = {joined.items, joined.count};
    if (i < end && next.count == 0)
      continue;
    if (line.count && (i == end || !continues(line, compares, next))) {
      read_line(r, line, bullets > 1);
      joined.count = 0;
      compares = false;
    }
    compares |= crypt_compares(next);
    for (size_t k = 0; k < next.count; k++) {
      vec_push(r->task, &joined, next.items[k]);
      vec_last(&joined).gap += k == 0 && joined.count > 1 && !next.items->gap;
    }
  }
}

static size_t count_blanks(crypt_run line) {
  size_t count = 0;
  for (size_t i = 0; i < line.count; i++)
    count += line.items[i].shape == SHAPE_BLANK && line.items[i].end - line.items[i].column == 1;
  return count;
}

// "_ _ _" is a rule, unless another row has underscores for its missing digits.
static void settle_blank_rows(task *t, const crypt_lines *lines) {
  bool skeleton = false;
  for (size_t i = 0; !skeleton && i < lines->count; i++)
    skeleton = count_blanks(lines->items[i]) && crypt_line_of(lines->items[i]).kind == LINE_ROW;
  for (size_t i = 0; skeleton && i < lines->count; i++) {
    crypt_run line = lines->items[i];
    if (count_blanks(line) == 0 || count_blanks(line) + 1 < line.count)
      continue;
    for (size_t k = 0; k < line.count; k++)
      if (count_blanks(crypt_slice(line, k, k + 1)))
        line.items[k] = crypt_join_words(t, crypt_slice(line, k, k + 1));
  }
}

static void read_body(crypt_reading *r, const crypt_lines *lines, size_t floor) {
  task *t = r->task;
  for (size_t at = floor; at < lines->count; at++) {
    task_poll(t);
    crypt_find found = {0};
    if (!crypt_find_grid(t, lines, floor, at, &found) &&
        !crypt_find_division(t, lines, floor, at, &found) &&
        !crypt_find_stack(t, lines, floor, at, &found))
      continue;
    read_lines(r, lines, floor, found.first);
    for (size_t i = 0; i < found.formulas.count; i++)
      vec_push(t, &r->formulas, found.formulas.items[i]);
    for (size_t i = 0; i < found.rest.count; i++)
      read_line(r, found.rest.items[i], true);
    floor = found.end;
    at = floor - 1;
  }
  read_lines(r, lines, floor, lines->count);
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
  crypt_lines lines = crypt_tokenise(r->task, flag, false);
  r->asks.count = 0;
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

_Noreturn static void refuse_without_equation(const crypt_reading *r, const source *text) {
  for (size_t i = 0; i < r->remarks.count; i++)
    if (crypt_has_sign(r->remarks.items[i].tokens, SIGN_PLUS, SIGN_POWER))
      fail_at(r->task, crypt_run_span(r->remarks.items[i].tokens),
              "there is no equals sign or other comparison");
  span where = r->remarks.count ? crypt_run_span(r->remarks.items->tokens) : (span){text, 0, 0};
  fail_at(r->task, where, "%s",
          r->pasted ? "this is no puzzle that pzlsat recognises: write an equation such as "
                      "SEND + MORE = MONEY, or start with 'puzzle KIND'"
                    : "the puzzle has no equation");
}

cryptarithm *crypt_read(task *t, const source *text, const settings *changes) {
  crypt_reading r = {.task = t, .rules.base = 10};
  crypt_lines lines = crypt_tokenise(t, text, true);
  size_t header = read_header(&r, &lines);
  r.pasted = header == 0;
  if (!r.pasted)
    lines = crypt_tokenise(t, text, false);
  settle_blank_rows(t, &lines);
  read_body(&r, &lines, header);
  if (r.formulas.count == 0)
    refuse_without_equation(&r, text);
  crypt_find_questions(&r);
  crypt_read_remarks(&r);
  if (changes)
    apply_changes(&r, changes);

  cryptarithm *puzzle = NEW(t, cryptarithm);
  *puzzle = (cryptarithm){.task = t, .title = r.title, .rules = r.rules};
  crypt_parse_formulas(puzzle, &r.formulas, &r.asks);
  crypt_find_columns(puzzle);
  return puzzle;
}

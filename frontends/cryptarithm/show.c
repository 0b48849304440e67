// What people see of a cryptarithm: the puzzle as it was read, its answers, and its .pzl file.

#include "frontends/cryptarithm/puzzle.h"

#include "base/text.h"

#include <inttypes.h>
#include <string.h>

// Past so many statements, stacking each would bury the answer.
enum { STACKED_STATEMENTS_MAX = 2 };

typedef VEC(const char *) texts;

// The statements that would set the rules that are not the usual ones.
static texts rule_statements(task *t, const crypt_rules *rules) {
  texts lines = {0};
  if (rules->base != 10)
    vec_push(t, &lines, text_format(t, "base %d", rules->base));
  if (rules->whole_numbers)
    vec_push(t, &lines, text_format(t, "allow numbers up to %" PRId64, rules->whole_numbers));
  if (rules->leading_zeros)
    vec_push(t, &lines, "allow leading-zeros");
  if (rules->shared_digits)
    vec_push(t, &lines, "allow shared-digits");
  if (rules->forbid_zero_words)
    vec_push(t, &lines, "forbid zero-words");
  return lines;
}

static const char *ask_statement(const cryptarithm *puzzle, task *t, const crypt_ask *ask) {
  if (!ask->named)
    return text_format(t, "ask %s", ask->name);
  return text_format(t, "ask %s = %s", ask->name, crypt_tree_text(puzzle, t, ask->tree, NULL));
}

// The objective, and what is asked.
static texts question_statements(const cryptarithm *puzzle, task *t) {
  texts lines = {0};
  if (puzzle->objective)
    vec_push(t, &lines,
             text_format(t, "%s %s", puzzle->maximize ? "maximize" : "minimize",
                         crypt_tree_text(puzzle, t, puzzle->objective, NULL)));
  for (size_t i = 0; i < puzzle->asks.count; i++)
    vec_push(t, &lines, ask_statement(puzzle, t, &puzzle->asks.items[i]));
  return lines;
}

// A line for each chain, and for each step of a stack but those that only bring down a wildcard.
static texts equation_lines(const cryptarithm *puzzle, task *t, const int64_t *values) {
  texts lines = {0};
  for (size_t i = 0; i < puzzle->statements.count; i++) {
    const crypt_statement *s = &puzzle->statements.items[i];
    for (size_t k = 0; k < (s->chain ? 1 : s->equation_count); k++) {
      const crypt_equation *equation = &puzzle->equations.items[s->first_equation + k];
      if (s->chain || strncmp(equation->text, "? = ", 4) != 0)
        vec_push(t, &lines,
                 crypt_tree_text(puzzle, t, s->chain ? s->chain : equation->tree, values));
    }
  }
  return lines;
}

void crypt_show_reading(const cryptarithm *puzzle, const report *out) {
  task *t = out->task;
  texts lines = equation_lines(puzzle, t, NULL);
  texts rules = rule_statements(t, &puzzle->rules);
  for (size_t i = 0; i < rules.count; i++)
    vec_push(t, &lines, rules.items[i]);
  texts questions = question_statements(puzzle, t);
  for (size_t i = 0; i < questions.count; i++)
    vec_push(t, &lines, questions.items[i]);

  json_t *list = out->json ? json_put(t, out->json, "read", json_array()) : NULL;
  if (out->page && puzzle->title)
    page_heading(out->page, "%s", puzzle->title);
  for (size_t i = 0; i < lines.count; i++) {
    if (list)
      json_push(t, list, json_string(lines.items[i]));
    else
      page_say(out->page, TONE_PLAIN, "%s", lines.items[i]);
  }
}

static void show_figure(task *t, const crypt_figure *figure, const int64_t *values, page *out) {
  crypt_drawing letters = crypt_draw(t, figure, NULL);
  crypt_drawing digits = crypt_draw(t, figure, values);
  for (size_t i = 0; i < letters.count; i++) {
    page_cell(out, TONE_PLAIN, "  %s", letters.items[i]);
    page_cell(out, TONE_STRONG, "   %s", digits.items[i]);
    page_end_row(out);
  }
  page_gap(out);
}

// The puzzle stacked, with its digits beside it, and then on one line: "7483 + 7455 = 14938".
static void show_worked(const cryptarithm *puzzle, task *t, const int64_t *values, page *out) {
  for (size_t i = 0; i < puzzle->statements.count; i++) {
    const crypt_statement *s = &puzzle->statements.items[i];
    const crypt_figure *figure = s->figure;
    if (puzzle->statements.count <= STACKED_STATEMENTS_MAX || (i == 0 && puzzle->columns.count))
      figure = crypt_figure_of(puzzle, t, s);
    if (figure && !puzzle->rules.whole_numbers)
      show_figure(t, figure, values, out);
  }
  texts lines = equation_lines(puzzle, t, values);
  for (size_t i = 0; i < lines.count; i++)
    page_say(out, TONE_STRONG, "%s", lines.items[i]);
}

static void show_letters(const cryptarithm *puzzle, task *t, const int64_t *values, page *out) {
  buffer line = {.task = t};
  for (size_t i = 0; i < puzzle->unknowns.count; i++)
    if (!puzzle->unknowns.items[i].wildcard)
      buffer_printf(&line, "%s%s=%" PRId64, line.length ? " " : "", puzzle->unknowns.items[i].name,
                    values[i]);
  if (line.length)
    page_say(out, TONE_PLAIN, "%s", buffer_text(&line));
}

static void show_asked(const cryptarithm *puzzle, task *t, const crypt_ask *ask,
                       const int64_t *values, page *out) {
  number value;
  int base = puzzle->rules.base;
  if (!crypt_evaluate(puzzle, t, values, ask->tree, &value))
    page_say(out, TONE_GOOD, "%s is undefined", ask->name);
  else if (base == 10)
    page_say(out, TONE_GOOD, "%s = %s", ask->name, number_text(t, value, 10));
  else
    page_say(out, TONE_GOOD, "%s = %s (%s in base %d)", ask->name, number_text(t, value, 10),
             number_text(t, value, base), base);
}

void crypt_show_answer(const cryptarithm *puzzle, task *t, const int64_t *values, page *out) {
  show_worked(puzzle, t, values, out);
  show_letters(puzzle, t, values, out);
  for (size_t i = 0; i < puzzle->asks.count; i++)
    show_asked(puzzle, t, &puzzle->asks.items[i], values, out);
}

// A stack stays one if it has several steps, which may share wildcards, or a row that would be read
// otherwise on one line: bare digits as decimal, and bare wildcards as a question.
static bool needs_figure(const crypt_statement *s) {
  for (size_t i = 0; s->figure && i < s->figure->rows.count; i++) {
    const crypt_word *word = s->figure->rows.items[i].word;
    size_t digits = 0;
    while (digits < word->length && word->places[digits].unknown == CRYPT_NONE)
      digits++;
    if (digits == word->length || crypt_is_blank_word(word))
      return true;
  }
  return !s->chain;
}

static void write_statement(const cryptarithm *puzzle, const crypt_statement *s, buffer *out) {
  task *t = out->task;
  if (!needs_figure(s)) {
    if (s->label)
      buffer_printf(out, "%s: ", text_quote(t, s->label));
    // Without the semicolon, A / B = C would head a long division of the rows under it.
    bool heads = s != &vec_last(&puzzle->statements) && needs_figure(s + 1);
    buffer_printf(out, "%s%s\n", crypt_tree_text(puzzle, t, s->chain, NULL), heads ? ";" : "");
    return;
  }
  crypt_drawing lines = crypt_draw(t, s->figure, NULL);
  for (size_t i = 0; i < lines.count; i++)
    buffer_printf(out, "%s%s\n", i ? "" : "\n", lines.items[i]);
  buffer_add(out, "\n");
}

const char *crypt_to_pzl(const cryptarithm *puzzle, task *t) {
  buffer out = {.task = t};
  buffer_add(&out, "puzzle cryptarithm");
  if (puzzle->title)
    buffer_printf(&out, " %s", text_quote(t, puzzle->title));
  buffer_add(&out, "\n");
  texts rules = rule_statements(t, &puzzle->rules);
  for (size_t i = 0; i < rules.count; i++)
    buffer_printf(&out, "%s\n", rules.items[i]);
  for (size_t i = 0; i < puzzle->statements.count; i++)
    write_statement(puzzle, &puzzle->statements.items[i], &out);
  texts questions = question_statements(puzzle, t);
  for (size_t i = 0; i < questions.count; i++)
    buffer_printf(&out, "%s\n", questions.items[i]);
  return buffer_text(&out);
}

// A cryptarithm is explained as a student would work it: in columns, with carries.

#include "frontends/cryptarithm/explain/wording.h"

#include "base/text.h"
#include "frontends/lang/syntax/expr.h"
#include "ir/node.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { DECIMAL = 10 };

static const crypt_column *column_of(const subject *s, const ir_constraint *c) {
  const cryptarithm *puzzle = s->puzzle;
  return c->role == CRYPT_COLUMN ? &puzzle->columns.items[c->index] : NULL;
}

static size_t column(const subject *s, const ir_constraint *c) {
  return column_of(s, c) ? column_of(s, c)->place : 0;
}

static const char *cite_one(const subject *s, const ir_constraint *c) {
  const cryptarithm *puzzle = s->puzzle;
  switch (c->role) {
  case CRYPT_DISTINCT:
    return "the rule of different digits";
  case CRYPT_LEADING:
  case CRYPT_ZERO_WORD:
    return text_format(s->task, "the rule for %s", puzzle->unknowns.items[c->index].name);
  case CRYPT_EQUATION:
    return puzzle->equations.count == 1 ? "the equation" : c->name;
  default:
    return c->name;
  }
}

// The columns of one sum need the word only once.
static const char *cite(const subject *s, const ir_constraint *const *constraints, size_t count) {
  const crypt_column *first = column_of(s, constraints[0]);
  bool one_sum = count > 1 && first;
  for (size_t i = 1; i < count && one_sum; i++)
    one_sum =
        column_of(s, constraints[i]) && column_of(s, constraints[i])->equation == first->equation;
  const char **names = NEW_ARRAY(s->task, const char *, count);
  for (size_t i = 0; i < count; i++)
    names[i] = one_sum ? text_format(s->task, "%zu", column(s, constraints[i]))
                       : cite_one(s, constraints[i]);
  const char *list = text_list(s->task, names, count, "and");
  if (!one_sum)
    return list;
  const char *sum = first->name + strlen(text_format(s->task, "column %zu", first->place));
  return text_format(s->task, "columns %s%s", list, sum);
}

static bool is_rule(const ir_constraint *c) {
  return c->role != CRYPT_COLUMN && c->role != CRYPT_EQUATION;
}

static bool has_title(const ir_constraint *c) {
  return !is_rule(c);
}

// The unknowns are the IR's first variables.
static size_t position_in(const subject *s, const ir_constraint *c, size_t variable) {
  const crypt_column *in = column_of(s, c);
  for (size_t i = 0; in && i < in->term_count; i++)
    if (in->terms[i].unknown == variable || in->terms[i].factor == variable)
      return i;
  return SIZE_MAX;
}

static const char *forbid(const subject *s, const ir_constraint *const *constraints, size_t count,
                          bool brief) {
  task *t = s->task;
  const char **names = NEW_ARRAY(t, const char *, count), *word = NULL;
  size_t leading = 0;
  for (size_t i = 0; i < count; i++) {
    const ir_constraint *c = constraints[i];
    if (c->role != CRYPT_LEADING && c->role != CRYPT_ZERO_WORD)
      return NULL;
    const crypt_unknown *u = &((const cryptarithm *)s->puzzle)->unknowns.items[c->index];
    names[i] = u->name;
    leading += c->role == CRYPT_LEADING;
    word = c->role == CRYPT_LEADING ? u->leads->text : word;
  }
  const char *ban = text_format(t, "%s cannot be 0", text_list(t, names, count, "and"));
  if (brief)
    return ban;
  if (leading < count)
    return text_format(t, "%s (%s)", ban,
                       count == 1 ? "it is a whole word" : "each is or starts a word");
  return count == 1 ? text_format(t, "%s (it starts %s)", ban, word)
                    : text_format(t, "%s (they start words)", ban);
}

static const char *apply(const subject *s, const application *use, bool brief) {
  (void)brief;
  const cryptarithm *puzzle = s->puzzle;
  if (use->constraint->role != CRYPT_DISTINCT || puzzle->letter_count <= (size_t)puzzle->rules.base)
    return NULL;
  return text_format(s->task, "there are %zu letters, and only %d digits for them",
                     puzzle->letter_count, puzzle->rules.base);
}

// A variable's one value, if it is among the facts.
static const int64_t *value_of(const subject *s, fact_list facts, const char *name) {
  for (size_t i = 0; i < facts.count; i++) {
    fact f = facts.items[i];
    if (f.count == 1 && strcmp(ir_variable_at(s->graph, f.variable)->about.name, name) == 0)
      return f.values;
  }
  return NULL;
}

// One side of a column, with the known values multiplied out and added up.
typedef struct side {
  buffer open;
  int64_t constant;
} side;

// Either name may be NULL.
static void add_term(const subject *s, fact_list known, side *to, int64_t times,
                     const char *const names[2]) {
  buffer factors = {.task = s->task};
  for (int i = 0; i < 2; i++) {
    const int64_t *value = names[i] ? value_of(s, known, names[i]) : NULL;
    if (value)
      times *= *value;
    else if (names[i])
      buffer_printf(&factors, "*%s", names[i]);
  }
  if (factors.length == 0 || times == 0) {
    to->constant += times;
    return;
  }
  buffer_add(&to->open, to->open.length ? " + " : "");
  if (times != 1)
    buffer_printf(&to->open, "%" PRId64, times);
  buffer_add(&to->open, buffer_text(&factors) + (times == 1));
}

static const char *side_text(side *sum) {
  if (sum->open.length == 0)
    buffer_printf(&sum->open, "%" PRId64, sum->constant);
  else if (sum->constant != 0)
    buffer_printf(&sum->open, " %c %lld", sum->constant < 0 ? '-' : '+', llabs(sum->constant));
  return buffer_text(&sum->open);
}

// Whether the column is linear and has a letter on both sides, so that the engine's form is
// plainer.
static bool has_cancelling_letter(const crypt_column *c) {
  bool cancels = false;
  for (const crypt_term *a = c->terms; a != c->terms + c->term_count; a++) {
    if (a->factor != CRYPT_NONE)
      return false;
    for (const crypt_term *b = c->terms; b != a; b++)
      cancels |= a->unknown == b->unknown && a->unknown != CRYPT_NONE;
  }
  return cancels;
}

static const char *read(const subject *s, const application *use) {
  const cryptarithm *puzzle = s->puzzle;
  const crypt_column *c = column_of(s, use->constraint);
  if (!c)
    return crypt_read_equation(s, use);
  if (has_cancelling_letter(c))
    return NULL;
  side sides[2] = {{.open.task = s->task}, {.open.task = s->task}};
  for (const crypt_term *term = c->terms; term != c->terms + c->term_count; term++) {
    const char *names[2] = {
        term->unknown == CRYPT_NONE ? NULL : puzzle->unknowns.items[term->unknown].name,
        term->factor == CRYPT_NONE ? NULL : puzzle->unknowns.items[term->factor].name};
    add_term(s, use->known, &sides[term->right], term->coefficient, names);
  }
  if (c->carry_in)
    add_term(s, use->known, &sides[0], 1, (const char *[]){c->carry_in, NULL});
  if (c->carry_out)
    add_term(s, use->known, &sides[1], puzzle->rules.base, (const char *[]){c->carry_out, NULL});
  int64_t common = sides[sides[1].constant < sides[0].constant].constant;
  for (int i = 0; i < 2 && use->known.count > 0 && sides[0].open.length + sides[1].open.length > 0;
       i++)
    sides[i].constant -= common;
  return text_format(s->task, "%s = %s", side_text(&sides[0]), side_text(&sides[1]));
}

static const char decimal[] = "0123456789";

// Reads the next number as the word, or as a constant if that is NULL.
static bool read_digits(const cryptarithm *puzzle, const crypt_word *word, const char **at,
                        buffer *out) {
  const char *digits = *at + strcspn(*at, decimal);
  size_t length = strspn(digits, decimal);
  *at = digits + length;
  for (size_t i = 0; word && length == word->length && i < length; i++) {
    const crypt_place *place = &word->places[i];
    if (place->unknown != CRYPT_NONE)
      buffer_printf(out, "%s=%c,", puzzle->unknowns.items[place->unknown].name, digits[i]);
    else if (place->digit != digits[i] - '0')
      return false;
  }
  return word ? length == word->length : length > 0;
}

static bool read_operands(const cryptarithm *puzzle, const expr *e, const char **at, buffer *out) {
  if (e->count == 0)
    return read_digits(puzzle, e->kind == EXPR_NAME ? puzzle->words.items[e->number.small] : NULL,
                       at, out);
  for (size_t i = 0; i < e->count; i++)
    if (!read_operands(puzzle, e->operands[i], at, out))
      return false;
  return true;
}

// "7483 + 7455 = 14938": the puzzle in digits, or its first statements.
static bool read_in_digits(const cryptarithm *puzzle, const char *at, buffer *out) {
  for (size_t i = 0; i < puzzle->statements.count && strpbrk(at, decimal); i++) {
    const crypt_statement *s = &puzzle->statements.items[i];
    if (s->chain && !read_operands(puzzle, s->chain, &at, out))
      return false;
    for (size_t k = 0; !s->chain && k < s->figure->rows.count; k++)
      if (!read_digits(puzzle, s->figure->rows.items[k].word, &at, out))
        return false;
  }
  return out->length > 0 && !strpbrk(at, decimal);
}

static const crypt_word *word_named(task *t, const cryptarithm *puzzle, const char *name) {
  const char *folded = text_fold(t, name);
  for (size_t i = 0; i < puzzle->words.count; i++)
    if (puzzle->words.items[i]->length > 1 &&
        strcmp(text_fold(t, puzzle->words.items[i]->text), folded) == 0)
      return puzzle->words.items[i];
  return NULL;
}

// The puzzle in digits; or else a list in which "GAMES=14938" is spelt out letter by letter.
static const char *candidate(const subject *s, const char *text) {
  task *t = s->task;
  buffer out = {.task = t};
  if (strspn(text + strspn(text, "-( "), decimal) &&
      !text[strspn(text, "0123456789+-*/^!=()<>;, xX×÷−")])
    return read_in_digits(s->puzzle, text, &out) ? buffer_text(&out) : NULL;
  for (const char *at = text; *at;) {
    size_t length = strcspn(at, "=,; ");
    const crypt_word *word = word_named(t, s->puzzle, text_copy(t, at, length));
    const char *value = at + length + strspn(at + length, "= ");
    if (word && (!strspn(value, decimal) || !read_digits(s->puzzle, word, &value, &out)))
      fail(t, FAULT_INPUT, "the candidate must give %s as its %zu digits", word->text,
           word->length);
    if (!word)
      buffer_printf(&out, "%.*s", (int)(length + !length), at);
    at = word ? value + strspn(value, ",; ") : at + length + !length;
  }
  return out.length ? buffer_text(&out) : NULL;
}

// A hidden digit has no name that a condition could use.
static const char *hint(const subject *s, fact f) {
  const crypt_unknown *u = &((const cryptarithm *)s->puzzle)->unknowns.items[f.variable];
  return u->wildcard ? NULL : text_format(s->task, "given %s = %" PRId64, u->name, f.values[0]);
}

static const char *in_brief(const subject *s, const int64_t *values) {
  const cryptarithm *puzzle = s->puzzle;
  buffer out = {.task = s->task};
  for (size_t i = 0; i < puzzle->statements.count; i++) {
    const expr *chain = puzzle->statements.items[i].chain;
    if (!chain)
      return NULL;
    buffer_printf(&out, "%s%s", i > 0 ? "; " : "", crypt_tree_text(puzzle, s->task, chain, values));
  }
  for (size_t i = 0; i < puzzle->asks.count; i++) {
    number value;
    bool defined = crypt_evaluate(puzzle, s->task, values, puzzle->asks.items[i].tree, &value);
    buffer_printf(&out, ", so %s %s %s", puzzle->asks.items[i].name, defined ? "=" : "is",
                  defined ? number_text(s->task, value, DECIMAL) : "undefined");
  }
  return buffer_text(&out);
}

const wording cryptarithm_wording = {
    .manner = MANNER_EQUATIONS,
    .recast = crypt_recast,
    .set_out = crypt_set_out,
    .cite = cite,
    .is_rule = is_rule,
    .has_title = has_title,
    .position = position_in,
    .read = read,
    .apply = apply,
    .forbid = forbid,
    .column = column,
    .corollaries = crypt_last_digits,
    .candidate = candidate,
    .hint = hint,
    .in_brief = in_brief,
};

// A cryptarithm is explained as a student would work it: in columns, with carries.

#include "frontends/cryptarithm/wording.h"

#include "base/text.h"

#include <string.h>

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
    return puzzle->equations.count == 1 ? "the equation"
                                        : text_format(s->task, "equation %zu", c->index + 1);
  default:
    return c->name;
  }
}

// The columns of a lone sum need the word only once.
static const char *cite(const subject *s, const ir_constraint *const *constraints, size_t count) {
  const cryptarithm *puzzle = s->puzzle;
  bool one_sum = count > 1;
  for (size_t i = 0; i < count; i++)
    one_sum &= column_of(s, constraints[i]) &&
               puzzle->equations.items[column_of(s, constraints[i])->equation].column_count ==
                   puzzle->columns.count;
  const char **names = NEW_ARRAY(s->task, const char *, count);
  for (size_t i = 0; i < count; i++)
    names[i] = one_sum ? text_format(s->task, "%zu", column(s, constraints[i]))
                       : cite_one(s, constraints[i]);
  return text_format(s->task, "%s%s", one_sum ? "columns " : "",
                     text_list(s->task, names, count, "and"));
}

static const char *forbid(const subject *s, const ir_constraint *c) {
  if (c->role != CRYPT_LEADING && c->role != CRYPT_ZERO_WORD)
    return NULL;
  const crypt_unknown *u = &((const cryptarithm *)s->puzzle)->unknowns.items[c->index];
  if (c->role == CRYPT_ZERO_WORD)
    return text_format(s->task, "%s cannot be 0 (it is a whole word)", u->name);
  return text_format(s->task, "%s cannot be 0 (it starts %s)", u->name, u->leads->text);
}

// "7483 + 7455 = 14938": the words in their order, each as its digits.
static const char *candidate(const subject *s, const char *text) {
  static const char decimal[] = "0123456789";
  const cryptarithm *puzzle = s->puzzle;
  if (text[strspn(text, "0123456789+-*/^=()<>;, ")] != '\0')
    return NULL;
  buffer out = {.task = s->task};
  const char *at = text;
  for (size_t w = 0; w < puzzle->words.count; w++) {
    const crypt_word *word = puzzle->words.items[w];
    at += strcspn(at, decimal);
    if (strspn(at, decimal) != word->length)
      return NULL;
    for (const crypt_place *p = word->places; p < word->places + word->length; p++, at++)
      if (p->unknown != CRYPT_NONE)
        buffer_printf(&out, "%s=%c,", puzzle->unknowns.items[p->unknown].name, *at);
      else if (p->digit != *at - '0')
        return NULL;
  }
  return strpbrk(at, decimal) ? NULL : buffer_text(&out);
}

const wording cryptarithm_wording = {
    .arithmetic = true,
    .set_out = crypt_set_out,
    .cite = cite,
    .read = crypt_read_equation,
    .forbid = forbid,
    .column = column,
    .corollaries = crypt_last_digits,
    .candidate = candidate,
};

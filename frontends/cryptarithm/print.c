// Words and equations as text, in letters or in digits. What is printed in letters reads back as
// the same tree.

#include "frontends/cryptarithm/puzzle.h"

#include "base/text.h"
#include "frontends/lang/syntax/expr.h"

#include <inttypes.h>
#include <string.h>

typedef struct printer {
  const cryptarithm *puzzle;
  const int64_t *values;
  buffer out;
} printer;

const char *crypt_digit_text(int digit) {
  static const char texts[CRYPT_GREATEST_BASE][2] = {
      "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "A", "B", "C", "D", "E", "F", "G", "H",
      "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z"};
  return texts[digit];
}

crypt_word *crypt_constant_word(task *t, number value, int base, span where) {
  crypt_word *word = NEW(t, crypt_word);
  const char *text = number_text(t, value, base);
  *word = (crypt_word){.text = text, .length = strlen(text), .where = where};
  word->places = NEW_ARRAY(t, crypt_place, word->length);
  for (size_t i = 0; i < word->length; i++) {
    int digit = text[i] <= '9' ? text[i] - '0' : text[i] - 'A' + 10;
    word->places[i] = (crypt_place){crypt_digit_text(digit), CRYPT_NONE, digit, where};
  }
  return word;
}

bool crypt_is_blank_word(const crypt_word *word) {
  return strspn(word->text, "?") == word->length;
}

const char *crypt_place_text(const crypt_place *place, const int64_t *values) {
  bool known = values && place->unknown != CRYPT_NONE && values[place->unknown] >= 0;
  return known ? crypt_digit_text((int)values[place->unknown]) : place->text;
}

static void print_word(buffer *out, const crypt_word *word, const int64_t *values) {
  for (size_t i = 0; i < word->length; i++)
    buffer_add(out, crypt_place_text(&word->places[i], values));
}

const char *crypt_word_digits(task *t, const crypt_word *word, const int64_t *values) {
  buffer out = {.task = t};
  print_word(&out, word, values);
  return buffer_text(&out);
}

static const char *sign_before(const expr *e, size_t operand) {
  if (e->kind == EXPR_POWER)
    return "^";
  expr_operator op = e->operators[operand - 1];
  return op == OP_EQUAL ? "=" : expr_operator_text(op);
}

static void print_name(printer *p, const crypt_word *word) {
  size_t unknown = word->places->unknown;
  if (p->puzzle->rules.whole_numbers && p->values && unknown != CRYPT_NONE &&
      p->values[unknown] >= 0)
    buffer_printf(&p->out, "%" PRId64, p->values[unknown]);
  else
    print_word(&p->out, word, p->values);
}

// A tree has brackets just where they were written, which is wherever it needs them.
static void print(printer *p, const expr *e) {
  task_poll(p->out.task);
  buffer_add(&p->out, e->bracketed ? "(" : "");
  buffer_add(&p->out, e->kind == EXPR_CALL ? "|" : "");
  if (e->kind == EXPR_NEGATE) // three in a row would be a rule
    buffer_add(&p->out,
               e->operands[0]->kind == EXPR_NEGATE && !e->operands[0]->bracketed ? "- " : "-");
  if (e->kind == EXPR_NUMBER)
    buffer_add(&p->out, number_text(p->out.task, e->number, 10));
  if (e->kind == EXPR_NAME)
    print_name(p, p->puzzle->words.items[e->number.small]);
  for (size_t i = 0; i < e->count; i++) {
    const char *space = e->kind == EXPR_POWER ? "" : " ";
    if (i > 0) {
      buffer_add(&p->out, space);
      buffer_add(&p->out, sign_before(e, i));
      buffer_add(&p->out, space);
    }
    print(p, e->operands[i]);
  }
  buffer_add(&p->out, e->kind == EXPR_CALL ? "|" : "");
  buffer_add(&p->out, e->kind == EXPR_FACTORIAL ? "!" : "");
  buffer_add(&p->out, e->bracketed ? ")" : "");
}

const char *crypt_tree_text(const cryptarithm *puzzle, task *t, const expr *tree,
                            const int64_t *values) {
  printer p = {puzzle, values, {.task = t}};
  print(&p, tree);
  return buffer_text(&p.out);
}

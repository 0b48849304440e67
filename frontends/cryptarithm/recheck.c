// Judges a case from the words and equations as they were read, in exact arithmetic. It uses
// neither the columns nor the IR, so a fault in those cannot hide itself.

#include "frontends/cryptarithm/puzzle.h"

#include "frontends/lang/syntax/expr.h"

typedef struct judge {
  const cryptarithm *puzzle;
  task *task;
  const int64_t *values;
  bool undefined; // something was; the values since then mean nothing
} judge;

enum { SMALL_WORD = 12 }; // places that fit 63 bits in any base

static int digit_at(const judge *j, const crypt_word *word, size_t i) {
  const crypt_place *place = &word->places[i];
  return place->unknown == CRYPT_NONE ? place->digit : (int)j->values[place->unknown];
}

static number word_value(const judge *j, const crypt_word *word) {
  int base = j->puzzle->rules.base;
  if (word->length > SMALL_WORD)
    return number_parse(j->task, crypt_word_digits(j->task, word, j->values), word->length, base);
  int64_t value = 0;
  for (size_t i = 0; i < word->length; i++)
    value = value * base + digit_at(j, word, i);
  return number_of(value);
}

static number undefined(judge *j) {
  j->undefined = true;
  return number_of(0);
}

static number apply(judge *j, number a, expr_operator op, number b) {
  static number (*const operations[])(task *, number, number) = {
      [OP_ADD] = number_add,           [OP_SUBTRACT] = number_subtract,
      [OP_MULTIPLY] = number_multiply, [OP_DIVIDE] = number_divide,
      [OP_QUOTIENT] = number_quotient, [OP_REMAINDER] = number_remainder,
  };
  bool divides = op == OP_DIVIDE || op == OP_QUOTIENT || op == OP_REMAINDER;
  return divides && number_sign(b) == 0 ? undefined(j) : operations[op](j->task, a, b);
}

static number evaluate(judge *j, const expr *e) {
  task_poll(j->task);
  if (e->kind == EXPR_NUMBER)
    return e->number;
  if (e->kind == EXPR_NAME)
    return word_value(j, j->puzzle->words.items[e->number.small]);

  number a = evaluate(j, e->operands[0]);
  if (e->kind == EXPR_NEGATE)
    return number_negate(j->task, a);
  if (e->kind == EXPR_CALL)
    return number_sign(a) < 0 ? number_negate(j->task, a) : a;
  if (e->kind == EXPR_FACTORIAL)
    return number_is_integer(a) && number_sign(a) >= 0 ? number_factorial(j->task, a, e->where)
                                                       : undefined(j);
  if (e->kind == EXPR_POWER) {
    number b = evaluate(j, e->operands[1]);
    bool defined = number_is_integer(b) && (number_sign(a) != 0 || number_sign(b) >= 0);
    return defined ? number_power(j->task, a, b, e->where) : undefined(j);
  }
  for (size_t i = 1; i < e->count; i++)
    a = apply(j, a, e->operators[i - 1], evaluate(j, e->operands[i]));
  return a;
}

bool crypt_evaluate(const cryptarithm *puzzle, task *t, const int64_t *values, const expr *tree,
                    number *result) {
  judge j = {puzzle, t, values, false};
  *result = evaluate(&j, tree);
  return !j.undefined;
}

static bool holds(judge *j, const expr *comparison) {
  number left = evaluate(j, comparison->operands[0]);
  int order = number_compare(left, evaluate(j, comparison->operands[1]));
  expr_operator op = comparison->operators[0];
  if (j->undefined)
    return false;
  if (order == 0)
    return op == OP_EQUAL || op == OP_AT_MOST || op == OP_AT_LEAST;
  if (order < 0)
    return op == OP_UNEQUAL || op == OP_AT_MOST || op == OP_LESS;
  return op == OP_UNEQUAL || op == OP_AT_LEAST || op == OP_GREATER;
}

static bool has_lawful_digits(const cryptarithm *puzzle, const int64_t *values) {
  for (size_t i = 0; i < puzzle->unknowns.count; i++) {
    if (values[i] < 0 || values[i] > crypt_greatest(&puzzle->rules))
      return false;
    if (puzzle->unknowns.items[i].wildcard || puzzle->rules.shared_digits)
      continue;
    for (size_t k = 0; k < i; k++)
      if (values[k] == values[i] && !puzzle->unknowns.items[k].wildcard)
        return false;
  }
  return true;
}

static bool starts_lawfully(const judge *j, const crypt_word *word) {
  const crypt_rules *rules = &j->puzzle->rules;
  if (word->part || word->places->unknown == CRYPT_NONE || digit_at(j, word, 0) != 0)
    return true;
  return word->length > 1 ? rules->leading_zeros : !rules->forbid_zero_words;
}

bool crypt_recheck(const cryptarithm *puzzle, task *t, const int64_t *values) {
  judge j = {puzzle, t, values, false};
  if (!has_lawful_digits(puzzle, values))
    return false;
  for (size_t i = 0; i < puzzle->words.count; i++)
    if (!starts_lawfully(&j, puzzle->words.items[i]))
      return false;
  for (size_t i = 0; i < puzzle->equations.count; i++)
    if (!holds(&j, puzzle->equations.items[i].tree))
      return false;
  return true;
}

// The statements `ask`, `allow` and `forbid` in their exact forms, which mean the same whatever
// words the puzzle has. Looser wordings, and `base`, are prose.

#include "frontends/cryptarithm/reading.h"

#include "base/text.h"

#include <stdlib.h>

void crypt_read_asks(crypt_reading *r, crypt_run list) {
  for (size_t first = 0, end; first < list.count; first = end + 1) {
    size_t equals = first;
    for (end = first; end < list.count && list.items[end].sign != SIGN_COMMA; end++)
      if (list.items[end].sign == SIGN_EQUAL && equals == first)
        equals = end;
    crypt_formula ask = {.tokens = crypt_slice(list, first, end)};
    if (ask.tokens.count == 0)
      fail_at(r->task, list.items[end].where, "expected something to ask before this");
    if (equals > first && equals + 1 < end) {
      crypt_run name = crypt_slice(list, first, equals);
      bool is_blank = equals + 2 == end && crypt_says(list, end - 1, "?");
      if (!is_blank && crypt_has_sign(name, SIGN_PLUS, SIGN_CLOSE))
        fail_at(r->task, list.items[equals].where, "ask for a number, not for a comparison");
      ask.label = is_blank ? NULL : span_text(r->task, crypt_run_span(name));
      ask.tokens = is_blank ? name : crypt_slice(list, equals + 1, end);
    }
    vec_push(r->task, &r->asks, ask);
  }
}

static bool *rule_named(crypt_rules *rules, crypt_run statement) {
  const struct {
    const char *verb, *first, *second;
    bool *rule;
  } forms[] = {
      {"ALLOW", "LEADING", "ZEROS", &rules->leading_zeros},
      {"ALLOW", "SHARED", "DIGITS", &rules->shared_digits},
      {"FORBID", "ZERO", "WORDS", &rules->forbid_zero_words},
  };
  for (size_t i = 0; statement.count == 4 && i < COUNT_OF(forms); i++)
    if (crypt_says(statement, 0, forms[i].verb) && crypt_says(statement, 1, forms[i].first) &&
        statement.items[2].sign == SIGN_MINUS && crypt_says(statement, 3, forms[i].second))
      return forms[i].rule;
  return NULL;
}

// "allow numbers up to 999"
static bool read_bound(crypt_reading *r, crypt_run statement) {
  static const char *const words[] = {"ALLOW", "NUMBERS", "UP", "TO"};
  for (size_t i = 0; i < COUNT_OF(words); i++)
    if (!crypt_says(statement, i, words[i]))
      return false;
  const crypt_token *last = &statement.items[statement.count - 1];
  long bound = statement.count == COUNT_OF(words) + 1 && crypt_is_number(last)
                   ? strtol(last->word->text, NULL, 10)
                   : 0;
  if (bound < 1 || bound > CRYPT_NUMBER_MAX)
    fail_at(r->task, last->where, "expected a number from 1 to %d", CRYPT_NUMBER_MAX);
  r->rules.whole_numbers = bound;
  return true;
}

size_t crypt_read_setting(crypt_reading *r, crypt_run line, size_t first) {
  bool negates = crypt_sign_at(line, first + 1) == SIGN_MINUS &&
                 !crypt_compares(crypt_slice(line, first, crypt_formula_end(line, first)));
  if (!crypt_says(line, first, "ASK ALLOW FORBID") ||
      !(crypt_starts_operand(line, first + 1) || negates ||
        crypt_sign_at(line, first + 1) == SIGN_BAR))
    return first;
  size_t end = first;
  while (crypt_sign_at(line, end) != SIGN_STOP && line.items[end].sign != SIGN_SEMICOLON) {
    task_poll(r->task);
    end++;
  }
  if (crypt_says(line, first, "ASK")) {
    crypt_read_asks(r, crypt_slice(line, first + 1, end));
    return end;
  }
  if (read_bound(r, crypt_slice(line, first, end)))
    return end;
  bool *rule = rule_named(&r->rules, crypt_slice(line, first, end));
  if (!rule)
    return first;
  *rule = true;
  return end;
}

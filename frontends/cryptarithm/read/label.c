// The numbers, letters and bullets that list puzzles: "3.", "Q1:", "(b)", "Problem 4 -".

#include "frontends/cryptarithm/read/token.h"

#include <string.h>

static const char DIGITS[] = "0123456789";

bool crypt_names_label(const crypt_token *token) {
  return crypt_is_one_of(token, "Q QN QUE QUES QUESTION PROBLEM PUZZLE EXERCISE EXAMPLE EX TASK "
                                "HOMEWORK ASSIGNMENT CHALLENGE CRYPTARITHM ALPHAMETIC");
}

bool crypt_is_numbered_label(const crypt_token *token) {
  if (token->sign != SIGN_WORD)
    return false;
  const char *text = token->word->text;
  size_t name = strcspn(text, DIGITS), digits = strspn(text + name, DIGITS);
  char start[sizeof "QUES"] = "";
  memcpy(start, text, name < sizeof start ? name : 0);
  return digits && crypt_listed(start, "Q QN QUES EX HW") &&
         (!text[name + digits] || (token->shape & SHAPE_LOWER && !text[name + digits + 1]));
}

// 3, b, 3b, iv or Q3.
static bool is_counter(const crypt_token *token) {
  if (token->sign != SIGN_WORD || token->shape & SHAPE_WILDCARD)
    return false;
  const char *text = token->word->text;
  size_t digits = strspn(text, DIGITS);
  return token->word->length == 1 || !text[digits] || crypt_is_numbered_label(token) ||
         (token->shape & SHAPE_LOWER && digits + 1 == token->word->length) ||
         (token->shape == SHAPE_LOWER && !text[strspn(text, "IVX")]);
}

// Past the ".12" or "-12" of a counter in several parts.
static size_t counter_end(crypt_run line, size_t i) {
  while ((crypt_sign_at(line, i) == SIGN_STOP || crypt_sign_at(line, i) == SIGN_MINUS) &&
         i + 1 < line.count && crypt_is_number(&line.items[i + 1]) && !line.items[i].gap &&
         !line.items[i + 1].gap)
    i += 2;
  return i;
}

static size_t label_end(crypt_run line) {
  size_t i = 0;
  bool named = (crypt_names_label(line.items) && crypt_sign_at(line, 1) != SIGN_CLOSE) ||
               (crypt_says(line, 0, "NO") && crypt_sign_at(line, 1) == SIGN_STOP);
  if (named)
    i = 1 + (crypt_sign_at(line, 1) == SIGN_STOP && line.count > 1);
  bool hash = crypt_sign_at(line, i) == SIGN_HASH;
  bool open = crypt_sign_at(line, i) == SIGN_OPEN;
  i += hash || open;
  if (i >= line.count || !is_counter(&line.items[i]) ||
      (named && !(line.items[i].shape & SHAPE_DIGIT)))
    return 0;

  const crypt_token *counter = &line.items[i++];
  bool certain = hash || (named && line.items[0].word->length > 1);
  bool numbered = named || crypt_is_numbered_label(counter);
  bool is_series = crypt_is_single(counter) && counter->shape == SHAPE_UPPER &&
                   crypt_sign_at(line, i) == SIGN_MINUS &&
                   crypt_sign_at(line, i + 2) == SIGN_STOP; // "C-7."
  i = numbered || hash || is_series ? counter_end(line, i) : i;
  if (i == line.count)
    return certain || &line.items[i - 1] != counter ? i : 0;
  crypt_sign mark = line.items[i].sign;
  if (numbered && mark == SIGN_OPEN && crypt_sign_at(line, i + 2) == SIGN_CLOSE &&
      is_counter(&line.items[i + 1]))
    return i;
  if (numbered && i + 1 == line.count && line.items[i].shape == SHAPE_LOWER &&
      is_counter(&line.items[i]))
    return i + 1;
  bool apart = i + 1 == line.count || line.items[i + 1].gap > 0;
  bool is_operand =
      crypt_is_binary(crypt_sign_at(line, i + 1)) || crypt_sign_at(line, i + 1) == SIGN_FACTORIAL ||
      (crypt_says(line, i + 1, "X PLUS MINUS TIMES") && crypt_starts_operand(line, i + 2));
  if (mark == SIGN_CLOSE && (!open || (apart && !is_operand)))
    return i + 1;
  if (open)
    return 0;
  if ((mark == SIGN_STOP || mark == SIGN_COLON) && !line.items[i].gap &&
      (apart || (counter->shape & SHAPE_DIGIT && line.items[i + 1].shape & SHAPE_LETTER &&
                 (mark == SIGN_STOP || counter->shape != SHAPE_DIGIT))))
    return i + 1;
  if (certain && (hash || !crypt_is_binary(mark) || mark == SIGN_MINUS))
    return i + (mark == SIGN_MINUS || mark == SIGN_COLON || mark == SIGN_STOP);
  return numbered && mark == SIGN_WORD && !crypt_is_single(&line.items[i]) ? i : 0;
}

// In "• • 7" the dots are missing digits.
static bool is_skeleton(crypt_run line) {
  for (size_t i = 0; i < line.count; i++)
    if (line.items[i].shape != SHAPE_DOT && !crypt_is_number(&line.items[i]))
      return false;
  return true;
}

crypt_run crypt_skip_label(crypt_run line) {
  if (line.count > 1 && line.items[0].sign == SIGN_TIMES && line.items[0].shape == SHAPE_DOT &&
      !is_skeleton(line))
    line = crypt_slice(line, 1, line.count);
  for (size_t end = 1, labels = 0; end && line.count > 1 && labels < 3; labels++) {
    end = label_end(line);
    if (labels && crypt_sign_at(line, end - 1) != SIGN_CLOSE && !crypt_names_label(line.items))
      break;
    if (labels && line.items->shape == SHAPE_UPPER && crypt_is_single(line.items))
      break; // a divisor
    line = crypt_slice(line, end, line.count);
  }
  return line;
}

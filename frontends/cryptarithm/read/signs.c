// The signs of a line that only their neighbours can settle: an x, a word such as "plus", ** and
// !=. Spaced letters are joined here too, since an x among them may be either.

#include "frontends/cryptarithm/read/lexicon.h"
#include "frontends/cryptarithm/reading.h"

// Longer ones come before those that they start with.
static const struct phrase {
  const char *words[3];
  crypt_sign sign;
} phrases[] = {
    {{"PLUS"}, SIGN_PLUS},
    {{"MINUS"}, SIGN_MINUS},
    {{"TIMES"}, SIGN_TIMES},
    {{"MULTIPLIED", "BY"}, SIGN_TIMES},
    {{"IS", "MULTIPLIED", "BY"}, SIGN_TIMES},
    {{"IS", "DIVIDED", "BY"}, SIGN_DIVIDE},
    {{"ADDED", "TO"}, SIGN_PLUS},
    {{"IS", "ADDED", "TO"}, SIGN_PLUS},
    {{"DIVIDED", "BY"}, SIGN_DIVIDE},
    {{"MOD"}, SIGN_REMAINDER},
    {{"IS", "EQUAL", "TO"}, SIGN_EQUAL},
    {{"EQUALS"}, SIGN_EQUAL},
    {{"SQUARE", "ROOT", "OF"}, SIGN_ROOT},
    {{"SQRT"}, SIGN_ROOT},
};

// How the letters of a line are spaced out, if they are.
typedef struct spacing {
  size_t gap; // the narrowest; 0 if they are not
  unsigned shape;
} spacing;

static bool is_cross(crypt_run line, size_t i) {
  return i < line.count && crypt_is_x(&line.items[i]);
}

static bool is_prose(crypt_run line, size_t i, size_t beyond) {
  return crypt_is_english(&line.items[i]) && !crypt_is_single(&line.items[i]) &&
         !crypt_is_number(&line.items[i]) && !crypt_is_binary(crypt_sign_at(line, beyond));
}

// Whether the tokens from `first` to `end` have an operand on each side, as they do not in
// "find x if".
static bool lies_between_operands(crypt_run line, size_t first, size_t end) {
  return crypt_ends_operand(line, first - 1) && crypt_starts_operand(line, end) &&
         !(line.items[end].shape == SHAPE_LOWER && line.items[first - 1].shape != SHAPE_LOWER &&
           is_prose(line, end, end + 1)) &&
         !(line.items[end].shape != SHAPE_LOWER && line.items[first - 1].shape == SHAPE_LOWER &&
           is_prose(line, first - 1, first - 2)) &&
         (!is_prose(line, first - 1, first - 2) || !is_prose(line, end, end + 1) ||
          (line.items[first].shape == SHAPE_LOWER && line.items[end].shape == SHAPE_UPPER &&
           line.items[first - 1].shape == SHAPE_UPPER));
}

// Whether the tokens at `i` and before it could be two letters of one spaced word. A number after
// "base" is none, and nor is the 5 of `E = 5 S = 9` or of "a 5-digit number".
static bool are_spaced_pair(crypt_run line, size_t i) {
  const crypt_token *a = &line.items[i - 1], *b = &line.items[i];
  if (!crypt_is_single(a) || !crypt_is_single(b) || crypt_case_differs(a, b) || !b->gap)
    return false;
  if (a->shape == SHAPE_LOWER && crypt_is_one_of(a, "A") && crypt_is_number(b) && i > 1 &&
      crypt_is_small_word(a - 1) && !crypt_is_binary(crypt_sign_at(line, i + 1)))
    return false;
  if (crypt_is_number(b))
    return !crypt_is_one_of(a, "A") ||
           !(crypt_says(line, i + 1, "DIGIT") || crypt_says(line, i + 2, "DIGIT"));
  return a->shape & SHAPE_LETTER ||
         !(crypt_says(line, i - 2, "BASE") || (crypt_is_comparison(crypt_sign_at(line, i - 2)) &&
                                               crypt_is_comparison(crypt_sign_at(line, i + 1))));
}

static spacing spacing_of(crypt_run line) {
  spacing found = {0};
  for (size_t i = 1; i < line.count; i++) {
    const crypt_token *token = &line.items[i];
    if (!are_spaced_pair(line, i) || (token->shape & SHAPE_QUERY && i + 1 == line.count) ||
        (is_cross(line, i) && crypt_starts_operand(line, i + 1)) ||
        (is_cross(line, i - 1) && crypt_ends_operand(line, i - 2)))
      continue;
    found.gap = found.gap && found.gap < token->gap ? found.gap : token->gap;
    found.shape |= token->shape | token[-1].shape;
  }
  return found;
}

static bool is_times(crypt_run line, size_t i, spacing letters) {
  if (!is_cross(line, i) || !lies_between_operands(line, i, i + 1))
    return false;
  const crypt_token *x = &line.items[i];
  if (!letters.gap || !crypt_is_single(x - 1) || !crypt_is_single(x + 1))
    return true;
  return !(x->shape & letters.shape) || (x->gap > letters.gap && x[1].gap > letters.gap);
}

// "When AB is multiplied by 4, the result is CD".
static size_t outcome_at(crypt_run line, size_t i) {
  size_t at = i + (line.items[i].sign == SIGN_COMMA), end = at + 1;
  if (crypt_says(line, at, "THE") && crypt_says(line, at + 1, "RESULT ANSWER PRODUCT SUM TOTAL") &&
      crypt_says(line, at + 2, "IS"))
    end = at + 3;
  else if (!crypt_says(line, at, "GIVES MAKES"))
    return 0;
  return crypt_is_operator(crypt_sign_at(line, i - 2)) &&
                 !crypt_is_comparison(crypt_sign_at(line, i - 4)) &&
                 crypt_ends_operand(line, i - 1) && crypt_sign_at(line, end) == SIGN_WORD &&
                 !(line.items[end].shape & SHAPE_LOWER) &&
                 !crypt_is_comparison(crypt_sign_at(line, end + 1))
             ? end - i
             : 0;
}

// The number of tokens from `i` on that spell a sign in words.
static size_t phrase_at(crypt_run line, size_t i, crypt_sign *sign) {
  for (const struct phrase *p = phrases; p < phrases + COUNT_OF(phrases); p++) {
    size_t length = 0;
    while (length < COUNT_OF(p->words) && p->words[length] &&
           crypt_says(line, i + length, p->words[length]))
      length++;
    bool whole = length == COUNT_OF(p->words) || !p->words[length];
    if (whole && (p->sign == SIGN_ROOT ? crypt_starts_operand(line, i + length)
                                       : lies_between_operands(line, i, i + length))) {
      *sign = p->sign;
      return length;
    }
  }
  size_t length = outcome_at(line, i);
  *sign = length ? SIGN_EQUAL : *sign;
  return length;
}

static bool is_tight(crypt_run line, size_t i, crypt_sign sign) {
  return crypt_sign_at(line, i) == sign && !line.items[i].gap;
}

// Whether a ! and a single = start at `i`.
static bool is_bang_equals(crypt_run line, size_t i) {
  return line.items[i].sign == SIGN_FACTORIAL && is_tight(line, i + 1, SIGN_EQUAL) &&
         line.items[i + 1].end - line.items[i + 1].column <=
             line.items[i].end - line.items[i].column;
}

// Whether the != of the clause that starts at `first` is a factorial and an equals sign. It is if
// there is no other comparison, and another factorial is spaced as it is. Gives the clause's end.
static size_t judge_clause(crypt_run line, size_t first, bool *factorial) {
  size_t comparisons = 0;
  bool spaced = false;
  bool others[2] = {false, false};
  size_t i = first;
  for (; i < line.count && line.items[i].sign < SIGN_COMMA; i++) {
    comparisons += crypt_is_comparison(line.items[i].sign);
    if (is_bang_equals(line, i))
      spaced = line.items[i].gap > 0;
    else if (line.items[i].sign == SIGN_FACTORIAL)
      others[line.items[i].gap > 0] = true;
  }
  *factorial = comparisons == 1 && others[spaced];
  return i + 1;
}

// Each sign is also written back into the line, so that it is no operand for the next.
static crypt_run merge_signs(task *t, crypt_run line) {
  spacing letters = spacing_of(line);
  crypt_tokens out = {0};
  size_t clause_end = 0;
  bool factorial = false;
  for (size_t i = 0; i < line.count;) {
    task_poll(t);
    if (i >= clause_end)
      clause_end = judge_clause(line, i, &factorial);
    crypt_token token = line.items[i];
    size_t length = 2;
    if (token.shape == SHAPE_STAR && is_tight(line, i + 1, SIGN_TIMES))
      token.sign = SIGN_POWER;
    else if (is_bang_equals(line, i) && !factorial)
      token.sign = SIGN_UNEQUAL;
    else if (!(length = phrase_at(line, i, &token.sign)) && is_times(line, i, letters))
      token.sign = SIGN_TIMES;
    length += length == 0;
    if (token.sign != line.items[i].sign) {
      token.where = span_join(token.where, line.items[i + length - 1].where);
      token.word = NULL;
      token.shape = 0;
      line.items[i + length - 1] = token;
    }
    vec_push(t, &out, token);
    i += length;
  }
  return (crypt_run){out.items, out.count};
}

// Whether the tokens at `i` and before it are digits and a capital of one number: "41 A + B 4".
static bool are_digits_and_letter(crypt_run line, size_t i) {
  const crypt_token *a = &line.items[i - 1], *b = &line.items[i];
  const crypt_token *letter = crypt_is_number(a) ? b : a, *digits = letter == a ? b : a;
  if (!crypt_is_number(digits) || !crypt_is_single(letter) || b->gap != 1 ||
      !(letter->shape & (SHAPE_UPPER | SHAPE_PICTURE | SHAPE_WILDCARD)) ||
      (b->shape & SHAPE_QUERY && i + 1 == line.count))
    return false;
  bool prose_before =
      i > 1 && a[-1].shape & SHAPE_LOWER && !crypt_says(line, i - 2, "IF SOLVE THAT AND GIVEN");
  bool prose_after = i + 1 < line.count && b[1].shape & SHAPE_LOWER && !crypt_is_link(b + 1);
  return !prose_before && !prose_after && !crypt_says(line, i - 2, "BASE") &&
         !(crypt_is_comparison(crypt_sign_at(line, i - 2)) &&
           crypt_is_comparison(crypt_sign_at(line, i + 1)));
}

static crypt_run join_letters(task *t, crypt_run line) {
  bool spaced = spacing_of(line).gap, compares = crypt_compares(line);
  size_t kept = 0;
  for (size_t i = 0, end; i < line.count; i = end) {
    for (end = i + 1; end < line.count && ((spaced && are_spaced_pair(line, end)) ||
                                           (compares && are_digits_and_letter(line, end)));)
      end++;
    line.items[kept++] =
        end - i > 1 ? crypt_join_words(t, crypt_slice(line, i, end)) : line.items[i];
  }
  return crypt_slice(line, 0, kept);
}

crypt_run crypt_settle_signs(task *t, crypt_run line, bool pasted) {
  line.items = task_copy(t, line.items, line.count, sizeof *line.items);
  return crypt_settle_punctuation(t, join_letters(t, merge_signs(t, line)), pasted);
}

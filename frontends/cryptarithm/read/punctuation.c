// Marks that arithmetic and prose both use. A colon may divide, a dash may set off a title, a
// bracket may hold a hint, and stars may make a line bold.

#include "frontends/cryptarithm/read/lexicon.h"
#include "frontends/cryptarithm/reading.h"

#include "base/text.h"

// Stars and choices

static size_t stars_at(crypt_run line, size_t i) {
  size_t count = 0;
  while (i + count < line.count && line.items[i + count].shape == SHAPE_STAR &&
         (count == 0 || !line.items[i + count].gap))
    count++;
  return count;
}

// Stars open before a word and close after one. Those that multiply have an operand on both sides,
// and those of *4* are a skeleton's.
static crypt_run without_emphasis(crypt_run line) {
  size_t kept = 0;
  size_t open = 0, open_count = 0;
  bool open_is_operator = false;
  for (size_t i = 0, count; i < line.count; i += count + !count) {
    count = stars_at(line, i);
    bool after = count && crypt_ends_operand(line, kept - 1);
    bool before = count && crypt_starts_operand(line, i + count);
    bool skeleton = count && kept == open + count + 1 && crypt_is_number(&line.items[kept - 1]);
    if (count && count == open_count && !line.items[i].gap && !skeleton &&
        !(before && (open_is_operator || !line.items[i + count].gap))) {
      line.items[open + count].gap = line.items[open].gap;
      for (kept -= count; open < kept; open++)
        line.items[open] = line.items[open + count];
      open_count = 0;
      continue;
    }
    if (before && !line.items[i + count].gap && (!after || line.items[i].gap)) {
      open = kept;
      open_count = count;
      open_is_operator = after && (crypt_is_single(&line.items[kept - 1]) ||
                                   !crypt_sense_of(&line.items[kept - 1]));
    }
    for (size_t k = 0; k < count + !count; k++)
      line.items[kept++] = line.items[i + k];
  }
  return crypt_slice(line, 0, kept);
}

// Whether "a)", "(a)" or "a." stands at `i`, with something after it.
static bool is_choice(crypt_run line, size_t i, const char *letter) {
  crypt_sign mark = crypt_sign_at(line, i + 1);
  return crypt_says(line, i, letter) && (mark == SIGN_CLOSE || mark == SIGN_STOP) &&
         crypt_sign_at(line, i + 2) == SIGN_WORD && !crypt_is_binary(crypt_sign_at(line, i - 1)) &&
         (mark == SIGN_CLOSE || crypt_is_number(&line.items[i + 2]));
}

static crypt_run without_choices(crypt_run line) {
  bool second = false;
  for (size_t i = line.count; i-- > 0 && !crypt_is_comparison(line.items[i].sign);) {
    if (second && is_choice(line, i, "A"))
      return crypt_slice(line, 0, i - (crypt_sign_at(line, i - 1) == SIGN_OPEN));
    second |= is_choice(line, i, "B");
  }
  return line;
}

crypt_run crypt_undress(crypt_run line) {
  return without_choices(without_emphasis(line));
}

// Colons, dashes and dots

static bool is_tight_between_words(crypt_run line, size_t i) {
  return crypt_sign_at(line, i - 1) == SIGN_WORD && crypt_sign_at(line, i + 1) == SIGN_WORD &&
         !line.items[i].gap && !line.items[i + 1].gap;
}

// A colon divides if it is spaced evenly between operands, the first of which is no heading.
static bool divides(task *t, crypt_run line, size_t i) {
  if (!crypt_ends_operand(line, i - 1) || !crypt_starts_operand(line, i + 1))
    return false;
  const crypt_token *colon = &line.items[i], *left = colon - 1, *right = colon + 1;
  if (!colon->gap != !right->gap || crypt_case_differs(left, right))
    return false;
  if (crypt_is_binary(crypt_sign_at(line, i - 2)) || left->sign != SIGN_WORD)
    return !crypt_is_number(left) || crypt_is_operator(crypt_sign_at(line, i - 2)) ||
           !crypt_is_binary(crypt_sign_at(line, i + 2));
  if (!crypt_is_number(left))
    return !crypt_names_label(left) && (crypt_is_single(left) || !crypt_sense_of(left));
  if (i == 1 && left->word->length < 3 && crypt_is_operator(crypt_sign_at(line, i + 2)))
    fail_at(t, colon->where,
            "this colon may divide, or %s may number the puzzle; write / or leave the number out",
            left->word->text);
  return !crypt_says(line, i - 2, "BASE");
}

// "Hint - E = 5": a known word on one side that is written unlike the other, and is in no sum.
static bool is_dash(crypt_run line, size_t i) {
  if (crypt_sign_at(line, i - 1) != SIGN_WORD || crypt_sign_at(line, i + 1) != SIGN_WORD ||
      !line.items[i].gap)
    return false;
  const crypt_token *left = &line.items[i - 1], *right = &line.items[i + 1];
  bool left_is_prose = left->shape & SHAPE_LOWER && !crypt_is_single(left) &&
                       crypt_sense_of(left) && !crypt_is_binary(crypt_sign_at(line, i - 2)) &&
                       right->shape == SHAPE_UPPER;
  bool right_is_prose = right->shape & SHAPE_LOWER && crypt_sense_of(right) && right->gap &&
                        crypt_sign_at(line, i + 2) == SIGN_WORD;
  return left_is_prose || right_is_prose;
}

static void refuse_decimal_point(task *t, crypt_run line, size_t i) {
  const crypt_token *mark = &line.items[i], *left = mark - 1, *right = mark + 1;
  bool in_formula =
      crypt_is_binary(crypt_sign_at(line, i - 2)) || crypt_is_binary(crypt_sign_at(line, i + 2));
  if (in_formula && crypt_is_number(left) && crypt_is_number(right))
    fail_at(t, mark->where, "numbers here are whole; write a fraction with /, as in 3/2");
  if (in_formula && mark->sign == SIGN_STOP && !crypt_case_differs(left, right) &&
      !(crypt_sense_of(right) & SENSE_LINK))
    fail_at(
        t, mark->where,
        "this dot may be a decimal point or a times sign; leave a decimal point out, or write *");
}

// 2(AB) and (AB)(CD). A word before a bracket might be a function, and a number after one its
// exponent, so those need their sign.
static bool implies_times(crypt_run line, size_t i) {
  return i > 0 && line.items[i].sign == SIGN_OPEN && !line.items[i].gap &&
         (crypt_is_number(&line.items[i - 1]) || line.items[i - 1].sign == SIGN_CLOSE);
}

// Brackets that hold a comparison or prose only set it off, as commas would.
static void settle_brackets(task *t, crypt_run line) {
  VEC(size_t) open = {0};
  size_t last_break = 0;
  for (size_t i = 0; i < line.count; i++) {
    crypt_sign sign = line.items[i].sign;
    if (sign == SIGN_CLOSE && open.count) {
      size_t partner = vec_pop(&open);
      if (last_break > partner)
        line.items[partner].sign = line.items[i].sign = SIGN_COMMA;
    }
    if (sign == SIGN_OPEN)
      vec_push(t, &open, i);
    if (crypt_is_comparison(sign) || sign > SIGN_CLOSE ||
        (sign == SIGN_WORD && crypt_ends_operand(line, i - 1)))
      last_break = i;
  }
}

static void settle_marks(task *t, crypt_run line) {
  for (size_t i = 0; i < line.count; i++) {
    task_poll(t);
    crypt_token *token = &line.items[i];
    if (token->sign == SIGN_COLON && divides(t, line, i))
      token->sign = SIGN_DIVIDE;
    else if (token->sign == SIGN_MINUS && crypt_sign_at(line, i - 1) == SIGN_COLON && !token->gap &&
             (i + 1 == line.count || token[1].gap))
      token->sign = SIGN_COLON;
    else if ((token->sign == SIGN_STOP || token->sign == SIGN_COMMA) &&
             is_tight_between_words(line, i))
      refuse_decimal_point(t, line, i);
  }
}

// A stacked sum copied from a web page may arrive on one line: "SEND + MORE ----- MONEY".
static void settle_flattened_rule(crypt_run line) {
  for (size_t i = 3; i < line.count; i++) {
    if (line.items[i].sign == SIGN_RULE && line.items[i - 2].sign == SIGN_PLUS &&
        crypt_ends_operand(line, i - 1) && crypt_starts_operand(line, i + 1) &&
        !crypt_is_binary(crypt_sign_at(line, i + 2))) {
      line.items[i].sign = SIGN_EQUAL;
      return;
    }
  }
}

crypt_run crypt_settle_punctuation(task *t, crypt_run line, bool pasted) {
  if (pasted && !crypt_compares(line))
    settle_flattened_rule(line);
  settle_marks(t, line);
  settle_brackets(t, line);
  bool compares = crypt_compares(line);
  crypt_tokens out = {0};
  for (size_t i = 0; i < line.count; i++) {
    task_poll(t);
    crypt_token token = line.items[i];
    if (compares && implies_times(line, i))
      vec_push(t, &out, crypt_sign_token(SIGN_TIMES, token.where));
    if (pasted && token.sign == SIGN_MINUS && is_dash(line, i)) {
      vec_push(t, &out, crypt_sign_token(SIGN_COMMA, token.where));
      if (line.items[i + 1].gap)
        continue;
    }
    if (token.sign == SIGN_STOP && i > 0 && crypt_is_number(&line.items[i - 1]) &&
        i + 2 < line.count && line.items[i + 1].sign == SIGN_STOP &&
        crypt_is_number(&line.items[i + 2])) {
      token.sign = SIGN_RULE; // a range, as in 0..9
      i++;
    }
    vec_push(t, &out, token);
  }
  return (crypt_run){out.items, out.count};
}

// Marks that arithmetic and prose both use. A colon may divide, a dash may set off a title, a
// bracket may hold a hint, and stars may make a line bold.

#include "frontends/cryptarithm/read/lexicon.h"
#include "frontends/cryptarithm/reading.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

// Stars

static size_t stars_at(crypt_run line, size_t i) {
  size_t count = 0;
  while (i + count < line.count && line.items[i + count].shape == SHAPE_STAR &&
         (count == 0 || !line.items[i + count].gap))
    count++;
  return count;
}

// Stars open before a word and close after one. Those that multiply have an operand on both sides,
// and those of *4* are a skeleton's.
crypt_run crypt_without_emphasis(crypt_run line) {
  size_t kept = 0;
  size_t open = 0, open_count = 0;
  bool open_is_operator = false;
  for (size_t i = 0, count; i < line.count; i += count + !count) {
    count = stars_at(line, i);
    bool after = count && crypt_ends_operand(line, kept - 1);
    bool before = count && crypt_starts_operand(line, i + count) &&
                  !(i + count + 1 == line.count && crypt_says(line, i + count, "?") && open_count);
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
                                   !crypt_is_english(&line.items[kept - 1]));
    }
    for (size_t k = 0; k < count + !count; k++)
      line.items[kept++] = line.items[i + k];
  }
  return crypt_slice(line, 0, kept);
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
    return !crypt_names_label(left) && (crypt_is_single(left) || !crypt_is_english(left));
  if (i == 1 && left->word->length < 3 && crypt_is_operator(crypt_sign_at(line, i + 2)))
    fail_at(t, colon->where,
            "this colon may divide, or %s may number the puzzle; write / or leave the number out",
            left->word->text);
  return !crypt_says(line, i - 2, "BASE");
}

// Whether the word at `i` may be the source or the number of a puzzle as well as a term of it.
static bool may_be_aside(crypt_run line, size_t dash, size_t i) {
  const crypt_token *word = &line.items[i], *other = &line.items[2 * dash - i];
  if (i < dash)
    return i == 0 && crypt_is_number(word) && word->word->length < 3 && other->word->length > 2 &&
           other->shape & SHAPE_LETTER && crypt_sign_at(line, 3) != SIGN_DIVIDE;
  if (crypt_sign_at(line, dash - 2) != SIGN_EQUAL ||
      !crypt_is_operator(crypt_sign_at(line, dash - 4)) ||
      crypt_is_binary(crypt_sign_at(line, i + 1)))
    return false;
  bool named = i + 2 < line.count && crypt_is_single(word) && word[1].sign == SIGN_STOP &&
               crypt_is_small_word(word + 2) && !crypt_is_english(word + 2);
  if (crypt_is_number(word))
    return (word->word->length == 4 && *word->word->text <= '2') ||
           (crypt_sign_at(line, i + 1) == SIGN_WORD && !crypt_is_link(word + 1));
  return named || (crypt_is_small_word(word) && crypt_is_heading(word)) ||
         word->word->length > other->word->length ||
         (line.items[dash].where.length > 1 && line.items[dash - 4].sign == SIGN_PLUS &&
          word->word->length > 2 &&
          !strncmp(word->where.source->text + line.items[dash].where.offset, "—", sizeof "—" - 1));
}

// "Easy - NO + NO = YES - Dudeney": a word that is written unlike its neighbour, and in no sum, is
// set off by the dash and not subtracted.
static bool is_dash(task *t, crypt_run line, size_t i, bool compares) {
  if (crypt_sign_at(line, i - 1) != SIGN_WORD || crypt_sign_at(line, i + 1) != SIGN_WORD)
    return false;
  const crypt_token *left = &line.items[i - 1], *right = &line.items[i + 1];
  if (!line.items[i].gap && line.items[i].where.length == 1)
    return false;
  bool left_is_end = !crypt_is_binary(crypt_sign_at(line, i - 2));
  bool right_is_end = !crypt_is_binary(crypt_sign_at(line, i + 2));
  bool is_sum_without = crypt_is_operator(crypt_sign_at(line, i + 2)) ||
                        crypt_is_operator(crypt_sign_at(line, i - 4)) ||
                        crypt_is_operator(crypt_sign_at(line, i + 4)) || !compares;
  bool numbers = i > 1 && crypt_is_number(left) && crypt_is_small_word(left - 1) &&
                 !crypt_is_link(left - 1) && !crypt_is_number(right);
  bool heads = left_is_end && crypt_is_small_word(left) && crypt_is_heading(left) &&
               crypt_case_differs(left, right);
  if (numbers || heads ||
      (crypt_is_small_word(left) && left_is_end && !(right->shape & SHAPE_LOWER) &&
       (is_sum_without || crypt_is_english(left))))
    return true;
  if (crypt_is_small_word(right) && right_is_end && !(left->shape & SHAPE_LOWER) && is_sum_without)
    return true;
  if (right->shape & SHAPE_LOWER && crypt_is_english(right) && right->gap &&
      crypt_sign_at(line, i + 2) == SIGN_WORD)
    return true;
  for (size_t side = i - 1; right->gap && side <= i + 1; side += 2)
    if (may_be_aside(line, i, side))
      fail_at(
          t, line.items[i].where,
          "this dash may be a minus, or set off '%s' as a remark; leave a remark out, and put no "
          "spaces around a minus",
          span_text(t, line.items[side].where));
  return false;
}

// The initials of "H. E. Dudeney" are no letters of the puzzle, and "i.e." ends no sentence.
static crypt_run without_abbreviations(task *t, crypt_run line) {
  size_t kept = 0;
  for (size_t i = 0, end; i < line.count; i = end + 1) {
    end = i;
    while (end + 1 < line.count && crypt_is_single(&line.items[end]) &&
           line.items[end].shape & SHAPE_LETTER && line.items[end + 1].sign == SIGN_STOP &&
           !line.items[end + 1].gap && end < i + 8)
      end += 2;
    bool small = end == i + 4 && line.items[i].shape == SHAPE_LOWER;
    bool after_by = crypt_says(line, kept - 1, "BY") || kept == 0 ||
                    (kept == 1 && line.items->sign == SIGN_MINUS);
    crypt_token token = line.items[i];
    if (small && crypt_says(line, i, "E") && crypt_says(line, i + 2, "G")) {
      token = crypt_join_words(t, (crypt_run){(crypt_token[]){token, line.items[i + 2]}, 2});
      end--;
    } else if (small && crypt_says(line, i, "I") && crypt_says(line, i + 2, "E")) {
      token = crypt_sign_token(SIGN_COMMA, token.where);
      end--;
    } else if (end > i + (after_by ? 0 : 2) && end < line.count &&
               line.items[end].shape == (SHAPE_UPPER | SHAPE_LOWER) &&
               !crypt_is_english(&line.items[end])) {
      token = line.items[end];
      token.where = span_join(line.items[i].where, token.where);
    } else {
      end = i;
    }
    line.items[kept++] = token;
  }
  return crypt_slice(line, 0, kept);
}

static void refuse_decimal_point(task *t, crypt_run line, size_t i) {
  const crypt_token *mark = &line.items[i], *left = mark - 1, *right = mark + 1;
  bool in_formula =
      crypt_is_binary(crypt_sign_at(line, i - 2)) || crypt_is_binary(crypt_sign_at(line, i + 2));
  if (in_formula && crypt_is_number(left) && crypt_is_number(right))
    fail_at(t, mark->where, "numbers here are whole; write a fraction with /, as in 3/2");
  if (in_formula && mark->sign == SIGN_STOP && !crypt_case_differs(left, right) &&
      !crypt_is_link(right))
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
      bool is_tag = partner + 2 == i && crypt_is_small_word(&line.items[i - 1]) &&
                    !crypt_is_binary(crypt_sign_at(line, i + 1)) &&
                    !crypt_is_binary(crypt_sign_at(line, partner - 1)) &&
                    (partner == 0 || line.items[partner].gap);
      if (last_break > partner || is_tag)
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
  bool compares = crypt_compares(line);
  for (size_t i = 0; i < line.count; i++) {
    task_poll(t);
    crypt_token *token = &line.items[i];
    if (token->sign == SIGN_COLON && divides(t, line, i))
      token->sign = SIGN_DIVIDE;
    else if (token->sign == SIGN_MINUS && crypt_sign_at(line, i - 1) == SIGN_COLON && !token->gap &&
             (i + 1 == line.count || token[1].gap))
      token->sign = SIGN_COLON;
    else if (token->sign == SIGN_MINUS && i + 2 < line.count && token[1].sign == SIGN_MINUS &&
             !token[1].gap && crypt_is_small_word(token + 2) && (token[2].gap || !token->gap))
      token->sign = token[1].sign = SIGN_COMMA;
    else if ((token->sign == SIGN_STOP || token->sign == SIGN_COMMA) && compares &&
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

// The last number of "0..9" or "0, 1, 2, ..., 9", if the first comes just before `i`; else `i`.
static size_t range_end(crypt_run line, size_t i) {
  enum { SHOWN_MAX = 4 };
  if (i == 0 || !crypt_is_number(&line.items[i - 1]))
    return i;
  size_t at = i, dots = 0;
  long last = strtol(line.items[i - 1].word->text, NULL, 10);
  while (at < i + SHOWN_MAX && crypt_sign_at(line, at) == SIGN_COMMA && at + 1 < line.count &&
         crypt_is_number(&line.items[at + 1]) &&
         strtol(line.items[at + 1].word->text, NULL, 10) - 1 == last) {
    at += 2;
    last++;
  }
  bool counts_on = at > i || crypt_sign_at(line, i - 2) != SIGN_COMMA || i < 3 ||
                   !crypt_is_number(&line.items[i - 3]);
  at += crypt_sign_at(line, at) == SIGN_COMMA;
  for (; at < line.count && line.items[at].sign == SIGN_STOP && dots < SHOWN_MAX; at++)
    dots += line.items[at].where.length;
  at += crypt_sign_at(line, at) == SIGN_COMMA;
  return counts_on && dots > 1 && at < line.count && crypt_is_number(&line.items[at]) ? at : i;
}

crypt_run crypt_settle_punctuation(task *t, crypt_run line, bool pasted) {
  if (pasted)
    line = without_abbreviations(t, line);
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
    if (pasted && token.sign == SIGN_MINUS && is_dash(t, line, i, compares)) {
      vec_push(t, &out, crypt_sign_token(SIGN_COMMA, token.where));
      if (line.items[i + 1].gap || !token.gap)
        continue;
    }
    size_t last = range_end(line, i);
    if (last > i) {
      token = crypt_sign_token(SIGN_RULE, token.where);
      i = last - 1;
    }
    vec_push(t, &out, token);
  }
  return (crypt_run){out.items, out.count};
}

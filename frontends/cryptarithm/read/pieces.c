// The first stage of reading. Comments, an exam's choices and a worked answer are taken out, then
// the figures are found, and the lines between them are parted into formulas and sentences.

#include "frontends/cryptarithm/read/lexicon.h"
#include "frontends/cryptarithm/read/row.h"

void crypt_ignore(crypt_reading *r, crypt_run tokens) {
  if (tokens.count)
    ignored_add(r->task, &r->puzzle->ignored, crypt_run_span(tokens));
}

// Lines

// Whether a sentence is broken between the two: in the middle of small English words.
static bool is_wrapped(crypt_run line, crypt_run next) {
  static const char joining[] =
      "THE OF WITH TO FOR BY FROM AND ARE BE MAY CAN MUST CANNOT NOT EACH THAN";
  const crypt_token *last = &line.items[line.count - 1];
  if (crypt_sign_at(line, line.count - 2) != SIGN_WORD || last->sign != SIGN_WORD ||
      last->shape & SHAPE_QUERY)
    return false;
  bool goes_on = next.items->shape == SHAPE_LOWER && crypt_is_english(next.items) &&
                 crypt_sign_at(next, 1) != SIGN_COLON && !crypt_is_binary(crypt_sign_at(next, 1));
  if (last->shape != SHAPE_LOWER)
    return goes_on && crypt_says(next, 0, "AND IS ARE") && !crypt_compares(line);
  if (crypt_compares(next))
    return goes_on && !crypt_compares(line) && !crypt_says(next, 0, "SOLVE");
  return crypt_is_one_of(last, joining) ||
         (goes_on && (crypt_says(next, 0, joining) || (line.count > 5 && !crypt_compares(line))));
}

static bool starts_with_bullet(crypt_run line) {
  return line.count > 1 && line.items[1].gap &&
         (line.items->sign == SIGN_MINUS || line.items->shape == SHAPE_STAR);
}

// A dash or a star that starts `next` may be a bullet, so both lines must look like arithmetic, and
// `next` must not be whole without it.
static bool joins_at_bullet(crypt_run line, bool compares, crypt_run next) {
  const crypt_token *last = &line.items[line.count - 1], *operand = next.items + 1;
  size_t end = crypt_formula_end(next, 0);
  if (end < 2 || (compares && crypt_compares(next)) || !crypt_ends_operand(next, end - 1) ||
      crypt_case_differs(last, operand) ||
      (end < next.count && !crypt_compares(next) &&
       !(end + 1 == next.count && next.items[end].sign == SIGN_STOP)))
    return false;
  if (line.count == 1)
    return !crypt_is_heading(last) && !crypt_is_numbered_label(last) &&
           !(operand->gap && crypt_compares(next) &&
             crypt_has_sign(crypt_slice(next, 1, end), SIGN_PLUS, SIGN_POWER));
  crypt_sign sign = last[-1].sign;
  if (compares)
    return sign != SIGN_WORD && !(operand->gap && (crypt_is_number(operand) ||
                                                   operand->shape == (SHAPE_UPPER | SHAPE_LOWER)));
  return crypt_is_operator(sign) && (sign == SIGN_PLUS || last->gap || !operand->gap) &&
         (crypt_compares(next) || !crypt_is_number(operand));
}

// Whether `next` goes on with the formula or the sentence that `line` leaves open.
static bool continues(crypt_run line, bool compares, crypt_run next) {
  const crypt_token *last = &line.items[line.count - 1];
  if (crypt_is_binary(last->sign) || last->sign == SIGN_OPEN)
    return crypt_sign_at(line, line.count - 2) != SIGN_COLON;
  if (last->sign == SIGN_COMMA)
    return next.items->column > 0 && !crypt_compares(next);
  if (next.items->sign == SIGN_WORD)
    return is_wrapped(line, next);
  if (!crypt_ends_operand(line, line.count - 1) || next.items->shape == SHAPE_DOT ||
      !(crypt_is_binary(next.items->sign) || next.items->sign == SIGN_CLOSE))
    return false;
  if (next.items->sign != SIGN_MINUS && next.items->shape != SHAPE_STAR)
    return true;
  return joins_at_bullet(line, compares, next);
}

// A star can only be a bullet, and so is a dash in a list or before prose.
static crypt_run without_bullet(const crypt_reading *r, crypt_run line, bool in_list) {
  if (!r->pasted || !starts_with_bullet(line))
    return line;
  crypt_run rest = crypt_slice(line, 1, line.count);
  if (line.items->sign == SIGN_MINUS && !in_list && crypt_compares(rest) &&
      crypt_compares(crypt_slice(rest, 0, crypt_formula_end(rest, 0))))
    fail_at(r->task, line.items->where,
            "this dash may be a bullet or a minus; leave a bullet out, and put no space after a "
            "minus");
  return rest;
}

static void read_line(crypt_reading *r, crypt_run line, bool in_list) {
  bool is_first = !r->formulas.count && !r->first_line.source && !r->sentences.count;
  span whole = crypt_run_span(line);
  if (r->pasted && (line = without_bullet(r, crypt_without_emphasis(line), in_list)).count) {
    size_t label = line.count - crypt_skip_label(line).count;
    if (label == 2 && line.count == 3 && line.items->shape == SHAPE_UPPER &&
        line.items[1].sign == SIGN_COLON && !crypt_says(line, 0, "Q"))
      label = 0; // "W: 3" may give a letter its digit
    if (label > 1 || (label && line.items->sign == SIGN_WORD))
      crypt_ignore(r, crypt_slice(line, 0, label));
    line = crypt_slice(line, label, line.count);
  }
  line = crypt_settle_signs(r->task, line, r->pasted);
  if (is_first && r->pasted && !crypt_compares(line))
    r->first_line = whole;
  crypt_read_sentences(r, line);
}

// Puts together a word that a hyphen breaks at the end of the line, and gives the rest of `next`.
static crypt_run mend_hyphen(task *t, crypt_tokens *line, crypt_run next) {
  if (line->count < 3)
    return next;
  crypt_token *hyphen = &vec_last(line), halves[] = {hyphen[-1], *next.items};
  if (hyphen->sign != SIGN_MINUS || hyphen->gap || hyphen[-2].sign != SIGN_WORD ||
      !(halves[0].shape & SHAPE_LOWER) || !(halves[1].shape & SHAPE_LOWER))
    return next;
  crypt_token whole = crypt_join_words(t, (crypt_run){halves, COUNT_OF(halves)});
  if (!crypt_is_english(&whole))
    return next;
  hyphen[-1] = whole;
  line->count--;
  return crypt_slice(next, 1, next.count);
}

static void read_lines(crypt_reading *r, const crypt_lines *lines, size_t first, size_t end) {
  size_t bullets = 0;
  for (size_t i = first; i < end; i++)
    bullets += starts_with_bullet(lines->items[i]);
  crypt_tokens joined = {0};
  crypt_run line = {0};
  bool compares = false;
  for (size_t i = first; i <= end; i++) {
    task_poll(r->task);
    crypt_run next = i < end ? crypt_settle_blanks(r, lines->items[i]) : (crypt_run){0};
    next = r->pasted ? crypt_without_emphasis(next) : next;
    if (i < end && next.count == 0)
      continue;
    if (line.count && i < end && continues(line, compares, next)) {
      if (!joined.count)
        crypt_append(r->task, &joined, line);
      next.items->gap += !next.items->gap;
      crypt_append(r->task, &joined, mend_hyphen(r->task, &joined, next));
      line = crypt_all(&joined);
      compares |= crypt_compares(next);
      continue;
    }
    if (line.count)
      read_line(r, line, bullets > 1);
    joined = (crypt_tokens){0};
    line = next;
    compares = crypt_compares(next);
  }
}

// Whole texts

static size_t count_blanks(crypt_run line) {
  size_t count = 0;
  for (size_t i = 0; i < line.count; i++)
    count += line.items[i].shape == SHAPE_BLANK && line.items[i].end - line.items[i].column == 1;
  return count;
}

// "_ _ _" is a rule, unless another row has underscores for its missing digits.
static void settle_blank_rows(task *t, const crypt_lines *lines) {
  bool skeleton = false;
  for (size_t i = 0; !skeleton && i < lines->count; i++)
    skeleton = count_blanks(lines->items[i]) && crypt_line_of(lines->items[i]).kind == LINE_ROW;
  for (size_t i = 0; skeleton && i < lines->count; i++) {
    crypt_run line = lines->items[i];
    if (count_blanks(line) == 0 || count_blanks(line) + 1 < line.count)
      continue;
    for (size_t k = 0; k < line.count; k++)
      if (count_blanks(crypt_slice(line, k, k + 1)))
        line.items[k] = crypt_join_words(t, crypt_slice(line, k, k + 1));
  }
}

// Whether a lone word may be a row, or the end of a formula, by the lines around it.
static bool is_in_figure(const crypt_lines *lines, const crypt_run *line) {
  const crypt_run *above = line - 1, *below = line + 1, *end = vec_end(lines);
  while (above > lines->items && !above->count)
    above--;
  while (below < end && !below->count)
    below++;
  crypt_line_kind next = below < end ? crypt_line_of(*below).kind : LINE_BLANK;
  return crypt_line_of(*above).kind == LINE_RULE ||
         crypt_is_binary(crypt_sign_at(*above, above->count - 1)) || next == LINE_RULE ||
         next == LINE_ROW || (below < end && crypt_is_binary(below->items->sign));
}

// "Answer: C" is a line of its own, but a "Solution" runs to the end of the text. Neither may be
// taken for a part of the puzzle, which would then seem to bear it out.
static void take_worked_answer(crypt_reading *r, crypt_lines *lines) {
  bool has_puzzle = false, to_the_end = false;
  for (crypt_run *line = lines->items; line < vec_end(lines); line++) {
    size_t at = 0;
    while (at < line->count && (line->items[at].shape == SHAPE_STAR ||
                                crypt_says(*line, at, "CORRECT RIGHT VIEW SHOW")))
      at++;
    crypt_sign mark = crypt_sign_at(*line, at + 1);
    bool heads =
        has_puzzle && !to_the_end && crypt_says(*line, at, "ANS ANSWER SOL SOLUTION EXPLANATION") &&
        (mark == SIGN_COLON || (mark == SIGN_STOP && (line->items[at].shape & SHAPE_LOWER ||
                                                      !is_in_figure(lines, line))));
    to_the_end |= heads && (!crypt_says(*line, at, "ANS ANSWER") || at + 2 >= line->count);
    has_puzzle |= crypt_compares(*line) || crypt_line_of(*line).kind == LINE_RULE;
    if (heads || to_the_end) {
      crypt_ignore(r, *line);
      line->count = 0;
    }
  }
}

static bool is_date_at(crypt_run line, size_t i) {
  enum { TOKENS = 5 };
  for (size_t k = i; k < i + TOKENS; k++)
    if (k >= line.count || (k > i && line.items[k].gap) ||
        ((k - i) % 2 ? line.items[k].sign != line.items[i + 1].sign
                     : !crypt_is_number(&line.items[k])))
      return false;
  crypt_sign sign = line.items[i + 1].sign;
  return (sign == SIGN_DIVIDE || sign == SIGN_MINUS || sign == SIGN_STOP) &&
         !crypt_is_binary(crypt_sign_at(line, i - 1)) &&
         (i + TOKENS == line.count ||
          (line.items[i + TOKENS].gap && !crypt_is_binary(line.items[i + TOKENS].sign)));
}

// A web address or a date runs to the next space, and its signs are no arithmetic.
static void take_addresses(crypt_reading *r, crypt_run *line) {
  size_t kept = 0;
  for (size_t i = 0; i < line->count;) {
    size_t end = i + 1;
    bool opens = (line->items[i].shape == SHAPE_LOWER && crypt_says(*line, i, "HTTP HTTPS WWW")) ||
                 is_date_at(*line, i);
    while (opens && end < line->count && !line->items[end].gap)
      end++;
    if (end > i + 3) {
      end -= line->items[end - 1].sign == SIGN_CLOSE;
      crypt_ignore(r, crypt_slice(*line, i, end));
      line->items[kept++] = crypt_sign_token(SIGN_COMMA, line->items[i].where);
      i = end;
    } else {
      line->items[kept++] = line->items[i++];
    }
  }
  line->count = kept;
}

static bool has_capital_operand(crypt_run line) {
  for (size_t i = 1; i < line.count; i++)
    if (line.items[i].shape == SHAPE_UPPER &&
        (line.items[i - 1].sign == SIGN_PLUS || line.items[i - 1].sign == SIGN_TIMES))
      return true;
  return false;
}

void crypt_cut_pieces(crypt_reading *r, crypt_lines *lines, size_t first) {
  task *t = r->task;
  if (r->pasted) {
    for (size_t i = 0; i < lines->count; i++) {
      take_addresses(r, &lines->items[i]);
      r->capitals |= has_capital_operand(lines->items[i]);
    }
    crypt_settle_symbols(r, lines);
    take_worked_answer(r, lines);
    crypt_take_choices(r, lines);
  }
  settle_blank_rows(t, lines);
  size_t floor = first;
  for (size_t at = floor; at < lines->count; at++) {
    task_poll(t);
    crypt_find found = {.first = at, .end = at + 1, .rivals = r->rivals};
    bool is_figure = crypt_find_one_line(t, lines->items[at], &found) ||
                     crypt_find_grid(t, lines, floor, at, &found) ||
                     crypt_find_division(t, lines, floor, at, &found) ||
                     crypt_find_stack(t, lines, floor, at, &found);
    r->puzzle->doubts |= r->pasted || is_figure ? found.doubts : 0;
    if (!is_figure)
      continue;
    read_lines(r, lines, floor, found.first);
    for (size_t i = 0; i < found.formulas.count; i++)
      vec_push(t, &r->formulas, found.formulas.items[i]);
    for (size_t i = 0; i < found.rest.count; i++)
      read_line(r, found.rest.items[i], true);
    floor = found.end;
    at = floor - 1;
  }
  read_lines(r, lines, floor, lines->count);
}

// Long division, as different countries lay it out. Under the dividend, rows alternate: the divisor
// times a digit of the quotient, then what that leaves, with the next digits brought down.
//
//         KM
//   AKA ) DADDY      AKA ) DADDY ( KM      DADDY : AKA = KM      DADDY | AKA
//                                                                DYNA  | KM

#include "frontends/cryptarithm/read/row.h"

#include "base/text.h"

typedef struct division {
  task *task;
  const crypt_lines *lines;
  crypt_find *out;
  crypt_token quotient, divisor, dividend;
  crypt_token remainder; // if it is written beside the quotient
  bool drawn;            // with a bracket, so that it is a division even with no rows under it
  bool french;           // the quotient is under the divisor
  size_t bar;            // the column where that side starts
  crypt_tokens rows;
  size_t *places; // for each product, the places of the dividend to its right
  crypt_figure *figure;
} division;

// The tokens as a row with no sign, or else a token that is no word.
static crypt_token bare_row(task *t, crypt_run tokens) {
  crypt_line line = crypt_line_of(tokens);
  if (line.kind != LINE_ROW || line.before.sign || line.after.sign || line.prefix.count ||
      line.suffix.count || line.cells.count != tokens.count)
    return (crypt_token){0};
  return crypt_row_word(t, &line);
}

// Whether the mark may stand between the divisor and the dividend, in either order.
static bool divides(crypt_sign sign) {
  return sign == SIGN_CLOSE || sign == SIGN_BAR || sign == SIGN_DIVIDE || sign == SIGN_COLON;
}

static bool parts_head(const crypt_token *token) {
  return divides(token->sign) || token->sign == SIGN_OPEN || token->sign == SIGN_EQUAL ||
         token->where.source->text[token->where.offset] == '\\';
}

// The line from `from` to its next mark, which `from` then steps past.
static crypt_token next_part(task *t, crypt_run line, size_t *from, crypt_sign *mark) {
  size_t first = *from;
  size_t end = first;
  while (end < line.count && !parts_head(&line.items[end]))
    end++;
  *mark = crypt_sign_at(line, end);
  *from = end < line.count ? end + 1 : end;
  return bare_row(t, crypt_slice(line, first, end));
}

// "KM" or "KM rem RA". A lone R among spaced capitals is a letter.
static bool read_quotient(division *d, crypt_run tokens) {
  for (size_t i = 1; i + 1 < tokens.count; i++) {
    const crypt_token *word = &tokens.items[i];
    if (!crypt_is_one_of(word, "R REM REST REMAINDER") ||
        (crypt_is_single(word) && !crypt_case_differs(word, tokens.items) &&
         bare_row(d->task, tokens).word))
      continue;
    size_t after = i + 1 + (tokens.items[i + 1].sign == SIGN_STOP);
    d->remainder = bare_row(d->task, crypt_slice(tokens, after, tokens.count));
    tokens.count = d->remainder.word ? i : 0;
  }
  d->quotient = bare_row(d->task, tokens);
  return d->quotient.word;
}

static bool find_quotient_above(division *d, size_t floor, size_t at) {
  while (at-- > floor) {
    crypt_line_kind kind = crypt_line_of(d->lines->items[at]).kind;
    if (kind != LINE_RULE && kind != LINE_BLANK) {
      crypt_run line = d->lines->items[at];
      d->out->first = at;
      return !crypt_has_sign(line, SIGN_CLOSE, SIGN_CLOSE) && // as in a list: "a) 12", "b) 14"
             read_quotient(d, crypt_skip_label(line)) &&
             !crypt_case_differs(&d->quotient, &d->dividend);
    }
  }
  return false;
}

static bool read_head(division *d, size_t floor, size_t at) {
  crypt_run line = d->lines->items[at];
  size_t from = 0;
  crypt_sign first;
  crypt_sign second;
  while (from < line.count && !parts_head(&line.items[from]) && line.items[from].sign != SIGN_PLUS)
    from++;
  if (!divides(crypt_sign_at(line, from)))
    return false;
  d->bar = line.items[from].column;
  from = 0;
  d->divisor = next_part(d->task, line, &from, &first);
  while (crypt_sign_at(line, from) == SIGN_RULE)
    from++;
  d->dividend = next_part(d->task, line, &from, &second);
  if (!d->divisor.word || !d->dividend.word || crypt_case_differs(&d->divisor, &d->dividend))
    return false;

  d->out->first = at;
  bool reversed = second == SIGN_EQUAL && (first == SIGN_COLON || first == SIGN_DIVIDE);
  if (second == SIGN_STOP && first != SIGN_COLON &&
      d->divisor.word->length <= d->dividend.word->length && find_quotient_above(d, floor, at))
    return d->drawn = true;
  d->out->first = at;
  d->french = second == SIGN_STOP && first == SIGN_BAR;
  d->drawn = second != SIGN_STOP && !reversed;
  if (reversed || d->french) {
    crypt_token dividend = d->divisor;
    d->divisor = d->dividend;
    d->dividend = dividend;
  }
  if (d->french)
    return true;
  return second != SIGN_STOP && (reversed || (first != SIGN_COLON && second != SIGN_EQUAL)) &&
         read_quotient(d, crypt_slice(line, from, line.count));
}

// What stands right of the bar is a rule or the quotient. Gives what stands left of it.
static crypt_run left_of_bar(division *d, crypt_run line) {
  size_t bar = 0;
  while (bar < line.count && line.items[bar].sign != SIGN_BAR && line.items[bar].column < d->bar)
    bar++;
  crypt_run right = crypt_slice(line, bar + (crypt_sign_at(line, bar) == SIGN_BAR), line.count);
  crypt_line_kind kind = crypt_line_of(right).kind;
  if (kind == LINE_ROW && !d->quotient.word)
    read_quotient(d, right);
  else if (kind == LINE_ROW || kind == LINE_OTHER)
    return line;
  return crypt_slice(line, 0, bar);
}

// Gathers the rows under the dividend. One that is added or multiplied shows this is no division.
static bool gather_rows(division *d, size_t at) {
  bool ruled = true;
  bool blank = false;
  bool double_spaced = false;
  d->out->end = at + 1;
  for (size_t i = at + 1; i < d->lines->count; i++) {
    task_poll(d->task);
    crypt_run tokens = d->french ? left_of_bar(d, d->lines->items[i]) : d->lines->items[i];
    crypt_line line = crypt_line_of(tokens);
    if (line.kind == LINE_OTHER || line.kind == LINE_SIGN || line.prefix.count)
      break;
    if (d->lines->items[i].count == 0) {
      blank = true;
      continue;
    }
    double_spaced |= blank && i <= at + 2;
    if (line.kind == LINE_ROW) {
      crypt_token word = crypt_row_word(d->task, &line);
      if ((blank && !ruled && !double_spaced) || crypt_case_differs(&word, &d->dividend))
        break;
      if (line.before.sign == SIGN_PLUS || line.before.sign == SIGN_TIMES)
        return false;
      vec_push(d->task, &d->rows, word);
      crypt_keep_rest(d->task, d->out, &line);
    }
    ruled = line.kind != LINE_ROW;
    blank = false;
    d->out->end = i + 1;
  }
  return true;
}

static const crypt_place *quotient_place(const division *d, size_t place) {
  return &d->quotient.word->places[d->quotient.word->length - 1 - place];
}

// With a product for each digit of the quotient, the layout is not needed. With fewer, the zeros
// that have none are either written as 0, or shown by where the products stand.
static void find_places(division *d, size_t steps) {
  size_t length = d->quotient.word->length;
  size_t found = 0;
  d->places = NEW_ARRAY(d->task, size_t, length + steps);
  for (size_t place = length; place-- > 0;)
    if (steps == length || quotient_place(d, place)->digit != 0)
      d->places[found++] = place;
  bool lined_up = steps == found;
  for (size_t i = 0; steps != found && i < steps; i++) {
    d->places[i] = crypt_shift_of(&d->rows.items[2 * i], &d->dividend);
    lined_up = d->places[i] < (i ? d->places[i - 1] : length) &&
               d->places[i] + d->rows.items[2 * i].word->length <= d->dividend.word->length;
    if (!lined_up)
      break;
  }
  if (!lined_up)
    fail_at(d->task, d->quotient.where,
            "%s has %zu place%s but %zu product%s subtracted; line each up under the dividend",
            d->quotient.word->text, length, text_plural(length), steps,
            steps == 1 ? " is" : "s are");
  if (d->places[0] >= d->dividend.word->length)
    fail_at(d->task, d->quotient.where, "the quotient is longer than the dividend");
}

static void imply(division *d, const char *shape, const crypt_token *words) {
  crypt_imply(d->task, d->out, d->figure, shape, words);
}

// The place of `word` that has `place` others to its right.
static crypt_token place_token(division *d, const crypt_token *word, size_t place) {
  return crypt_part_token(d->task, word->word, word->word->length - 1 - place, 1);
}

// `left`, which has `place` places of the dividend to its right, ends in the `count` digits that
// were brought down. Zeros that would lead it may be left out.
static void imply_brought_down(division *d, const crypt_token *left, size_t place, size_t count) {
  for (size_t i = count; i-- > 0;) {
    crypt_token pair[2] = {place_token(d, &d->dividend, place + i)};
    if (i < left->word->length)
      pair[1] = place_token(d, left, i);
    if (!pair[1].word && pair[0].word->places->digit != 0)
      imply(d, "a=0", pair);
    else if (pair[1].word &&
             (*pair[0].word->text == '?' || !crypt_is_one_of(&pair[0], pair[1].word->text)))
      imply(d, "a=b", pair);
  }
}

static void imply_step(division *d, size_t step, size_t steps) {
  size_t place = d->places[step];
  size_t next = step + 1 < steps ? d->places[step + 1] : 0;
  const crypt_token *product = &d->rows.items[2 * step];
  const crypt_word *dividend = d->dividend.word;
  crypt_token from =
      step ? product[-1] : crypt_part_token(d->task, dividend, 0, dividend->length - place);
  imply(d, "a*b=c", (crypt_token[]){d->divisor, place_token(d, &d->quotient, place), *product});
  vec_push(d->task, &d->figure->rows,
           (crypt_row){.word = product->word, .sign = '-', .shift = place});
  if (2 * step + 1 == d->rows.count) {
    imply(d, "a=b", (crypt_token[]){from, *product});
    return;
  }

  const crypt_token *left = product + 1;
  size_t brought = place - next;
  vec_push(d->task, &d->figure->rows,
           (crypt_row){.word = left->word, .shift = next, .ruled = true});
  if (left->word->length > brought)
    imply(d, "a-b=c",
          (crypt_token[]){from, *product,
                          crypt_part_token(d->task, left->word, 0, left->word->length - brought)});
  else
    imply(d, "a=b", (crypt_token[]){from, *product});
  imply_brought_down(d, left, next, brought);
}

static void imply_steps(division *d, size_t steps) {
  find_places(d, steps);
  size_t step = 0;
  for (size_t place = d->quotient.word->length; place-- > 0;) {
    task_poll(d->task);
    if (step < steps && d->places[step] == place)
      imply_step(d, step++, steps);
    else if (quotient_place(d, place)->digit != 0)
      imply(d, "a=0", (crypt_token[]){place_token(d, &d->quotient, place)});
  }
}

static void read_division(division *d) {
  d->figure = NEW(d->task, crypt_figure);
  d->figure->division = true;
  vec_push(d->task, &d->figure->rows, (crypt_row){.word = d->quotient.word});
  vec_push(d->task, &d->figure->rows, (crypt_row){.word = d->divisor.word});
  vec_push(d->task, &d->figure->rows, (crypt_row){.word = d->dividend.word});
  crypt_token remainder = d->remainder;
  if (d->rows.count % 2 == 1 && remainder.word)
    vec_push(d->task, &d->rows, remainder);
  else if (d->rows.count && d->rows.count % 2 == 0)
    remainder = vec_last(&d->rows);
  if (d->rows.count)
    imply_steps(d, (d->rows.count + 1) / 2);
  else
    d->figure = NULL;

  if (d->remainder.word && !crypt_is_one_of(&d->remainder, remainder.word->text))
    imply(d, "a=b", (crypt_token[]){d->remainder, remainder});
  // On a line of its own, "= ??" would ask a question.
  bool blank = !d->figure && crypt_is_blank_word(d->dividend.word);
  if (!remainder.word || crypt_is_one_of(&remainder, "0 00 000")) {
    imply(d, blank ? "a*b=(c)" : "a*b=c", (crypt_token[]){d->divisor, d->quotient, d->dividend});
    return;
  }
  imply(d, blank ? "a*b+c=(d)" : "a*b+c=d",
        (crypt_token[]){d->divisor, d->quotient, remainder, d->dividend});
  if (remainder.word->length >= d->divisor.word->length)
    imply(d, "a<b", (crypt_token[]){remainder, d->divisor});
}

bool crypt_find_division(task *t, const crypt_lines *lines, size_t floor, size_t at,
                         crypt_find *out) {
  crypt_find found = {0};
  division d = {.task = t, .lines = lines, .out = &found};
  if (!read_head(&d, floor, at) || !gather_rows(&d, at) || !d.quotient.word)
    return false;
  if (d.rows.count && d.divisor.word->length > d.dividend.word->length)
    return false;
  if (d.rows.count == 0 && !d.drawn && !d.remainder.word)
    return false;
  read_division(&d);
  *out = found;
  return true;
}

// An exam's choices. They are found before anything else, since "- 8" and "(a) B = 3" would pass
// for arithmetic. Labels must run in order and look alike; a list with none must be of numbers.

#include "frontends/cryptarithm/read/lexicon.h"
#include "frontends/cryptarithm/read/row.h"

#include "base/text.h"

#include <string.h>

enum { CHOICES_MAX = 8, CHOICE_TOKENS_MAX = 32 };

static const char *const counters[][CHOICES_MAX] = {
    {"A", "B", "C", "D", "E", "F", "G", "H"},
    {"1", "2", "3", "4", "5", "6", "7", "8"},
    {"F", "G", "H", "J", "K", "L", "M", "N"},
    {"I", "II", "III", "IV", "V", "VI", "VII", "VIII"},
};

// How a label is marked: "(a)", "a)", "a.", "a:", "a -" or just "a".
static const struct style {
  crypt_sign before, after;
  size_t fewest; // choices that show it to be one
} styles[] = {
    {SIGN_OPEN, SIGN_CLOSE, 2},  {SIGN_OTHER, SIGN_CLOSE, 2}, {SIGN_OTHER, SIGN_STOP, 2},
    {SIGN_OTHER, SIGN_COLON, 3}, {SIGN_OTHER, SIGN_MINUS, 3}, {SIGN_OTHER, SIGN_OTHER, 3},
    {SIGN_OTHER, SIGN_EQUAL, 4},
};

typedef struct cursor {
  size_t line, token;
} cursor;

typedef struct series {
  crypt_reading *reading;
  crypt_lines *lines;
  const struct style *style; // NULL for a list with no labels
  const char *const *counter;
  crypt_choice choices[CHOICES_MAX];
  size_t count, valued, equations; // choices; those that give values; those that are arithmetic
  cursor start, end;
  bool asked; // a question has gone before
} series;

// One choice

// "12", "-1/3" or "seven" at `*at`, which it steps past; else NULL.
static const char *take_value(task *t, crypt_run body, size_t *at) {
  size_t i = *at + (crypt_sign_at(body, *at) == SIGN_MINUS);
  const char *digits = i < body.count ? crypt_number_of(&body.items[i]) : NULL;
  if (!digits)
    return NULL;
  bool over = crypt_sign_at(body, i + 1) == SIGN_DIVIDE && i + 2 < body.count &&
              crypt_is_number(&body.items[i + 2]);
  const char *text = text_format(t, "%s%s%s%s", i > *at ? "-" : "", digits, over ? "/" : "",
                                 over ? body.items[i + 2].word->text : "");
  *at = i + (over ? 3 : 1);
  return text;
}

// Reads "3, 4" or "A = 3 and B = 4", and gives the number of tokens that this takes.
static size_t take_values(task *t, crypt_run body, crypt_choice *choice) {
  size_t end = 0;
  for (size_t at = crypt_sign_at(body, 0) == SIGN_OPEN;;) {
    bool named = crypt_sign_at(body, at) == SIGN_WORD && crypt_sign_at(body, at + 1) == SIGN_EQUAL;
    crypt_value value = {named ? body.items[at].word->text : NULL, NULL};
    at += named ? 2 : 0;
    if (!(value.text = take_value(t, body, &at)))
      return end;
    vec_push(t, &choice->values, value);
    end = at + (crypt_sign_at(body, at) == SIGN_CLOSE);
    at += crypt_sign_at(body, at) == SIGN_COMMA || crypt_sign_at(body, at) == SIGN_SEMICOLON;
    at += crypt_says(body, at, "AND");
  }
}

static crypt_run trimmed(crypt_run body) {
  while (body.count && (body.items[body.count - 1].sign >= SIGN_BAR ||
                        body.items[body.count - 1].shape == SHAPE_STAR ||
                        (body.count > 1 && body.items[body.count - 1].shape == SHAPE_PICTURE) ||
                        crypt_says(body, body.count - 1, "OR")))
    body.count--;
  while (body.count && (body.items->shape == SHAPE_STAR || body.items->sign == SIGN_COLON))
    body = crypt_slice(body, 1, body.count);
  return body;
}

// Adds the choice, and gives the tokens that it takes: those of the last may stop before prose.
static size_t add_choice(series *s, crypt_run all, const char *label, bool last) {
  crypt_choice *choice = &s->choices[s->count++];
  crypt_run body = trimmed(all);
  *choice = (crypt_choice){.label = label, .kind = CHOICE_OTHER};
  if (!body.count)
    return all.count;
  choice->where = crypt_run_span(body);
  size_t taken = take_values(s->reading->task, body, choice);
  bool prose_follows = last && taken && taken + 1 < body.count && body.items[taken].gap &&
                       body.items[taken].shape == (SHAPE_UPPER | SHAPE_LOWER);
  if (taken == body.count || prose_follows ||
      (taken && taken + 1 == body.count &&
       crypt_says(body, taken, "SOLUTION SOLUTIONS VALUE VALUES WAYS ONLY"))) {
    choice->kind = CHOICE_VALUES;
    s->valued++;
  } else if (crypt_means(body, 0, SENSE_OTHERWISE) ||
             (body.count == 1 && crypt_says(body, 0, "NONE"))) {
    choice->kind = CHOICE_NONE;
  } else if (crypt_means(body, 0, SENSE_UNDETERMINED)) {
    choice->kind = CHOICE_UNDETERMINED;
  }
  s->equations += choice->kind == CHOICE_OTHER && crypt_compares(body);
  return prose_follows ? (size_t)(body.items - all.items) + taken : all.count;
}

// Labels

static size_t next_line(const crypt_lines *lines, size_t line) {
  while (++line < lines->count && !lines->items[line].count)
    ;
  return line;
}

static crypt_run line_at(const series *s, size_t line) {
  return line < s->lines->count ? s->lines->items[line] : (crypt_run){0};
}

// The end of the label of choice number `index` if it is at `i`, and then its counter; else 0.
static size_t label_end(const series *s, crypt_run line, size_t i, size_t index,
                        const crypt_token **counter) {
  if (index == CHOICES_MAX || i >= line.count)
    return 0;
  i += i == 0 && (line.items->sign == SIGN_MINUS || line.items->sign == SIGN_TIMES);
  while (i < line.count && line.items[i].shape == SHAPE_STAR && !line.items[i].gap)
    i++;
  i += crypt_says(line, i, "OPTION CHOICE");
  if (s->style->before && crypt_sign_at(line, i++) != s->style->before)
    return 0;
  if (!crypt_says(line, i, s->counter[index]))
    return 0;
  *counter = &line.items[i++];
  if (!s->style->after)
    return i;
  bool decimal = crypt_is_number(*counter) && s->style->after != SIGN_CLOSE && i + 1 < line.count &&
                 !line.items[i + 1].gap;
  return i < line.count && line.items[i].sign == s->style->after && !decimal ? i + 1 : 0;
}

// Reads the choice at `s->end` and steps past it, if its label is there.
static bool take_labelled(series *s) {
  cursor at = s->end;
  if (at.token >= line_at(s, at.line).count)
    at = (cursor){next_line(s->lines, at.line), 0};
  const crypt_token *counter, *unused;
  crypt_run line = line_at(s, at.line);
  size_t first = label_end(s, line, at.token, s->count, &counter);
  if (!first)
    return false;
  if (first == line.count) {
    line = line_at(s, at.line = next_line(s->lines, at.line));
    first = 0;
  }
  size_t end = first;
  while (end < line.count && end - first < CHOICE_TOKENS_MAX &&
         (end == first || crypt_is_binary(line.items[end - 1].sign) ||
          !label_end(s, line, end, s->count + 1, &unused)))
    end++;
  if (end == first || end - first == CHOICE_TOKENS_MAX)
    return false;
  const char *label = span_text(s->reading->task, counter->where);
  s->end = (cursor){at.line,
                    first + add_choice(s, crypt_slice(line, first, end), label, end == line.count)};
  return true;
}

// Hints may be listed too, but only choices give the same letter a value twice.
static bool are_alternatives(const series *s) {
  const char *name = s->choices->values.count ? s->choices->values.items->name : NULL;
  const char *second = s->choices[1].values.count ? s->choices[1].values.items->name : NULL;
  return s->valued >= 2 && !s->equations &&
         (!name || (second && (!strcmp(name, second) ||
                               (s->asked && s->counter == counters[0] && s->count > 2))));
}

static bool find_labelled(series *s, cursor at) {
  crypt_run line = line_at(s, at.line);
  crypt_sign before = crypt_sign_at(line, at.token - 1);
  if (crypt_is_operator(before) || before == SIGN_OPEN)
    return false;
  for (size_t k = 0; k < COUNT_OF(counters) * COUNT_OF(styles); k++) {
    s->counter = counters[k / COUNT_OF(styles)];
    s->style = &styles[k % COUNT_OF(styles)];
    s->count = s->valued = s->equations = 0;
    s->start = s->end = at;
    bool certain = s->style->fewest == 2;
    if ((!certain && s->counter != counters[0]) ||
        (s->style->after == SIGN_EQUAL && (!s->asked || at.token)) ||
        (before == SIGN_EQUAL && s->style->after != SIGN_CLOSE))
      continue;
    while (take_labelled(s))
      ;
    if (s->equations >= 2 && certain && s->counter != counters[1])
      fail_at(s->reading->task, s->choices[1].where,
              "these may be separate puzzles, or choices; give one puzzle at a time, or take the "
              "labels off equations that hold together");
    bool is_row = !s->style->after &&
                  (s->valued < s->style->fewest ||
                   crypt_line_of(line_at(s, next_line(s->lines, s->end.line))).kind == LINE_RULE ||
                   (s->end.line == at.line && s->count < 4));
    if (s->count >= s->style->fewest && !is_row && are_alternatives(s))
      return true;
  }
  return false;
}

// Lists with no labels

static bool add_plain(series *s, crypt_run body) {
  if (s->count == CHOICES_MAX || !body.count || body.count > CHOICE_TOKENS_MAX)
    return false;
  size_t valued = s->valued;
  add_choice(s, body, counters[0][s->count], false);
  const crypt_choice *last = &s->choices[s->count - 1];
  if (last->kind != CHOICE_OTHER && (!last->values.count || !last->values.items->name))
    return true;
  s->count--;
  s->valued = valued;
  return false;
}

static bool has_bullet(crypt_run line) {
  return line.count > 1 && line.items[1].gap &&
         (line.items->sign == SIGN_MINUS || line.items->sign == SIGN_TIMES ||
          (crypt_is_single(line.items) && line.items->shape & (SHAPE_PICTURE | SHAPE_WILDCARD)) ||
          (line.items->shape == SHAPE_LOWER && crypt_says(line, 0, "O")));
}

static bool invites_choices(crypt_run line, size_t end) {
  if (crypt_sign_at(line, end - 1) == SIGN_WORD)
    return line.items[end - 1].shape & SHAPE_QUERY;
  return crypt_sign_at(line, end - 1) == SIGN_COLON && crypt_says(line, end - 2, "OPTIONS CHOICES");
}

// Numbers from `at` to the end of the line.
static bool find_in_line(series *s, cursor at) {
  crypt_run line = line_at(s, at.line);
  for (size_t i = at.token; i < line.count; i++) {
    bool parts = line.items[i].sign >= SIGN_BAR || crypt_says(line, i, "OR") ||
                 (i == at.token && line.items[i].sign == SIGN_OPEN) ||
                 line.items[i].sign == SIGN_CLOSE;
    if (!parts && !add_plain(s, crypt_slice(line, i, i + 1)))
      return false;
  }
  s->end = (cursor){at.line, line.count};
  return s->valued >= 3;
}

// They follow prose, or stand apart under a finished stack, and are no rows of another.
static bool find_plain(series *s, cursor at, crypt_run above, bool under_stack) {
  *s = (series){s->reading, s->lines, .start = at, .asked = s->asked};
  crypt_run line = line_at(s, at.line);
  if (at.token > 0)
    return invites_choices(line, at.token) && find_in_line(s, at);
  bool bullets = has_bullet(line),
       follows_prose = above.count && invites_choices(above, above.count);
  for (size_t i = 0; i < above.count; i++)
    follows_prose |= above.items[i].shape & SHAPE_LOWER && !crypt_is_x(&above.items[i]);
  if (!follows_prose && !(bullets && (under_stack || crypt_line_of(above).kind == LINE_OTHER)))
    return false;
  size_t below = at.line;
  for (; has_bullet(line = line_at(s, below)) == bullets &&
         add_plain(s, crypt_slice(line, bullets, line.count));
       below = next_line(s->lines, below))
    s->end = (cursor){below, line.count};
  bool listed = s->valued >= (bullets ? 2 : 3);
  if (!listed) {
    s->count = s->valued = 0;
    below = next_line(s->lines, at.line);
    listed = find_in_line(s, at);
  }
  crypt_line next = crypt_line_of(line_at(s, below));
  return listed && next.kind != LINE_RULE && next.kind != LINE_SIGN &&
         !(next.kind == LINE_ROW && (next.before.sign || next.after.sign) &&
           !(bullets && has_bullet(line_at(s, below))));
}

// The whole text

// "(a) 6  (c) 8" above "(b) 7  (d) 9" is put in order, as two lines that run across.
static void uncross(task *t, crypt_run *upper, crypt_run *lower) {
  size_t cuts[2] = {0, 0};
  for (size_t side = 0; side < 2; side++) {
    crypt_run line = side ? *lower : *upper;
    size_t open = crypt_sign_at(line, 0) == SIGN_OPEN;
    if (!crypt_says(line, open, counters[0][side]) ||
        (crypt_sign_at(line, open + 1) != SIGN_CLOSE && crypt_sign_at(line, open + 1) != SIGN_STOP))
      return;
    for (size_t i = open + 3; !cuts[side] && i + 2 < line.count; i++)
      if (crypt_says(line, i, counters[0][side + 2]) &&
          line.items[i + 1].sign == line.items[open + 1].sign)
        cuts[side] = i - open;
  }
  if (!cuts[0] || !cuts[1])
    return;
  crypt_tokens first = {0}, second = {0};
  crypt_append(t, &first, crypt_slice(*upper, 0, cuts[0]));
  crypt_append(t, &first, crypt_slice(*lower, 0, cuts[1]));
  crypt_append(t, &second, crypt_slice(*upper, cuts[0], upper->count));
  crypt_append(t, &second, crypt_slice(*lower, cuts[1], lower->count));
  *upper = crypt_all(&first);
  *lower = crypt_all(&second);
}

static void take_out(const series *s) {
  crypt_reading *r = s->reading;
  if (r->puzzle->choices.count)
    fail_at(r->task, s->choices->where,
            "this is a second list of choices; give one question at a time");
  for (size_t i = 0; i < s->count; i++)
    vec_push(r->task, &r->puzzle->choices, s->choices[i]);
  r->choices_at = s->lines->items[s->start.line].items[s->start.token].where;
  r->plain_choices = !s->style || s->style->fewest > 2;
  for (size_t i = s->start.line; i <= s->end.line; i++) {
    crypt_run *line = &s->lines->items[i];
    size_t kept = i == s->start.line ? s->start.token : 0;
    for (size_t k = i == s->end.line ? s->end.token : line->count; k < line->count; k++)
      line->items[kept++] = line->items[k];
    line->count = kept;
  }
}

static bool may_start_label(crypt_run line, size_t i) {
  return i == 0 || line.items[i].sign == SIGN_OPEN || crypt_says(line, i, "A 1 I F OPTION CHOICE");
}

void crypt_take_choices(crypt_reading *r, crypt_lines *lines) {
  series s = {r, lines, .count = 0};
  crypt_run above = {0}, second_above = {0};
  bool decodes = false; // so a list of numbers is the cipher
  for (size_t i = 0; i < lines->count; i++) {
    const crypt_run *line = &lines->items[i];
    if (i + 1 < lines->count && crypt_says(*line, crypt_sign_at(*line, 0) == SIGN_OPEN, "A") &&
        !crypt_compares(*line))
      uncross(r->task, &lines->items[i], &lines->items[i + 1]);
    for (size_t k = 0; k < line->count; k++) {
      task_poll(r->task);
      bool under_stack =
          k == 0 && i > 0 && !line[-1].count && crypt_line_of(second_above).kind == LINE_RULE;
      s.asked |= crypt_says(*line, k, "WHICH WHAT FIND");
      decodes |= line->items[k].shape & SHAPE_LOWER && crypt_means(*line, k, SENSE_DECODE);
      if ((may_start_label(*line, k) && find_labelled(&s, (cursor){i, k})) ||
          (!decodes && (k == 0 || invites_choices(*line, k)) &&
           find_plain(&s, (cursor){i, k}, above, under_stack)))
        take_out(&s);
    }
    second_above = line->count ? above : second_above;
    above = line->count ? *line : above;
  }
}

// Stacked sums, differences and products. A stack is found by its first rule, and read outwards
// from there. Each rule is an equals sign, and the row under it starts whatever comes next.

#include "frontends/cryptarithm/read/row.h"

#include "frontends/cryptarithm/read/lexicon.h"

#include "base/text.h"

#include <string.h>

enum { ALIGNED_ROWS = 16 }; // enough to judge by

typedef struct stack {
  task *task;
  const crypt_lines *lines;
  VEC(crypt_line) rows;
  crypt_tokens words; // the rows as words, once their signs are settled
  VEC(size_t) rules;  // for each, the number of rows above it
  crypt_token sign;   // on the first rule
  crypt_token result; // the row under that
} stack;

static crypt_line line_at(const stack *s, size_t i) {
  return i < s->lines->count ? crypt_line_of(s->lines->items[i]) : (crypt_line){0};
}

static bool has_sign(const crypt_line *row) {
  return crypt_is_operator(row->before.sign) || crypt_is_operator(row->after.sign);
}

// The first line from `i` on that is not blank.
static size_t skip_blanks(const stack *s, size_t i) {
  while (i < s->lines->count && s->lines->items[i].count == 0)
    i++;
  return i;
}

// The column where all the rows so far and the result end, if that shows them to be lined up.
static size_t common_end(const stack *s) {
  bool indented = false;
  for (size_t i = 0; i < s->rows.count && i < ALIGNED_ROWS; i++) {
    crypt_run cells = s->rows.items[i].cells;
    if (cells.items[cells.count - 1].end != s->result.end)
      return 0;
    indented |= cells.items->column > 0 && !has_sign(&s->rows.items[i]);
  }
  return indented ? s->result.end : 0;
}

// A word above a stack that is whole without it joins it only on evidence: it is written like the
// rows, lines up with them if they do, and is nothing that heads a puzzle.
static bool is_title(const stack *s, const crypt_line *row, const crypt_line *below) {
  if (s->rows.count < 2 || has_sign(row) || below->before.sign != SIGN_OTHER || !s->result.word)
    return false;
  crypt_token word = crypt_join_words(s->task, row->cells);
  crypt_token next = crypt_join_words(s->task, below->cells);
  if (crypt_case_differs(&word, &next))
    return true;
  size_t end = common_end(s);
  bool astray = end && word.end != end, too_long = word.word->length > s->result.word->length;
  bool numbers = crypt_is_number(&word) && next.shape & SHAPE_LETTER && !(next.shape & SHAPE_DIGIT);
  bool labels =
      (crypt_is_numbered_label(&word) ||
       (astray && word.shape == (SHAPE_UPPER | SHAPE_DIGIT) && !(next.shape & SHAPE_DIGIT))) &&
      !(next.shape & SHAPE_DIGIT && !astray);
  bool heads = labels || (word.word->length > 2 && crypt_is_heading(&word)) || numbers;
  if (crypt_is_one_of(&next, word.word->text) || (!heads && !astray))
    return false;
  if (heads && (astray || too_long || (row->cells.count == 1 && below->cells.count > 1) ||
                (numbers && row->padding) ||
                (labels && !strchr(next.word->text, 'Q') && !strchr(s->result.word->text, 'Q'))))
    return true;
  fail_at(s->task, word.where,
          "%s may be a title or a row of the sum; leave an empty line under a title, or give the "
          "next row its sign",
          word.word->text);
}

// Gathers the rows above line `at`, and gives the first line that they take. An empty line ends
// them, unless the whole stack is double-spaced.
static size_t gather_above(stack *s, size_t floor, size_t at) {
  size_t first = at;
  bool blank = false;
  bool double_spaced = false;
  for (size_t i = at; i-- > floor;) {
    task_poll(s->task);
    crypt_line line = line_at(s, i);
    crypt_line *below = s->rows.count ? &vec_last(&s->rows) : NULL;
    if (line.kind == LINE_BLANK) {
      blank = true;
      continue;
    }
    if (line.kind == LINE_SIGN && below && below->before.sign == SIGN_OTHER) {
      below->before = line.before;
      continue;
    }
    if (line.kind != LINE_ROW || line.before.sign == SIGN_EQUAL)
      break;
    double_spaced |= blank && s->rows.count == 1;
    if (below && blank && !double_spaced && !has_sign(&line) && below->before.sign == SIGN_OTHER)
      break;
    if (below && is_title(s, &line, below))
      break;
    vec_push(s->task, &s->rows, line);
    first = i;
    blank = false;
    if (line.prefix.count)
      break;
  }
  for (size_t i = 0, j = s->rows.count; i + 1 < j; i++, j--) {
    crypt_line row = s->rows.items[i];
    s->rows.items[i] = s->rows.items[j - 1];
    s->rows.items[j - 1] = row;
  }
  return first;
}

// Gathers the rows and rules from line `at`, the first under the first rule, and gives the line
// after them. The last rule has just one row under it, unless the rows touch.
static size_t gather_below(stack *s, size_t at) {
  size_t end = at;
  size_t kept = s->rows.count;
  bool touching = true;
  bool double_spaced = skip_blanks(s, at) > at;
  vec_push(s->task, &s->rules, s->rows.count);
  for (size_t i = skip_blanks(s, at); i < s->lines->count; i = skip_blanks(s, at)) {
    task_poll(s->task);
    crypt_line line = line_at(s, i);
    bool under_rule = vec_last(&s->rules) == s->rows.count;
    if (i > at && !under_rule && !double_spaced && line.kind == LINE_ROW && !line.before.sign)
      break; // it starts another stack
    touching = under_rule || (touching && i == at);
    at = i + 1;
    if (line.kind != LINE_RULE && (line.kind != LINE_ROW || line.prefix.count))
      break;
    bool rule = line.kind == LINE_RULE || line.before.sign == SIGN_EQUAL;
    if (rule && s->rows.count == vec_last(&s->rules) + 1) {
      end = line.kind == LINE_RULE && kept == s->rows.count ? at : end; // it underlines the result
      break;
    }
    if (rule && !under_rule)
      vec_push(s->task, &s->rules, s->rows.count);
    if (line.kind == LINE_RULE)
      continue;
    if (!under_rule && line.cells.count == 1 && !has_sign(&line) &&
        crypt_case_differs(line.cells.items, vec_last(&s->rows).cells.items) &&
        line.cells.items->word->length > 1 && !crypt_is_single(vec_last(&s->rows).cells.items))
      break;
    vec_push(s->task, &s->rows, line);
    if (touching || rule) {
      kept = s->rows.count;
      end = at;
    }
  }
  s->rows.count = kept;
  while (s->rules.count > 1 && vec_last(&s->rules) >= kept)
    s->rules.count--;
  return end;
}

// Where the rule was lost in copying, a row with a sign is followed by a last one with none.
static bool lacks_only_a_rule(const stack *s, size_t floor, size_t at, const crypt_line *line) {
  if (at == floor || has_sign(line))
    return false;
  size_t next = skip_blanks(s, at + 1);
  crypt_line above = line_at(s, at - 1);
  crypt_line below = line_at(s, next);
  if (above.kind != LINE_ROW || !crypt_is_operator(above.before.sign))
    return false;
  return below.kind == LINE_BLANK ||
         (below.kind == LINE_OTHER &&
          (next == s->lines->count || !crypt_is_binary(s->lines->items[next].items->sign)));
}

static bool is_unruled_result(const stack *s, size_t floor, size_t at, const crypt_line *line) {
  return line->kind == LINE_ROW &&
         (line->before.sign == SIGN_EQUAL || lacks_only_a_rule(s, floor, at, line) ||
          (at > floor && line_at(s, at - 1).after.sign == SIGN_EQUAL));
}

static bool has_wildcard_star(const stack *s, const crypt_token *except) {
  for (size_t r = 0; r < s->rows.count; r++)
    for (size_t i = 0; i < s->rows.items[r].cells.count; i++)
      if (!s->rows.items[r].cells.items[i].word && &s->rows.items[r].cells.items[i] != except)
        return true;
  return false;
}

// Takes a small x off the front of a row of digits, as in "x4", if the row above has no small
// letter.
static bool take_small_x(stack *s, crypt_line *row) {
  crypt_token whole = crypt_join_words(s->task, row->cells);
  crypt_place *places = whole.word->places;
  size_t length = whole.word->length;
  if (length < 2 || !crypt_is_cross(places->text) || (whole.shape & SHAPE_LETTER) != SHAPE_LOWER ||
      crypt_join_words(s->task, s->rows.items->cells).shape & SHAPE_LOWER)
    return false;
  for (size_t i = 1; i < length; i++)
    if (places[i].digit < 0 && *places[i].text != '?')
      return false;
  row->before = crypt_sign_token(SIGN_TIMES, places->where);
  whole.word = crypt_word_of(s->task, places + 1, length - 1);
  whole.shape &= ~(unsigned)SHAPE_LOWER;
  row->cells = (crypt_run){task_copy(s->task, &whole, 1, sizeof whole), 1};
  return true;
}

// A stack with no sign may hide one among spaced letters: a * that is its only one, or an x or a *
// that partial products follow, or that has a gap which the row above lacks.
static void find_hidden_times(stack *s) {
  crypt_line *second = &s->rows.items[1];
  size_t under = (s->rules.count > 1 ? s->rules.items[1] : s->rows.count) - s->rules.items[0];
  if (s->rules.items[0] != 2 || has_sign(s->rows.items) || has_sign(second) ||
      s->sign.sign != SIGN_OTHER || take_small_x(s, second))
    return;
  bool partials = under > 1;
  if (crypt_may_lead_with_times(second)) {
    const crypt_token *first = second->cells.items;
    size_t places = crypt_join_words(s->task, second->cells).word->length;
    crypt_run above = s->rows.items->cells;
    bool set_off =
        first[1].gap && above.count == 1 && above.items->word && !crypt_is_single(above.items);
    if (set_off || (partials ? places > under : !first->word && !has_wildcard_star(s, first))) {
      second->before = crypt_sign_token(SIGN_TIMES, first->where);
      second->cells = crypt_slice(second->cells, 1, second->cells.count);
      return;
    }
  }
  if (partials && s->rules.count > 1 && !has_sign(&s->rows.items[3]))
    second->before = crypt_sign_token(SIGN_TIMES, second->cells.items->where);
}

// Some schools write the only sign of a stack beside its first row.
static bool is_sign_between(const stack *s, size_t end) {
  return end == 2 && crypt_is_operator(s->rows.items->before.sign) && !has_sign(&s->rows.items[1]);
}

// The sign that joins row `i` to the rows from `first` above it, or SIGN_OTHER. A sign after a row
// leads to the next, unless the last row has one too.
static crypt_token written_sign(const stack *s, size_t i, size_t first, size_t end) {
  const crypt_line *rows = s->rows.items;
  if (crypt_is_operator(rows[i].before.sign))
    return rows[i].before;
  if (is_sign_between(s, end))
    return rows->before;
  bool own = crypt_is_operator(rows[end - 1].after.sign);
  if (crypt_is_operator(rows[own ? i : i - 1].after.sign))
    return rows[own ? i : i - 1].after;
  return first == 0 && i + 1 == end ? s->sign : (crypt_token){0};
}

// A row with no sign takes the one that the others have. `written` has a bit for each of theirs.
static crypt_token sign_for(task *t, crypt_token sign, unsigned written, const crypt_word *word) {
  bool product = written >= 1U << SIGN_TIMES;
  if (sign.sign == SIGN_OTHER && written == (1U << SIGN_OTHER | 1U << SIGN_MINUS))
    fail_at(t, word->where, "%s may be added or subtracted; give the row its sign", word->text);
  if (sign.sign == SIGN_OTHER)
    sign = crypt_sign_token(written & 1U << SIGN_TIMES ? SIGN_TIMES : SIGN_PLUS, word->where);
  if (product && sign.sign < SIGN_TIMES)
    fail_at(t, word->where,
            "this stack may be worked from the top down or with its products first; write it on "
            "one line, with brackets");
  return sign;
}

// A row that starts a step or ends it has no other to join, so a minus there negates it.
static void add_own_sign(stack *s, size_t i, crypt_figure *figure, crypt_tokens *tokens) {
  crypt_token sign = s->rows.items[i].before;
  if (sign.sign == SIGN_TIMES || sign.sign == SIGN_DIVIDE)
    fail_at(s->task, sign.where, "this sign has no row above it to work on");
  if (sign.sign != SIGN_MINUS)
    return;
  vec_push(s->task, tokens, sign);
  figure->rows.items[i].sign = '-';
}

// The rows from `first` to `end`, and the one at `end` that they equal.
static void read_step(stack *s, size_t first, size_t end, crypt_figure *figure, crypt_find *out) {
  static const char drawn[] = {
      [SIGN_PLUS] = '+', [SIGN_MINUS] = '-', [SIGN_TIMES] = 'x', [SIGN_DIVIDE] = '/'};
  task *t = s->task;
  unsigned written = 0;
  for (size_t i = first + 1; i < end; i++)
    written |= 1U << written_sign(s, i, first, end).sign;
  crypt_tokens tokens = {0};
  if (!is_sign_between(s, end))
    add_own_sign(s, first, figure, &tokens);
  for (size_t i = first; i <= end; i++) {
    crypt_row *row = &figure->rows.items[i];
    if (i == end) {
      vec_push(t, &tokens, crypt_sign_token(SIGN_EQUAL, row->word->where));
      row->ruled = true;
      add_own_sign(s, end, figure, &tokens);
    } else if (i > first) {
      crypt_token sign = sign_for(t, written_sign(s, i, first, end), written, row->word);
      vec_push(t, &tokens, sign);
      row->sign = drawn[sign.sign];
    }
    vec_push(t, &tokens, s->words.items[i]);
  }
  vec_push(t, &out->formulas,
           (crypt_formula){.tokens = {tokens.items, tokens.count}, .figure = figure});
}

// Several rows under the first rule of a product are its partial products, unless the multiplier
// has only one place and they go on with another step.
static bool is_long_product(const stack *s) {
  if (s->rules.items[0] != 2 || s->rows.count < 5 || written_sign(s, 1, 0, 2).sign != SIGN_TIMES)
    return false;
  if (s->rules.count > 1 && (s->rules.count > 2 || s->rules.items[1] + 1 != s->rows.count))
    return false;
  for (size_t i = 2; i < s->rows.count; i++)
    if (s->rows.items[i].before.sign > SIGN_PLUS && s->rows.items[i].before.sign != SIGN_EQUAL)
      return false;
  return crypt_join_words(s->task, s->rows.items[1].cells).word->length > 1;
}

static void read_stack(stack *s, crypt_find *out) {
  find_hidden_times(s);
  for (size_t i = 0; i < s->rows.count; i++)
    crypt_keep_rest(s->task, out, &s->rows.items[i]);
  if (is_long_product(s)) {
    crypt_read_product(s->task, s->rows.items, s->rows.count, out);
    return;
  }
  if (vec_last(&s->rules) + 1 < s->rows.count)
    fail_at(s->task, crypt_run_span(s->rows.items[vec_last(&s->rules) + 1].cells),
            "this row comes after the result, with no rule under it");
  crypt_figure *figure = NEW(s->task, crypt_figure);
  for (size_t i = 0; i < s->rows.count; i++) {
    vec_push(s->task, &s->words, crypt_row_word(s->task, &s->rows.items[i]));
    vec_push(s->task, &figure->rows, (crypt_row){.word = s->words.items[i].word});
  }
  for (size_t i = 0; i < s->rules.count; i++)
    read_step(s, i ? s->rules.items[i - 1] : 0, s->rules.items[i], figure, out);
}

bool crypt_find_stack(task *t, const crypt_lines *lines, size_t floor, size_t at, crypt_find *out) {
  stack s = {.task = t, .lines = lines};
  crypt_line line = line_at(&s, at);
  size_t under = at;
  if (line.kind == LINE_RULE) {
    s.sign = line.before;
    under++;
  } else if (!is_unruled_result(&s, floor, at, &line)) {
    return false;
  }
  crypt_line result = line_at(&s, skip_blanks(&s, under));
  if (result.kind == LINE_ROW)
    s.result = crypt_join_words(t, result.cells);
  out->first = gather_above(&s, floor, at);
  if (s.rows.count < 2)
    return false;

  // A formula that runs on from the line above is no stack.
  crypt_run above = out->first > floor ? lines->items[out->first - 1] : (crypt_run){0};
  if (line.kind == LINE_ROW && above.count &&
      (crypt_is_binary(above.items[above.count - 1].sign) || s.rows.items->before.sign))
    return false;
  size_t rows_above = s.rows.count;
  out->end = gather_below(&s, under);
  if (s.rows.count == rows_above) {
    if (line.kind == LINE_RULE && lines->items[at].count > 0 &&
        (has_sign(&vec_last(&s.rows)) || line.before.sign) &&
        lines->items[at].items->sign != SIGN_EQUAL)
      fail_at(t, crypt_run_span(lines->items[at]),
              "expected the result, as one word, under this rule");
    return false;
  }
  read_stack(&s, out);
  return true;
}

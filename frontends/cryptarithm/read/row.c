// Tells the rows and rules of a stacked puzzle from other lines. A row is one word, or single
// letters with spaces between, with perhaps a sign before or after it.

#include "frontends/cryptarithm/read/row.h"

static bool is_star(const crypt_token *token) {
  return token->sign == SIGN_TIMES && token->shape == SHAPE_STAR;
}

static bool is_stroke(const crypt_token *token) {
  return token->sign == SIGN_RULE || token->sign == SIGN_MINUS || token->sign == SIGN_EQUAL;
}

static bool is_stack_sign(const crypt_token *token) {
  return token->sign >= SIGN_PLUS && token->sign <= SIGN_DIVIDE;
}

static crypt_token as_times(crypt_token token) {
  token.sign = SIGN_TIMES;
  return token;
}

// Strokes, with perhaps one sign before or after them. Corners are strokes too, but a + at both
// ends is a frame and no sign.
static bool read_rule(crypt_run tokens, crypt_line *line) {
  size_t strokes = 0;
  size_t signs = 0;
  crypt_token sign = {0};
  for (size_t i = 0; i < tokens.count; i++) {
    const crypt_token *token = &tokens.items[i];
    bool at_edge = i == 0 || i + 1 == tokens.count;
    bool set_off =
        tokens.count == 2 && tokens.items[1].gap && tokens.items[1 - i].sign == SIGN_RULE;
    if (is_stroke(token) && !(token->sign == SIGN_MINUS && set_off)) {
      strokes += token->end - token->column + (token->sign == SIGN_RULE || token->where.length > 1);
    } else if (at_edge && (is_stack_sign(token) || crypt_is_x(token))) {
      sign = crypt_is_x(token) ? as_times(*token) : *token;
      signs++;
    } else if (token->sign != SIGN_BAR && token->sign != SIGN_OPEN && token->sign != SIGN_CLOSE) {
      return false;
    }
  }
  if (strokes < 2 && !(tokens.count == 1 && tokens.items[0].sign == SIGN_EQUAL))
    return false;
  *line = (crypt_line){.kind = LINE_RULE, .before = signs == 1 ? sign : (crypt_token){0}};
  return true;
}

// Whether the x or * at one end of `cells` is set off from the rest: by its case, by a wider gap,
// or by being the only gap.
static bool stands_apart(crypt_run cells, size_t end) {
  if (cells.count < 2 || !(crypt_is_x(&cells.items[end]) || is_star(&cells.items[end])))
    return false;
  crypt_run rest = end ? crypt_slice(cells, 0, end) : crypt_slice(cells, 1, cells.count);
  size_t gap = cells.items[end ? end : 1].gap;
  for (size_t i = 0; i < rest.count; i++)
    if (crypt_case_differs(&cells.items[end], &rest.items[i]))
      return true;
  if (rest.count > 1)
    return gap > rest.items[1].gap;
  return gap > (crypt_is_single(rest.items) || is_star(rest.items));
}

// In a row of digits, an underscore or a dot is a missing one.
static bool is_cell(const crypt_token *token, bool letters) {
  return token->sign == SIGN_WORD || is_star(token) ||
         (!letters && token->shape & (SHAPE_BLANK | SHAPE_DOT) && token->sign != SIGN_STOP &&
          token->end - token->column == 1);
}

static bool are_cells(crypt_run cells) {
  unsigned letters = 0;
  bool spaced = false;
  bool long_word = false;
  for (size_t i = 0; i < cells.count; i++) {
    if (i > 0 || !crypt_is_x(cells.items)) // which may yet prove to be times
      letters |= cells.items[i].shape & SHAPE_LETTER;
    spaced |= i > 0 && cells.items[i].gap > 0;
    // Digits may keep together among spaced letters, as in "12 A".
    bool digits = crypt_is_number(&cells.items[i]) &&
                  (i == 0 || !crypt_is_number(&cells.items[i - 1])) &&
                  (i + 1 == cells.count || !crypt_is_number(&cells.items[i + 1]));
    long_word |= cells.items[i].sign == SIGN_WORD && cells.items[i].word->length > 1 &&
                 (!digits || (i > 0 && cells.items[i - 1].shape & (SHAPE_LOWER | SHAPE_STAR)) ||
                  (i == 1 && crypt_is_x(cells.items)));
  }
  for (size_t i = 0; i < cells.count; i++)
    if (!is_cell(&cells.items[i], letters))
      return false;
  return cells.count > 0 && !(spaced && long_word) &&
         (letters | (cells.items->shape & SHAPE_LETTER)) <= SHAPE_PICTURE;
}

// Splits off what comes up to a colon, and from a comma or a bracket on.
static crypt_run without_asides(crypt_run tokens, crypt_line *line) {
  for (size_t i = tokens.count; i > 0; i--) {
    if (tokens.items[i - 1].sign == SIGN_COLON && i < tokens.count) {
      line->prefix = crypt_slice(tokens, 0, i);
      tokens = crypt_slice(tokens, i, tokens.count);
      break;
    }
  }
  line->label = crypt_slice(tokens, 0, tokens.count - crypt_skip_label(tokens).count);
  tokens = crypt_slice(tokens, line->label.count, tokens.count);
  if (crypt_sign_at(tokens, 0) == SIGN_OPEN && crypt_sign_at(tokens, 2) == SIGN_CLOSE &&
      is_stack_sign(&tokens.items[1]))
    return tokens;
  for (size_t i = 1; i < tokens.count; i++) {
    crypt_sign sign = tokens.items[i].sign;
    if (sign == SIGN_COMMA || sign == SIGN_SEMICOLON ||
        (sign == SIGN_OPEN && tokens.items[i].gap) ||
        (tokens.items[i].gap > 2 && tokens.items[i].shape == (SHAPE_UPPER | SHAPE_LOWER) &&
         tokens.items[i - 1].shape == SHAPE_UPPER)) {
      line->suffix = crypt_slice(tokens, i, tokens.count);
      return crypt_slice(tokens, 0, i);
    }
  }
  return tokens;
}

static crypt_run without_sign_before(crypt_run cells, crypt_line *line) {
  size_t bracketed = crypt_sign_at(cells, 0) == SIGN_OPEN && crypt_sign_at(cells, 2) == SIGN_CLOSE;
  const crypt_token *first = &cells.items[bracketed];
  bool dotted = first->shape == SHAPE_DOT && cells.count > 1 && cells.items[1].shape == SHAPE_DOT;
  if ((is_stack_sign(first) && !is_star(first) && !dotted) || first->sign == SIGN_EQUAL) {
    line->before = *first;
    size_t closed = !bracketed && crypt_sign_at(cells, 1) == SIGN_CLOSE;
    cells = crypt_slice(cells, 1 + 2 * bracketed + closed, cells.count);
  } else if (stands_apart(cells, 0)) {
    line->before = as_times(*first);
    cells = crypt_slice(cells, 1, cells.count);
  }

  return cells;
}

// Dots and dashes after a row hold the places that it is shifted by, though one dash is a minus.
static crypt_run without_sign_after(crypt_run cells, crypt_line *line) {
  if (cells.count < 2)
    return cells;
  crypt_token last = cells.items[cells.count - 1];
  while (cells.count > 1 && (cells.items[cells.count - 1].sign == SIGN_STOP ||
                             cells.items[cells.count - 1].sign == SIGN_MINUS)) {
    cells.count--;
    line->padding++;
  }
  if (line->padding == 1 && last.sign == SIGN_MINUS)
    line->after = last;
  if (line->padding)
    return cells;
  if ((is_stack_sign(&last) && !last.shape) || last.sign == SIGN_EQUAL)
    line->after = last;
  else if (stands_apart(cells, cells.count - 1))
    line->after = as_times(last);
  cells.count -= line->after.sign != SIGN_OTHER;
  return cells;
}

crypt_line crypt_line_of(crypt_run tokens) {
  crypt_line line = {.kind = LINE_BLANK};
  if (tokens.count > 1 && tokens.items->sign == SIGN_BAR &&
      tokens.items[tokens.count - 1].sign == SIGN_BAR)
    tokens = crypt_slice(tokens, 1, tokens.count - 1); // a frame
  if (tokens.count == 0 || read_rule(tokens, &line))
    return line;
  if (tokens.count == 1 && is_stack_sign(tokens.items) && !is_star(tokens.items))
    return (crypt_line){.kind = LINE_SIGN, .before = tokens.items[0]};
  tokens = without_asides(tokens, &line);
  if (tokens.count)
    line.cells = without_sign_after(without_sign_before(tokens, &line), &line);
  line.kind = are_cells(line.cells) ? LINE_ROW : LINE_OTHER;
  return line;
}

crypt_token crypt_row_word(task *t, const crypt_line *row) {
  crypt_token token = crypt_join_words(t, row->cells);
  token.word->stacked = true;
  return token;
}

bool crypt_may_lead_with_times(const crypt_line *row) {
  return row->cells.count > 1 && (crypt_is_x(row->cells.items) || is_star(row->cells.items));
}

size_t crypt_shift_of(const crypt_token *row, const crypt_token *reference) {
  size_t length = reference->word->length;
  size_t width = reference->end - reference->column;
  size_t pitch = length == 1 || width % length == 0 ? width / length : (width - 1) / (length - 1);
  if (pitch == 0 || row->end > reference->end || (reference->end - row->end) % pitch)
    return CRYPT_NONE;
  return (reference->end - row->end) / pitch;
}

void crypt_imply(task *t, crypt_find *out, const crypt_figure *figure, const char *shape,
                 const crypt_token *words) {
  crypt_run operands[4];
  for (const char *at = shape; *at; at++)
    if (*at >= 'a' && *at <= 'd')
      operands[*at - 'a'] = crypt_run_of(t, words[*at - 'a']);
  vec_push(t, &out->formulas,
           (crypt_formula){crypt_fill(t, shape, operands, words->where), .figure = figure});
}

void crypt_keep_rest(task *t, crypt_find *out, const crypt_line *row) {
  if (row->prefix.count)
    vec_push(t, &out->rest, row->prefix);
  if (row->label.count)
    vec_push(t, &out->rest, row->label);
  if (row->suffix.count)
    vec_push(t, &out->rest, row->suffix);
}

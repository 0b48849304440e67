// Grids, in which each row and each column is an equation:
//
//   AB * C = DEB
//    +   +     -
//   AC * B = FBB
//    =   =     =
//   GE - FE = CE

#include "frontends/cryptarithm/read/row.h"

// The signs of a line that has nothing else. An x there is times and a colon divides.
static crypt_run signs_of(task *t, crypt_run line) {
  crypt_tokens signs = {0};
  for (size_t i = 0; i < line.count; i++) {
    crypt_token token = line.items[i];
    if (crypt_is_x(&token))
      token.sign = SIGN_TIMES;
    else if (token.sign == SIGN_COLON)
      token.sign = SIGN_DIVIDE;
    else if (token.sign == SIGN_RULE)
      token.sign = SIGN_EQUAL;
    if (!crypt_is_binary(token.sign))
      return (crypt_run){0};
    vec_push(t, &signs, token);
  }
  return (crypt_run){signs.items, signs.count};
}

// The line as `width` words with signs between, or else nothing.
static crypt_run row_of(task *t, crypt_run line, size_t width) {
  line = crypt_settle_signs(t, line, false);
  for (size_t i = 0; i < line.count; i++)
    if (i % 2 ? !crypt_is_binary(line.items[i].sign) : line.items[i].sign != SIGN_WORD)
      return (crypt_run){0};
  bool equation = line.count == 2 * width - 1 && line.items[line.count - 2].sign == SIGN_EQUAL;
  return equation ? line : (crypt_run){0};
}

static void add_formula(task *t, crypt_find *out, crypt_run tokens) {
  bool sums = false;
  for (size_t i = 0; i < tokens.count; i++) {
    const crypt_token *token = &tokens.items[i];
    if (token->shape & SHAPE_WILDCARD)
      fail_at(t, token->where, "a grid cannot have wildcards");
    if (sums && token->sign > SIGN_MINUS && crypt_is_operator(token->sign))
      fail_at(t, token->where,
              "this grid may be worked in order or with its products first; write it as equations");
    sums |= token->sign == SIGN_PLUS || token->sign == SIGN_MINUS;
  }
  vec_push(t, &out->formulas, (crypt_formula){.tokens = tokens});
}

bool crypt_find_grid(task *t, const crypt_lines *lines, size_t floor, size_t at, crypt_find *out) {
  size_t width = lines->items[at].count;
  if (at == floor || width < 3 || !signs_of(t, lines->items[at]).count)
    return false;
  crypt_lines grid = {0}; // rows, and the signs between them
  bool whole = false;
  for (size_t i = at - 1; i < lines->count && !whole; i++) {
    task_poll(t);
    crypt_run line =
        grid.count % 2 ? signs_of(t, lines->items[i]) : row_of(t, lines->items[i], width);
    if (grid.count % 2 && line.count == 1 && line.items->sign == SIGN_EQUAL) {
      crypt_token rule = line.items[0];
      line = (crypt_run){NEW_ARRAY(t, crypt_token, width), width};
      for (size_t column = 0; column < width; column++)
        line.items[column] = rule;
    }
    if (line.count != (grid.count % 2 ? width : 2 * width - 1))
      return false;
    whole = grid.count > 2 && grid.count % 2 == 0 && vec_last(&grid).items->sign == SIGN_EQUAL;
    vec_push(t, &grid, line);
  }
  if (!whole)
    return false;

  *out = (crypt_find){.first = at - 1, .end = at - 1 + grid.count};
  for (size_t i = 0; i < grid.count; i += 2)
    add_formula(t, out, grid.items[i]);
  for (size_t column = 0; column < width; column++) {
    crypt_token *down = NEW_ARRAY(t, crypt_token, grid.count);
    for (size_t i = 0; i < grid.count; i++)
      down[i] = grid.items[i].items[i % 2 ? column : 2 * column];
    add_formula(t, out, (crypt_run){down, grid.count});
  }
  return true;
}

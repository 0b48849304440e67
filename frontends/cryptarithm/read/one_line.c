// Long multiplication and division as the American Cryptogram Association prints them:
//
//   HOW * WE = HAIL; + PAL = LHAL      DADDY / AKA = KM; - DYNA = ARMY; - ARKA = RA

#include "frontends/cryptarithm/read/row.h"

// The words of the steps from `at` on, each of which has the sign, and perhaps a result.
static size_t gather_steps(task *t, crypt_run line, size_t at, crypt_sign sign, crypt_lines *rows,
                           size_t *results) {
  for (;; at += 2) {
    bool parted =
        crypt_sign_at(line, at) == SIGN_SEMICOLON || crypt_sign_at(line, at) == SIGN_COMMA;
    if (crypt_sign_at(line, at + parted) != sign ||
        crypt_sign_at(line, at + parted + 1) != SIGN_WORD)
      return at;
    at += parted;
    vec_push(t, rows, crypt_slice(line, at + 1, at + 2));
    at +=
        crypt_sign_at(line, at + 2) == SIGN_SEMICOLON && crypt_sign_at(line, at + 3) == SIGN_EQUAL;
    if (crypt_sign_at(line, at + 2) != SIGN_EQUAL || crypt_sign_at(line, at + 3) != SIGN_WORD)
      continue;
    at += 2;
    vec_push(t, rows, crypt_slice(line, at + 1, at + 2));
    ++*results;
    if (sign == SIGN_PLUS)
      return at + 2;
  }
}

// Where "A * B = C; + D" or "A / B = C; - D" starts; else the end of the line.
static size_t head_of(crypt_run line) {
  for (size_t i = 0; i + 7 < line.count; i++) {
    const crypt_token *at = &line.items[i];
    bool times = at[1].sign == SIGN_TIMES || crypt_is_x(at + 1);
    if ((at[5].sign == SIGN_SEMICOLON || at[5].sign == SIGN_COMMA) && at->sign == SIGN_WORD &&
        at[2].sign == SIGN_WORD && at[3].sign == SIGN_EQUAL && at[4].sign == SIGN_WORD &&
        (times ? at[6].sign == SIGN_PLUS : at[1].sign == SIGN_DIVIDE && at[6].sign == SIGN_MINUS) &&
        !crypt_is_binary(crypt_sign_at(line, i - 1)) &&
        (times || !crypt_is_operator(crypt_sign_at(line, i + 8))))
      return i;
  }
  return line.count;
}

static void read_product(task *t, crypt_run head, const crypt_lines *steps, crypt_find *out) {
  size_t count = steps->count + 2;
  crypt_line *rows = NEW_ARRAY(t, crypt_line, count);
  for (size_t i = 0; i < count; i++)
    rows[i].cells = i < 3 ? crypt_slice(head, 2 * i, 2 * i + 1) : steps->items[i - 2];
  crypt_read_product(t, rows, count, out);
}

// With no semicolons it is also a chain of equations, which is the usual reading.
static crypt_run with_semicolon(task *t, crypt_run line, crypt_find *out) {
  enum { HEAD = 5, SHORTEST = 9 };
  if (line.count < SHORTEST || line.items[3].sign != SIGN_EQUAL ||
      line.items[HEAD + 2].sign != SIGN_EQUAL)
    return line;
  crypt_tokens parted = {0};
  crypt_append(t, &parted, crypt_slice(line, 0, HEAD));
  vec_push(t, &parted, crypt_sign_token(SIGN_SEMICOLON, line.items[HEAD].where));
  crypt_append(t, &parted, crypt_slice(line, HEAD, line.count));
  out->doubts |= head_of(crypt_all(&parted)) == 0 ? DOUBT_STEPS : 0;
  return out->doubts & out->rivals & DOUBT_STEPS ? crypt_all(&parted) : line;
}

bool crypt_find_one_line(task *t, crypt_run line, crypt_find *out) {
  line = with_semicolon(t, line, out);
  size_t first = head_of(line), results = 0;
  if (first == line.count)
    return false;
  crypt_run head = crypt_slice(line, first, first + 5);
  crypt_sign sign = line.items[first + 6].sign;
  crypt_lines rows = {0};
  vec_push(t, &rows, head);
  size_t end = gather_steps(t, line, first + 5, sign, &rows, &results);
  crypt_find division = {0};
  bool whole = !crypt_is_binary(crypt_sign_at(line, end)) &&
               !crypt_is_operator(crypt_sign_at(line, end + 1)) && results &&
               (sign == SIGN_PLUS ||
                (rows.count == 2 * results + 1 && crypt_find_division(t, &rows, 0, 0, &division)));
  if (!whole)
    fail_at(t, line.items[first + 6].where,
            "this may be a step of long %s, but the steps do not fit; write them as a stack",
            sign == SIGN_PLUS ? "multiplication" : "division");
  if (sign == SIGN_PLUS)
    read_product(t, head, &rows, out);
  else
    out->formulas = division.formulas;
  if (first > 0)
    vec_push(t, &out->rest, crypt_slice(line, 0, first));
  if (end < line.count)
    vec_push(t, &out->rest, crypt_slice(line, end, line.count));
  return true;
}

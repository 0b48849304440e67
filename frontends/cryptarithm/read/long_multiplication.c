// Long multiplication. Each partial product is the multiplicand times one place of the multiplier.
// Which place that is comes from the layout where it survived copying, and else from the order of
// the rows. A row may also be written out with the zeros that shift it.

#include "frontends/cryptarithm/read/row.h"

#include "base/text.h"

#include <string.h>

typedef struct product {
  task *task;
  crypt_token multiplicand, multiplier, result;
  crypt_token *partials;
  size_t count;
  size_t *places; // for each partial product, its place in the multiplier, from 0 at the right
  size_t *shifts; // and how far it stands to the left; CRYPT_NONE where the layout does not say
  bool added;     // a partial product has a plus sign
} product;

static const crypt_place *multiplier_place(const product *p, size_t place) {
  return &p->multiplier.word->places[p->multiplier.word->length - 1 - place];
}

// Whether the rows stand at different places of the multiplier, in order from either end.
static bool shifts_are_places(const product *p) {
  bool rising = p->shifts[0] < p->shifts[1];
  for (size_t i = 0; i < p->count; i++)
    if (p->shifts[i] >= p->multiplier.word->length ||
        (i > 0 &&
         (p->shifts[i] == p->shifts[i - 1] || rising != (p->shifts[i - 1] < p->shifts[i]))))
      return false;
  return true;
}

static size_t trailing_zeros(const crypt_word *word) {
  size_t count = 0;
  while (count < word->length && word->places[word->length - 1 - count].digit == 0)
    count++;
  return count;
}

// Rows that are written out in full may run from the left of the multiplier: then the first has
// the zeros, or is too long to be the product by one digit.
static bool runs_from_the_left(const product *p) {
  const crypt_word *first = p->partials[0].word;
  const crypt_word *last = p->partials[p->count - 1].word;
  return first->length > p->multiplicand.word->length + 1 ||
         (trailing_zeros(first) >= p->count - 1 && trailing_zeros(last) == 0 &&
          p->shifts[p->count - 1] == 0 && first->length >= last->length);
}

static void find_places(product *p) {
  size_t length = p->multiplier.word->length;
  if (shifts_are_places(p)) {
    memcpy(p->places, p->shifts, p->count * sizeof *p->places);
    return;
  }
  size_t found = 0;
  bool reversed = runs_from_the_left(p);
  for (size_t place = 0; place < length; place++) {
    if (p->count < length && multiplier_place(p, place)->digit == 0)
      continue;
    if (found < p->count)
      p->places[reversed ? p->count - 1 - found : found] = place;
    found++;
  }
  if (found != p->count)
    fail_at(p->task, p->multiplier.where,
            "%s has %zu places but there are %zu partial products; line each up under its place",
            p->multiplier.word->text, length, p->count);
}

// Whether the partial products include the zeros that shift them. One digit times the multiplicand
// has its length or one more, which mostly settles it. Where a letter may be the zero, the layout
// says which reading to try first.
static bool is_written_in_full(const product *p, crypt_find *out) {
  size_t length = p->multiplicand.word->length;
  bool flush = true, zeros = true, too_long = false;
  bool lettered = true; // the places that would be zeros
  for (size_t i = 0; i < p->count; i++) {
    const crypt_word *row = p->partials[i].word;
    bool is_zero = trailing_zeros(row) == row->length;
    if (row->length < length + p->places[i] && !is_zero)
      return false;
    flush &= p->shifts[i] == 0;
    zeros &= trailing_zeros(row) >= p->places[i];
    too_long |= row->length > length + 1 ||
                (!is_zero && row->length + p->places[i] > p->result.word->length);
    lettered &= !p->places[i] || (*row->places[row->length - 1].text != '?' &&
                                  row->places[row->length - 1].digit < 0);
  }
  if (shifts_are_places(p))
    return false;
  if (too_long || (zeros && (flush || !(p->result.shape & SHAPE_WILDCARD))))
    return true;
  if (lettered) {
    out->doubts |= DOUBT_SHIFT;
    return flush != (bool)(out->rivals & DOUBT_SHIFT);
  }
  if (!flush && !zeros)
    return false;
  fail_at(p->task, p->partials[1].where,
          "%s may be a partial product that should stand further left, or one that ends in the "
          "zero that shifts it; move it left, or write its last place as 0",
          p->partials[1].word->text);
}

static void imply_partial(const product *p, size_t i, bool full, crypt_find *out,
                          const crypt_figure *figure) {
  const crypt_word *multiplier = p->multiplier.word;
  const crypt_word *row = p->partials[i].word;
  size_t place = p->places[i];
  crypt_token digit = crypt_part_token(p->task, multiplier, multiplier->length - 1 - place, 1);
  size_t zeros = full && row->length > place ? place : 0;
  crypt_token head = crypt_part_token(p->task, row, 0, row->length - zeros);
  crypt_imply(p->task, out, figure, "a*b=c", (crypt_token[]){p->multiplicand, digit, head});
  if (zeros > trailing_zeros(row))
    crypt_imply(p->task, out, figure, "a=0",
                (crypt_token[]){crypt_part_token(p->task, row, row->length - zeros, zeros)});
}

// A place of the multiplier that has no row is 0.
static void imply_zeros(const product *p, crypt_find *out, const crypt_figure *figure) {
  size_t length = p->multiplier.word->length;
  bool *has_row = NEW_ARRAY(p->task, bool, length);
  for (size_t i = 0; i < p->count; i++)
    has_row[p->places[i]] = true;
  for (size_t place = 0; place < length; place++)
    if (!has_row[place] && multiplier_place(p, place)->digit != 0)
      crypt_imply(
          p->task, out, figure, "a=0",
          (crypt_token[]){crypt_part_token(p->task, p->multiplier.word, length - 1 - place, 1)});
}

// A small x or two after a row of capitals holds its places, as dots do.
static crypt_token partial_word(task *t, crypt_line row) {
  while (row.cells.count > 1 && crypt_is_one_of(&row.cells.items[row.cells.count - 1], "X") &&
         crypt_case_differs(&row.cells.items[row.cells.count - 1], row.cells.items))
    row.cells.count--;
  return crypt_row_word(t, &row);
}

static product lay_out(task *t, const crypt_line *rows, size_t count) {
  product p = {.task = t,
               .multiplicand = crypt_row_word(t, &rows[0]),
               .multiplier = crypt_row_word(t, &rows[1]),
               .result = crypt_row_word(t, &rows[count - 1]),
               .count = count - 3};
  p.partials = NEW_ARRAY(t, crypt_token, p.count);
  p.places = NEW_ARRAY(t, size_t, p.count);
  p.shifts = NEW_ARRAY(t, size_t, p.count);
  // The spacing of places shows only in a row that has several.
  bool lined_up = p.multiplicand.end == p.result.end && p.result.word->length > 1;
  for (size_t i = 0; i < p.count; i++) {
    p.partials[i] = partial_word(t, rows[2 + i]);
    p.shifts[i] = lined_up ? crypt_shift_of(&p.partials[i], &p.result) : CRYPT_NONE;
    p.added |= rows[2 + i].before.sign == SIGN_PLUS;
  }
  return p;
}

void crypt_read_product(task *t, const crypt_line *rows, size_t count, crypt_find *out) {
  product p = lay_out(t, rows, count);
  find_places(&p);
  bool full = is_written_in_full(&p, out);
  if (!full && p.added && p.count == 2 && p.shifts[0] == 0 && p.shifts[1] == 0)
    fail_at(t, p.partials[1].where,
            "%s may be a partial product or a number added to the product; move a partial product "
            "left, or write the two steps as equations",
            p.partials[1].word->text);

  crypt_figure *figure = NEW(t, crypt_figure);
  vec_push(t, &figure->rows, (crypt_row){.word = p.multiplicand.word});
  vec_push(t, &figure->rows, (crypt_row){.word = p.multiplier.word, .sign = 'x'});
  for (size_t i = 0; i < p.count; i++) {
    task_poll(t);
    vec_push(t, &figure->rows,
             (crypt_row){.word = p.partials[i].word, .shift = full ? 0 : p.places[i], .ruled = !i});
    imply_partial(&p, i, full, out, figure);
  }
  vec_push(t, &figure->rows, (crypt_row){.word = p.result.word, .ruled = true});
  imply_zeros(&p, out, figure);
  crypt_imply(t, out, figure, "a*b=c", (crypt_token[]){p.multiplicand, p.multiplier, p.result});
}

// Sums as they are worked on paper. An equation whose sides add up words and products of two words
// is taken apart into addends, as in a long multiplication, and those into columns with carries.

#include "frontends/cryptarithm/puzzle.h"

#include "base/text.h"
#include "frontends/lang/syntax/expr.h"

#include <inttypes.h>

enum { DIGIT_PRODUCTS_MAX = 10000 }; // past this a product is left whole

typedef struct splitter {
  cryptarithm *puzzle;
  task *task;
  VEC(crypt_addend) addends;
  size_t *slots; // for each unknown and side, and for constants: 1 + its term in the column in hand
  size_t carries;
} splitter;

// A constant and up to two words, multiplied.
typedef struct product {
  number constant;
  const crypt_word *words[2];
  size_t count;
} product;

typedef VEC(crypt_term) term_list;

// Addends

static bool gather_factors(const splitter *s, const expr *e, product *p) {
  if (e->kind == EXPR_NUMBER) {
    p->constant = number_multiply(s->task, p->constant, e->number);
    return true;
  }
  if (e->kind == EXPR_NAME && p->count < COUNT_OF(p->words)) {
    p->words[p->count++] = s->puzzle->words.items[e->number.small];
    return true;
  }
  if (e->kind == EXPR_POWER) {
    const expr *base = e->operands[0], *exponent = e->operands[1];
    return base->kind == EXPR_NAME && exponent->kind == EXPR_NUMBER &&
           number_compare(exponent->number, number_of(2)) == 0 && gather_factors(s, base, p) &&
           gather_factors(s, base, p);
  }
  for (size_t i = 0; e->kind == EXPR_PRODUCT && i < e->count; i++)
    if ((i > 0 && e->operators[i - 1] != OP_MULTIPLY) || !gather_factors(s, e->operands[i], p))
      return false;
  return e->kind == EXPR_PRODUCT;
}

static bool add_product(splitter *s, const expr *e, bool right) {
  product p = {.constant = number_of(1)};
  if (!gather_factors(s, e, &p))
    return false;
  bool is_digit = number_compare(p.constant, number_of(s->puzzle->rules.base)) < 0;
  if (p.count == 0 || (p.count == 1 && !is_digit)) {
    p.words[p.count++] = crypt_constant_word(s->task, p.constant, s->puzzle->rules.base, e->where);
    p.constant = number_of(1);
  } else if (!is_digit) {
    return false;
  } else if (p.count == 2 && p.words[0]->length < p.words[1]->length) {
    p = (product){p.constant, {p.words[1], p.words[0]}, 2};
  }

  const crypt_word *multiplier = p.words[1];
  size_t places = multiplier ? multiplier->length : 1;
  if (places > 1 && places * p.words[0]->length > DIGIT_PRODUCTS_MAX)
    return false;
  for (size_t shift = 0; shift < places; shift++) {
    crypt_addend addend = {p.words[0], p.constant.small, CRYPT_NONE, shift, right};
    if (multiplier) {
      const crypt_place *place = &multiplier->places[places - 1 - shift];
      addend.factor = place->unknown;
      addend.times *= place->unknown == CRYPT_NONE ? place->digit : 1;
    }
    if (addend.times > 0)
      vec_push(s->task, &s->addends, addend);
  }
  return true;
}

static bool add_side(splitter *s, const expr *e, bool right) {
  task_poll(s->task);
  if (e->kind == EXPR_NEGATE)
    return add_side(s, e->operands[0], !right);
  if (e->kind != EXPR_SUM)
    return add_product(s, e, right);
  for (size_t i = 0; i < e->count; i++)
    if (!add_side(s, e->operands[i], right != (i > 0 && e->operators[i - 1] == OP_SUBTRACT)))
      return false;
  return true;
}

// With the side that adds more on the left, MONEY = SEND + MORE has no negative carries.
static void face_right(splitter *s) {
  int64_t excess = 0;
  for (size_t i = 0; i < s->addends.count; i++) {
    const crypt_addend *a = &s->addends.items[i];
    int64_t weight = a->times * (a->factor == CRYPT_NONE ? 1 : s->puzzle->rules.base);
    excess += a->right ? weight : -weight;
  }
  for (size_t i = 0; excess > 0 && i < s->addends.count; i++)
    s->addends.items[i].right = !s->addends.items[i].right;
}

static void find_addends(splitter *s, crypt_equation *equation) {
  const expr *tree = equation->tree;
  s->addends.count = 0;
  if (tree->operators[0] != OP_EQUAL || !add_side(s, tree->operands[0], false) ||
      !add_side(s, tree->operands[1], true) || s->addends.count == 0)
    return;
  face_right(s);
  equation->addends = task_copy(s->task, s->addends.items, s->addends.count, sizeof(crypt_addend));
  equation->addend_count = s->addends.count;
}

// Columns

static size_t width_of(const crypt_equation *equation) {
  size_t width = 0;
  for (size_t i = 0; i < equation->addend_count; i++) {
    const crypt_addend *a = &equation->addends[i];
    if (a->shift + a->word->length > width)
      width = a->shift + a->word->length;
  }
  return width;
}

static void deal_places(task *t, const crypt_addend *a, term_list *columns) {
  task_poll(t);
  for (size_t i = 0; i < a->word->length; i++) {
    const crypt_place *place = &a->word->places[a->word->length - 1 - i];
    crypt_term term = {a->times, place->unknown, a->factor, a->right};
    if (place->unknown == CRYPT_NONE)
      term = (crypt_term){a->times * place->digit, a->factor, CRYPT_NONE, a->right};
    if (term.coefficient > 0)
      vec_push(t, &columns[a->shift + i], term);
  }
}

static size_t *slot_of(const splitter *s, const crypt_term *term) {
  return &s->slots[2 * (term->unknown == CRYPT_NONE ? 0 : term->unknown + 1) + term->right];
}

// E + E becomes 2*E, so that a column of any height has only a few terms.
static void merge_terms(const splitter *s, term_list *terms) {
  size_t kept = 0;
  for (size_t i = 0; i < terms->count; i++) {
    crypt_term term = terms->items[i];
    size_t *slot = slot_of(s, &term);
    if (term.factor == CRYPT_NONE && *slot) {
      terms->items[*slot - 1].coefficient += term.coefficient;
      continue;
    }
    terms->items[kept++] = term;
    if (term.factor == CRYPT_NONE)
      *slot = kept;
  }
  terms->count = kept;
  for (size_t i = 0; i < kept; i++)
    *slot_of(s, &terms->items[i]) = 0;
}

// The carry out is what the left has over the right, divided exactly by the base.
static void bound_carry(const splitter *s, crypt_column *column, int64_t least, int64_t greatest) {
  int64_t base = s->puzzle->rules.base;
  for (const crypt_term *term = column->terms; term < column->terms + column->term_count; term++) {
    bool fixed = term->unknown == CRYPT_NONE;
    int64_t low = fixed ? term->coefficient : 0;
    int64_t high =
        term->coefficient * (fixed ? 1 : base - 1) * (term->factor == CRYPT_NONE ? 1 : base - 1);
    least += term->right ? -high : low;
    greatest += term->right ? -low : high;
  }
  column->least = least / base + (least % base > 0);
  column->greatest = greatest / base - (greatest % base < 0);
  if (column->greatest < column->least) // the column cannot hold, but a variable needs a value
    column->greatest = column->least;
}

static void write_term(const cryptarithm *puzzle, const crypt_term *term, buffer *out) {
  if (term->unknown == CRYPT_NONE || term->coefficient > 1)
    buffer_printf(out, "%" PRId64 "%s", term->coefficient, term->unknown == CRYPT_NONE ? "" : "*");
  if (term->unknown != CRYPT_NONE)
    buffer_add(out, puzzle->unknowns.items[term->unknown].name);
  if (term->factor != CRYPT_NONE)
    buffer_printf(out, "*%s", puzzle->unknowns.items[term->factor].name);
}

static void write_side(const cryptarithm *puzzle, const crypt_column *column, bool right,
                       buffer *out) {
  size_t start = out->length;
  for (size_t i = 0; i < column->term_count; i++) {
    if (column->terms[i].right != right)
      continue;
    buffer_add(out, out->length > start ? " + " : "");
    write_term(puzzle, &column->terms[i], out);
  }
  const char *plus = out->length > start ? " + " : "";
  if (right && column->carry_out)
    buffer_printf(out, "%s%d*%s", plus, puzzle->rules.base, column->carry_out);
  else if (!right && column->carry_in)
    buffer_printf(out, "%s%s", plus, column->carry_in);
  else if (out->length == start)
    buffer_add(out, "0");
}

static const char *sentence_of(const splitter *s, const crypt_column *column) {
  buffer out = {.task = s->task};
  write_side(s->puzzle, column, false, &out);
  buffer_add(&out, " = ");
  write_side(s->puzzle, column, true, &out);
  return buffer_text(&out);
}

static void add_columns(splitter *s, size_t index, size_t width, bool only) {
  task *t = s->task;
  crypt_equation *equation = &s->puzzle->equations.items[index];
  equation->first_column = s->puzzle->columns.count;
  equation->column_count = width;
  term_list *terms = NEW_ARRAY(t, term_list, width);
  for (size_t i = 0; i < equation->addend_count; i++)
    deal_places(t, &equation->addends[i], terms);

  crypt_column last = {0};
  for (size_t i = 0; i < width; i++) {
    task_poll(t);
    vec_reserve(t, &terms[i], 1);
    merge_terms(s, &terms[i]);
    crypt_column column = {.equation = index,
                           .place = i + 1,
                           .terms = terms[i].items,
                           .term_count = terms[i].count,
                           .carry_in = last.carry_out};
    if (i + 1 < width) {
      column.carry_out = text_format(t, "c%zu", ++s->carries);
      bound_carry(s, &column, last.least, last.greatest);
    }
    column.name = only ? text_format(t, "column %zu", i + 1)
                       : text_format(t, "column %zu of %s", i + 1, equation->name);
    column.sentence = sentence_of(s, &column);
    vec_push(t, &s->puzzle->columns, last = column);
  }
}

void crypt_find_columns(cryptarithm *puzzle) {
  if (puzzle->rules.whole_numbers)
    return;
  splitter s = {.puzzle = puzzle, .task = puzzle->task};
  s.slots = NEW_ARRAY(s.task, size_t, 2 * (puzzle->unknowns.count + 1));
  size_t sums = 0;
  uint64_t terms = 0;
  for (size_t i = 0; i < puzzle->equations.count; i++) {
    crypt_equation *equation = &puzzle->equations.items[i];
    find_addends(&s, equation);
    sums += width_of(equation) > 1;
    for (size_t k = 0; k < equation->addend_count; k++)
      terms += equation->addends[k].word->length;
    task_limit(s.task, LIMIT_EXPANSION, terms, equation->where);
  }
  for (size_t i = 0; i < puzzle->equations.count; i++) {
    size_t width = width_of(&puzzle->equations.items[i]);
    if (width > 1)
      add_columns(&s, i, width, sums == 1);
  }
}

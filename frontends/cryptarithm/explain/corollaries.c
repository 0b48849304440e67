// A person works at a product from both ends: from the left by size, and from
// the right by its last digits. Sums, products and powers of the words' endings end as those of the
// whole words do, which gives a corollary for the last digit, the last two, and so on.

#include "frontends/cryptarithm/explain/wording.h"

#include "base/text.h"
#include "frontends/lang/syntax/expr.h"
#include "ir/node.h"

#include <string.h>

enum { LONGEST_ENDING = 4, GREATEST_EXPONENT = 4, DECIMAL = 10 };

static const char *const ending_names[LONGEST_ENDING] = {
    "the last digit", "the last two digits", "the last three digits", "the last four digits"};

static bool is_long_product(const crypt_equation *equation) {
  for (size_t i = 0; i < equation->addend_count; i++)
    if (equation->addends[i].factor != CRYPT_NONE && equation->addends[i].shift > 0)
      return true;
  return false;
}

static bool keeps_endings(const expr *e) {
  if (e->kind == EXPR_POWER)
    return keeps_endings(e->operands[0]) && e->operands[1]->kind == EXPR_NUMBER &&
           number_is_small(e->operands[1]->number) && e->operands[1]->number.small >= 1 &&
           e->operands[1]->number.small <= GREATEST_EXPONENT;
  if (e->kind != EXPR_SUM && e->kind != EXPR_PRODUCT)
    return e->kind == EXPR_NAME || (e->kind == EXPR_NUMBER && number_is_integer(e->number));
  for (size_t i = 0; i < e->count; i++)
    if (!keeps_endings(e->operands[i]) || (i > 0 && e->operators[i - 1] > OP_MULTIPLY))
      return false;
  return true;
}

static bool is_quotient(const expr *e) {
  return e->kind == EXPR_PRODUCT && e->count == 2 && e->operators[0] == OP_DIVIDE;
}

// The sides of an equality, with a division on either side multiplied out. Returns false if their
// endings say nothing.
static bool sides_of(task *t, const expr *tree, const expr *sides[2]) {
  if (tree->kind != EXPR_COMPARISON || tree->operators[0] != OP_EQUAL)
    return false;
  for (int i = 0; i < 2; i++) {
    const expr *own = tree->operands[i], *other = tree->operands[!i];
    sides[i] = is_quotient(own) ? own->operands[0] : own;
    if (is_quotient(other))
      sides[i] = expr_operation(t, sides[i], OP_MULTIPLY, other->operands[1]);
  }
  return keeps_endings(sides[0]) && keeps_endings(sides[1]);
}

static bool is_never_zero(const cryptarithm *puzzle, const expr *e) {
  if (e->kind != EXPR_NAME)
    return e->kind == EXPR_NUMBER && number_compare(e->number, number_of(0)) != 0;
  const crypt_word *word = puzzle->words.items[e->number.small];
  return word->length > 1 && !word->part && word->places->digit != 0 &&
         !puzzle->rules.leading_zeros;
}

// AB / C = D says just what AB = D * C does, so long as 0 / 0 cannot come up.
static const expr *multiplied_out(task *t, const cryptarithm *puzzle, const expr *tree) {
  const expr *quotient = tree->operands[is_quotient(tree->operands[1])], *sides[2];
  if (is_quotient(tree->operands[0]) == is_quotient(tree->operands[1]) ||
      !sides_of(t, tree, sides) ||
      !(is_never_zero(puzzle, quotient->operands[0]) ||
        is_never_zero(puzzle, quotient->operands[1])))
    return tree;
  return expr_operation(t, sides[0], OP_EQUAL, sides[1]);
}

// A division is worked as the product that checks it. The columns of a long multiplication suit a
// solver, but their carries are too many for a reader.
void *crypt_recast(task *t, void *puzzle) {
  cryptarithm *copy = task_copy(t, puzzle, 1, sizeof *copy);
  size_t count = copy->equations.count;
  crypt_equation *equations = task_copy(t, copy->equations.items, count, sizeof *equations);
  copy->task = t;
  copy->equations.items = equations;
  memset(&copy->columns, 0, sizeof copy->columns);
  for (crypt_equation *e = equations; e < equations + count; e++)
    e->tree = multiplied_out(t, copy, e->tree);
  crypt_find_columns(copy);

  copy->columns.count = 0;
  for (crypt_equation *e = equations; e < equations + count; e++) {
    size_t first = e->first_column;
    e->first_column = copy->columns.count;
    e->column_count = is_long_product(e) ? 0 : e->column_count;
    for (size_t i = 0; i < e->column_count; i++)
      copy->columns.items[copy->columns.count++] = copy->columns.items[first + i];
  }
  return copy;
}

static crypt_word ending_of(const cryptarithm *puzzle, const expr *name, size_t places) {
  crypt_word word = *puzzle->words.items[name->number.small];
  if (places > 0 && places < word.length) {
    word.places += word.length - places;
    word.length = places;
  }
  return word;
}

// The unknowns are the IR's first variables.
static ir_int lower_word(const subject *s, crypt_word word) {
  ir *g = s->graph;
  ir_int base = ir_small(g, ((const cryptarithm *)s->puzzle)->rules.base), total = ir_small(g, 0);
  for (const crypt_place *p = word.places; p < word.places + word.length; p++)
    total =
        ir_add(g, ir_multiply(g, total, base),
               p->unknown == CRYPT_NONE ? ir_small(g, p->digit) : ir_variable_value(g, p->unknown));
  return total;
}

static ir_int lower_ending(const subject *s, const expr *e, size_t places) {
  ir *g = s->graph;
  if (e->kind == EXPR_NUMBER)
    return ir_constant(g, e->number);
  if (e->kind == EXPR_NAME)
    return lower_word(s, ending_of(s->puzzle, e, places));
  ir_int total = lower_ending(s, e->operands[0], places);
  for (size_t i = 1; i < e->count; i++) {
    ir_int next = lower_ending(s, e->operands[i], places);
    total = e->kind == EXPR_POWER                ? ir_power(g, total, next)
            : e->operators[i - 1] == OP_MULTIPLY ? ir_multiply(g, total, next)
            : e->operators[i - 1] == OP_ADD      ? ir_add(g, total, next)
                                                 : ir_subtract(g, total, next);
  }
  return total;
}

static size_t longest_word(const cryptarithm *puzzle, const expr *e) {
  size_t longest = e->kind == EXPR_NAME ? ending_of(puzzle, e, 0).length : 0;
  for (size_t i = 0; i < e->count; i++) {
    size_t length = longest_word(puzzle, e->operands[i]);
    longest = length > longest ? length : longest;
  }
  return longest;
}

const corollary *crypt_last_digits(const subject *s, size_t *count) {
  task *t = s->task;
  ir *g = s->graph;
  const cryptarithm *puzzle = s->puzzle;
  VEC(corollary) found = {0};
  for (size_t c = 0; c < ir_constraint_count(g); c++) {
    size_t index = ir_constraint_at(g, c)->index;
    const expr *sides[2];
    if (ir_constraint_at(g, c)->role != CRYPT_EQUATION ||
        !sides_of(t, puzzle->equations.items[index].tree, sides))
      continue;
    size_t longest = longest_word(puzzle, puzzle->equations.items[index].tree);
    int64_t modulus = 1;
    for (size_t places = 1; places < longest && places <= LONGEST_ENDING; places++) {
      modulus *= puzzle->rules.base;
      ir_int gap =
          ir_subtract(g, lower_ending(s, sides[0], places), lower_ending(s, sides[1], places));
      ir_bool agree = ir_equal(g, ir_remainder(g, gap, ir_small(g, modulus)), ir_small(g, 0));
      const char *name = ending_names[places - 1];
      if (puzzle->equations.count > 1)
        name = text_format(t, "%s of %s", name, puzzle->equations.items[index].name);
      if (agree != IR_TRUE)
        vec_push(t, &found, (corollary){c, agree, name, (int)places});
    }
  }
  *count = found.count;
  return found.items;
}

// The tree with each word cut to its ending, unless `places` is 0, and the known digits written in.
static const expr *written_in(const subject *s, const expr *e, size_t places,
                              const int64_t *digits) {
  task *t = s->task;
  if (e->kind == EXPR_NAME) {
    crypt_word word = ending_of(s->puzzle, e, places);
    return expr_name(t, crypt_word_digits(t, &word, digits), e->where);
  }
  const expr **operands = NEW_ARRAY(t, const expr *, e->count);
  for (size_t i = 0; i < e->count; i++)
    operands[i] = written_in(s, e->operands[i], places, digits);
  expr copy = *e;
  copy.operands = operands;
  return expr_new(t, copy);
}

const char *crypt_read_equation(const subject *s, const application *use) {
  task *t = s->task;
  const cryptarithm *puzzle = s->puzzle;
  if (use->constraint->role != CRYPT_EQUATION)
    return NULL;

  // Past base 10 a digit would be taken for a letter.
  int64_t *digits = NEW_ARRAY(t, int64_t, puzzle->unknowns.count);
  for (size_t i = 0; i < puzzle->unknowns.count; i++)
    digits[i] = -1;
  for (size_t i = 0; i < use->known.count; i++)
    if (use->known.items[i].count == 1 && crypt_greatest(&puzzle->rules) < DECIMAL)
      digits[use->known.items[i].variable] = use->known.items[i].values[0];

  const expr *tree = puzzle->equations.items[use->constraint->index].tree;
  const expr *sides[2] = {tree->operands[0], tree->operands[1]};
  size_t places = use->corollary && sides_of(t, tree, sides) ? (size_t)use->corollary->detail : 0;
  const char *left = expr_text(t, written_in(s, sides[0], places, digits));
  const char *right = expr_text(t, written_in(s, sides[1], places, digits));
  if (places > 0)
    return text_format(t, "%s and %s to end in the same %s", left, right,
                       places == 1 ? "digit" : text_format(t, "%zu digits", places));
  expr_operator relation = tree->operators[0];
  return text_format(t, "%s %s %s", left, relation == OP_EQUAL ? "=" : expr_operator_text(relation),
                     right);
}

// A cryptarithm as named constraints: the rules about digits, then each sum column by column with
// its carries, and any other equation whole.

#include "frontends/cryptarithm/fraction.h"

#include "base/text.h"
#include "frontends/lang/syntax/expr.h"

// A whole equation has a coefficient for each unknown, as long as its words.
enum { RESTATED_PLACES_MAX = 4000000 };

static const ir_int *declare_unknowns(const cryptarithm *puzzle, ir *g) {
  ir_int *digits = NEW_ARRAY(ir_task(g), ir_int, puzzle->unknowns.count);
  for (size_t i = 0; i < puzzle->unknowns.count; i++) {
    task_poll(ir_task(g));
    const crypt_unknown *unknown = &puzzle->unknowns.items[i];
    digits[i] = ir_new_int(g, (ir_variable){.name = unknown->name,
                                            .where = unknown->where,
                                            .greatest = crypt_greatest(&puzzle->rules)});
  }
  return digits;
}

static void require_distinct(const crypt_lowering *l) {
  const cryptarithm *puzzle = l->puzzle;
  ir *g = l->graph;
  VEC(ir_int) letters = {0};
  for (size_t i = 0; i < puzzle->unknowns.count; i++)
    if (!puzzle->unknowns.items[i].wildcard)
      vec_push(ir_task(g), &letters, l->digits[i]);

  // Too many letters are the pigeonhole principle, which takes a SAT solver exponential time.
  bool fit = letters.count <= (size_t)crypt_greatest(&puzzle->rules) + 1;
  ir_require(g, (ir_constraint){
                    .holds = fit ? ir_distinct(g, letters.items, letters.count) : IR_FALSE,
                    .name = "different digits",
                    .sentence = "Different letters are different digits",
                    .where = puzzle->equations.items->where,
                    .role = CRYPT_DISTINCT,
                });
}

static void require_not_zero(const crypt_lowering *l, size_t index) {
  ir *g = l->graph;
  task *t = ir_task(g);
  const crypt_unknown *unknown = &l->puzzle->unknowns.items[index];
  bool leads = unknown->leads && !l->puzzle->rules.leading_zeros;
  if (!leads && !(unknown->alone && l->puzzle->rules.forbid_zero_words))
    return;
  const char *name = unknown->name;
  ir_require(g, (ir_constraint){
                    .holds = ir_not(ir_equal(g, l->digits[index], ir_small(g, 0))),
                    .name = text_format(t, leads ? "leading %s" : "lone %s", name),
                    .sentence = leads ? text_format(t, "%s is not 0, since it starts %s", name,
                                                    unknown->leads->text)
                                      : text_format(t, "%s is not 0, since it is a word", name),
                    .where = (leads ? unknown->leads : unknown->alone)->where,
                    .role = leads ? CRYPT_LEADING : CRYPT_ZERO_WORD,
                    .index = index,
                });
}

static ir_term lower_term(const crypt_lowering *l, const crypt_term *term) {
  ir *g = l->graph;
  ir_int value = term->unknown == CRYPT_NONE ? ir_small(g, 1) : l->digits[term->unknown];
  if (term->factor != CRYPT_NONE)
    value = ir_multiply(g, value, l->digits[term->factor]);
  return (ir_term){number_of(term->right ? -term->coefficient : term->coefficient), value};
}

// Gives the carry out.
static ir_int require_column(const crypt_lowering *l, size_t index, ir_int carry_in) {
  ir *g = l->graph;
  task *t = ir_task(g);
  const crypt_column *column = &l->puzzle->columns.items[index];
  span where = l->puzzle->equations.items[column->equation].where;
  ir_int carry_out = ir_small(g, 0);
  if (column->carry_out)
    carry_out = ir_new_int(g, (ir_variable){
                                  .name = column->carry_out,
                                  .sentence = text_format(t, "the carry out of %s", column->name),
                                  .where = where,
                                  .derived = true,
                                  .least = column->least,
                                  .greatest = column->greatest,
                              });
  size_t count = column->term_count;
  ir_term *terms = NEW_ARRAY(t, ir_term, count + 2);
  for (size_t i = 0; i < count; i++)
    terms[i] = lower_term(l, &column->terms[i]);
  terms[count++] = (ir_term){number_of(1), carry_in};
  terms[count++] = (ir_term){number_of(-l->puzzle->rules.base), carry_out};
  ir_require(g, (ir_constraint){.holds = ir_equal(g, ir_sum(g, terms, count), ir_small(g, 0)),
                                .name = column->name,
                                .sentence = column->sentence,
                                .where = where,
                                .role = CRYPT_COLUMN,
                                .index = index});
  return carry_out;
}

static void require_equation(crypt_lowering *l, size_t index) {
  ir *g = l->graph;
  const crypt_equation *equation = &l->puzzle->equations.items[index];
  if (equation->column_count == 0) {
    ir_bool exact = crypt_lower_comparison(l, equation->tree);
    ir_bool holds = ir_and(g, exact, crypt_lower_estimate(l, equation->tree));
    ir_require(g, (ir_constraint){.holds = holds,
                                  .name = equation->name,
                                  .sentence = equation->text,
                                  .where = equation->where,
                                  .role = CRYPT_EQUATION,
                                  .index = index});
    if (holds != exact)
      ir_restate(g, exact, ir_constraint_count(g) - 1, 1);
    return;
  }
  size_t first = ir_constraint_count(g);
  ir_int carry = ir_small(g, 0);
  for (size_t i = 0; i < equation->column_count; i++)
    carry = require_column(l, equation->first_column + i, carry);
  if ((uint64_t)equation->column_count * l->puzzle->unknowns.count <= RESTATED_PLACES_MAX)
    ir_restate(g, crypt_lower_comparison(l, equation->tree), first, equation->column_count);
}

// Two fractions with denominators up to d differ by at least 1/d², if at all. So the floor of d²
// times a fraction tells it from every other, and in the right order, with no need of a gcd.
static void add_ask(crypt_lowering *l, const crypt_ask *ask) {
  ir *g = l->graph;
  crypt_fraction value = crypt_lower_value(l, ask->tree);
  ir_int key = value.numerator;
  if (!crypt_is_whole(g, value)) {
    ir_int most = ir_constant(g, ir_greatest(g, value.denominator));
    key = ir_quotient(g, ir_multiply(g, key, ir_multiply(g, most, most)), value.denominator);
  }
  if (value.defined != IR_TRUE) {
    ir_int beyond = ir_add(g, ir_constant(g, ir_greatest(g, key)), ir_small(g, 1));
    key = ir_choose(g, value.defined, key, beyond);
  }
  ir_ask(g, ask->name, key);
}

static void add_objective(crypt_lowering *l) {
  const cryptarithm *puzzle = l->puzzle;
  ir *g = l->graph;
  number sign = number_of(puzzle->maximize ? -1 : 1);
  ir_term cost = {sign, crypt_lower_value(l, puzzle->objective).numerator};
  ir_minimize(g,
              (ir_objective){.cost = ir_sum(g, &cost, 1),
                             .scale = sign,
                             .name = "the question",
                             .text = crypt_tree_text(puzzle, ir_task(g), puzzle->objective, NULL),
                             .where = puzzle->objective->where});
}

void crypt_lower(const cryptarithm *puzzle, ir *g) {
  crypt_lowering l = {.puzzle = puzzle, .graph = g, .digits = declare_unknowns(puzzle, g)};
  if (!puzzle->rules.shared_digits && puzzle->letter_count > 1)
    require_distinct(&l);
  for (size_t i = 0; i < puzzle->unknowns.count; i++)
    require_not_zero(&l, i);
  for (size_t i = 0; i < puzzle->equations.count; i++)
    require_equation(&l, i);
  for (size_t i = 0; i < puzzle->asks.count; i++)
    add_ask(&l, &puzzle->asks.items[i]);
  if (puzzle->objective)
    add_objective(&l);
}

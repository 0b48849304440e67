// Adds or subtracts equations so that variables cancel. From E + L = S + 10*c1 and
// S + L + c1 = E + 10*c2 comes 2*L = 9*c1 + 10*c2, which says at a glance what the two only say
// after many cases. Such a pair is kept when it is no harder to read than its parts.
//
// All the columns of a sum add up to an equation in which each carry counts 9 times, which is
// casting out nines. If every digit is used, the letters add up to 45, and that cancels more.
// Other totals of a few columns, each added or taken away once or twice, are too many to keep.
// Those in which the fewest letters are left make a shortlist.

#include "engine/explain/reason/model.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_EQUATIONS = 60, LEAST_COLUMNS = 3, MOST_COLUMNS = 12, MOST_IN_TOTAL = 6 };
enum { SHORTLIST = 16, MOST_PARTS = 5, MOST_LEFT = 5, MOST_VARIABLES = 64 };
enum { MANY_COLUMNS = 10, MOST_PARTS_OF_MANY = 3 };
enum { LETTER_WEIGHT = 10, CARRY_WEIGHT = 2 };

// The equation with a multiple of one more rule added to it.
static rule add_part(const model *m, const rule *a, size_t index, int64_t times) {
  task *t = m->subject.task;
  const rule *b = &m->rules.items[index];
  int *scope = NEW_ARRAY(t, int, (size_t)a->arity + (size_t)b->arity);
  int64_t *coefficients = NEW_ARRAY(t, int64_t, (size_t)a->arity + (size_t)b->arity);
  int arity = 0;
  for (int i = 0, k = 0; i < a->arity || k < b->arity;) {
    bool from_a = k == b->arity || (i < a->arity && a->scope[i] <= b->scope[k]);
    int variable = from_a ? a->scope[i] : b->scope[k];
    int64_t total = from_a ? a->coefficients[i++] : 0;
    if (k < b->arity && b->scope[k] == variable) {
      total += times * (b->kind == RULE_EQUATION ? b->coefficients[k] : 1);
      k++;
    }
    scope[arity] = variable;
    coefficients[arity] = total;
    arity += total != 0;
  }
  ingredient *parts = NEW_ARRAY(t, ingredient, a->part_count + 1);
  for (size_t i = 0; i < a->part_count; i++)
    parts[i] = a->parts[i];
  parts[a->part_count] = (ingredient){index, b->constraint, times};
  return (rule){.kind = RULE_EQUATION,
                .constraint = parts[0].constraint,
                .scope = scope,
                .arity = arity,
                .worked = true,
                .coefficients = coefficients,
                .constant = a->constant + times * b->constant,
                .parts = parts,
                .part_count = a->part_count + 1};
}

// Adds the combination with the fewest unknowns, if there is one worth having.
static void combine_pair(model *m, size_t first, size_t second) {
  const rule *a = &m->rules.items[first], *b = &m->rules.items[second];
  int in_a = rule_unknowns(m, a), in_b = rule_unknowns(m, b);
  int longer = in_a > in_b ? in_a : in_b;
  int most = m->tactics->combined_unknowns, fewest = longer + m->tactics->plans;
  fewest = fewest <= most ? fewest : most + 1;
  int64_t greatest = m->tactics->greatest_multiplier;
  rule best = {0};
  for (int i = 0; i < a->arity && a->constraint != b->constraint; i++) {
    int k = rule_place(b, a->scope[i]);
    if (k < 0 || m->variables[a->scope[i]].declared.about.derived)
      continue;
    int64_t divisor = common_divisor(a->coefficients[i], b->coefficients[k]);
    int64_t a_times = b->coefficients[k] / divisor, b_times = -a->coefficients[i] / divisor;
    if (llabs(a_times) > greatest || llabs(b_times) > greatest)
      continue;
    rule both = add_part(m, &(rule){0}, first, a_times);
    both = add_part(m, &both, second, b_times);
    if (rule_unknowns(m, &both) < fewest && (both.arity > 0 || both.constant != 0)) {
      fewest = rule_unknowns(m, &both);
      best = both;
    }
  }
  if (best.parts)
    vec_push(m->subject.task, &m->rules, best);
}

// Some columns of a sum, each so many times, and what they add up to.
typedef struct total {
  int times[MOST_COLUMNS];
  int64_t digit_sums;                   // how many times the sum of all the digits is added
  int64_t coefficients[MOST_VARIABLES]; // before that
  int parts, letters;                   // how many columns go in, and how many letters are left
  int weight;                           // the less, the more it is likely to tell
} total;

typedef struct columns {
  model *model;
  const size_t *rules;
  int count;
  const rule *digits; // the all-different rule, if every digit is used
  total best[SHORTLIST];
  int best_count;
} columns;

static void add_column(const columns *c, total *sum, int column, int times) {
  const rule *r = &c->model->rules.items[c->rules[column]];
  int signed_times = times * rule_left_sign(c->model, r);
  for (int i = 0; i < r->arity; i++)
    sum->coefficients[r->scope[i]] += signed_times * r->coefficients[i];
  sum->parts += (sum->times[column] == 0) - (sum->times[column] == -times);
  sum->times[column] += times;
}

// The multiple of the sum of the digits that cancels the most letters.
static int64_t best_digit_sums(const columns *c, const total *sum) {
  int64_t best = 0;
  for (int i = 0, most = 0; c->digits && i < c->digits->arity; i++) {
    int64_t coefficient = sum->coefficients[c->digits->scope[i]];
    int alike = 0;
    for (int k = i; k < c->digits->arity; k++)
      alike += sum->coefficients[c->digits->scope[k]] == coefficient;
    if (alike > most || (alike == most && coefficient == 0)) {
      most = alike;
      best = -coefficient;
    }
  }
  return best;
}

// A letter that is multiplied is a little easier to pin down than one that is not.
static void weigh(const columns *c, total *sum, int64_t digit_sums) {
  sum->digit_sums = digit_sums;
  sum->letters = sum->weight = 0;
  for (int v = 0; v < c->model->variable_count; v++) {
    const quantity *q = &c->model->variables[v];
    int64_t coefficient = sum->coefficients[v] + (q->is_digit ? digit_sums : 0);
    if (coefficient == 0)
      continue;
    bool carry = q->declared.about.derived;
    sum->letters += !carry;
    sum->weight += carry ? CARRY_WEIGHT : LETTER_WEIGHT + (llabs(coefficient) == 1);
  }
}

static void shortlist(columns *c, total *sum, int64_t digit_sums) {
  weigh(c, sum, digit_sums);
  int at = c->best_count;
  while (at > 0 && c->best[at - 1].weight > sum->weight)
    at--;
  if (at == SHORTLIST || sum->letters > MOST_LEFT || sum->weight == 0)
    return;
  c->best_count += c->best_count < SHORTLIST;
  memmove(c->best + at + 1, c->best + at, (size_t)(c->best_count - at - 1) * sizeof(total));
  c->best[at] = *sum;
}

// Goes through the totals that take in further columns, from `next` on. Twice a total says nothing
// new, and that of all the columns is kept in any case.
static void explore(columns *c, total *sum, int next) {
  int added = 0, odd = 0;
  for (int i = 0; i < next; i++) {
    added += sum->times[i] == 1;
    odd += sum->times[i] % 2 != 0;
  }
  if (sum->parts > 1 && odd > 0 && added < c->count) {
    int64_t digit_sums = best_digit_sums(c, sum);
    if (sum->parts > 2)
      shortlist(c, sum, 0);
    if (digit_sums != 0)
      shortlist(c, sum, digit_sums);
  }
  task_poll(c->model->subject.task);
  int most = c->count < MANY_COLUMNS ? MOST_PARTS : MOST_PARTS_OF_MANY;
  int greatest = c->model->tactics->greatest_multiplier;
  for (int i = next; i < c->count && sum->parts < most; i++)
    for (int times = sum->parts > 0 ? -greatest : 1; times <= greatest; times++) {
      if (times == 0)
        continue;
      add_column(c, sum, i, times);
      explore(c, sum, i + 1);
      add_column(c, sum, i, -times);
    }
}

static rule rule_of(const columns *c, const total *sum) {
  const model *m = c->model;
  rule r = {0};
  for (int i = 0; i < c->count; i++)
    if (sum->times[i] != 0)
      r = add_part(m, &r, c->rules[i],
                   (int64_t)sum->times[i] * rule_left_sign(m, &m->rules.items[c->rules[i]]));
  return sum->digit_sums ? add_part(m, &r, (size_t)(c->digits - m->rules.items), sum->digit_sums)
                         : r;
}

static size_t column_of(const model *m, size_t index) {
  return m->wording->column(&m->subject, model_constraint(m, m->rules.items[index].constraint));
}

// Takes the equations for as long as they are columns 1, 2, 3 and so on.
static void add_totals(model *m, const size_t *equations, size_t count) {
  columns c = {.model = m, .rules = equations};
  while ((size_t)c.count < count && c.count < MOST_COLUMNS &&
         column_of(m, equations[c.count]) == (size_t)c.count + 1)
    c.count++;
  if (c.count < LEAST_COLUMNS || m->variable_count > MOST_VARIABLES)
    return;
  for (const rule *r = m->rules.items; r != vec_end(&m->rules); r++)
    if (r->background && r->plain && r->arity == r->image_count)
      c.digits = r;

  total all = {0};
  explore(&c, &all, 0);
  for (int i = 0; i < c.count; i++)
    add_column(&c, &all, i, 1);
  weigh(&c, &all, best_digit_sums(&c, &all));

  rule found[SHORTLIST + 1];
  int found_count = 0;
  if (all.letters <= MOST_IN_TOTAL && all.weight > 0)
    found[found_count++] = rule_of(&c, &all);
  for (int i = 0; i < c.best_count; i++)
    found[found_count++] = rule_of(&c, &c.best[i]);
  for (int i = 0; i < found_count; i++)
    vec_push(m->subject.task, &m->rules, found[i]);
}

void model_combine_equations(model *m) {
  size_t equations[MOST_EQUATIONS], count = 0;
  for (size_t r = 0; r < m->rules.count && count < MOST_EQUATIONS; r++)
    if (m->rules.items[r].kind == RULE_EQUATION)
      equations[count++] = r;
  for (size_t i = 0; i < count; i++)
    for (size_t k = i + 1; k < count; k++)
      combine_pair(m, equations[i], equations[k]);
  for (size_t i = 0; i < count && m->wording->column; i++)
    add_totals(m, equations + i, count - i);
}

// Prints propositions. Negation is pushed down to the facts, any part that has a shorthand gives
// way to it, and brackets go wherever && meets || or a comparison is an operand.

#include "frontends/boxes/english/logic/shorthand.h"

#include "base/text.h"

#include <inttypes.h>

// What a part is printed inside of.
typedef enum within { WITHIN_NOTHING, WITHIN_AND, WITHIN_OR, WITHIN_OPERAND } within;

typedef struct printer {
  buffer out;
  shorthands *known;
} printer;

static void print(printer *p, prop a, bool negated, within outer);

static void print_sum(printer *p, prop_list items, bool bracketed) {
  const char *name = shorthand_sum(p->known, items);
  if (name) {
    buffer_add(&p->out, name);
    return;
  }
  buffer_add(&p->out, bracketed ? "(" : "");
  for (size_t i = 0; i < items.count; i++) {
    buffer_add(&p->out, i ? " + " : "");
    print(p, items.items[i], false, WITHIN_OPERAND);
  }
  buffer_add(&p->out, bracketed ? ")" : "");
}

static void print_count(printer *p, prop a, bool negated) {
  print_sum(p, a->left, false);
  if (a->right.count && a->amount < 0)
    buffer_printf(&p->out, " + %" PRId64, -a->amount);
  buffer_printf(&p->out, " %s ", shorthand_order(negated ? ORDER_ANY ^ a->order : a->order));
  if (a->right.count)
    print_sum(p, a->right, false);
  if (!a->right.count || a->amount > 0)
    buffer_printf(&p->out, "%s%" PRId64, a->right.count ? " + " : "", a->amount);
}

static void print_comparison(printer *p, prop a, bool negated) {
  if (a->shape == PROP_COMPARE) {
    print_count(p, a, negated);
  } else if (a->shape == PROP_ODD) {
    print_sum(p, a->left, true);
    buffer_add(&p->out, negated ? " % 2 == 0" : " % 2 == 1");
  } else {
    print(p, a->first, false, WITHIN_OPERAND);
    buffer_add(&p->out, negated ? " != " : " == ");
    print(p, a->second, false, WITHIN_OPERAND);
  }
}

static void print_connective(printer *p, prop a, bool negated, within outer) {
  within inner = (a->shape == PROP_AND) != negated ? WITHIN_AND : WITHIN_OR;
  bool bracketed = outer != WITHIN_NOTHING && outer != inner;
  buffer_add(&p->out, bracketed ? "(" : "");
  print(p, a->first, negated, inner);
  buffer_add(&p->out, inner == WITHIN_AND ? " && " : " || ");
  print(p, a->second, negated, inner);
  buffer_add(&p->out, bracketed ? ")" : "");
}

static bool starts_with_statement(prop a) {
  while (a->first)
    a = a->first;
  return a->shape == PROP_FACT && (a->fact == FACT_TRUE || a->fact == FACT_FALSE);
}

// A count with a name is short already. Two boxes named as empty stay so, since that is easier to
// check against the words than the third box's having the gems, and likewise talk of statements
// does not become a count of boxes.
static shorthand shorter(printer *p, prop a, bool negated) {
  if (a->shape == PROP_COMPARE && shorthand_sum(p->known, a->left))
    return (shorthand){0};
  shorthand found = shorthand_find(p->known, a, negated);
  bool obscures = (found.places_gems && a->size == 2 && a->shape != PROP_COMPARE) ||
                  (found.counts_boxes && starts_with_statement(a));
  return obscures ? (shorthand){0} : found;
}

static void print_compound(printer *p, prop a, bool negated, within outer) {
  shorthand brief = shorter(p, a, negated);
  if (!brief.text && (a->shape == PROP_AND || a->shape == PROP_OR)) {
    print_connective(p, a, negated, outer);
    return;
  }
  bool bracketed = outer == WITHIN_OPERAND && (!brief.text || brief.compares);
  buffer_add(&p->out, bracketed ? "(" : "");
  if (brief.text)
    buffer_add(&p->out, brief.text);
  else
    print_comparison(p, a, negated);
  buffer_add(&p->out, bracketed ? ")" : "");
}

static void print(printer *p, prop a, bool negated, within outer) {
  task_poll(p->out.task);
  if (a->shape == PROP_CONSTANT)
    buffer_add(&p->out, prop_is(a, !negated) ? "true" : "false");
  else if (a->shape == PROP_FACT && a->fact == FACT_ROLE && outer == WITHIN_OPERAND)
    buffer_printf(&p->out, "(%s)", shorthand_fact(p->known, a, negated));
  else if (a->shape == PROP_FACT)
    buffer_add(&p->out, shorthand_fact(p->known, a, negated));
  else if (a->shape == PROP_NOT)
    print(p, a->first, !negated, outer);
  else
    print_compound(p, a, negated, outer);
}

const char *english_formula(task *t, shorthands *known, prop a) {
  printer p = {.out = {.task = t}, .known = known};
  print(&p, a, false, WITHIN_NOTHING);
  return buffer_text(&p.out);
}

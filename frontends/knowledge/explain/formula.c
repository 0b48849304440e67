// Turns a small term back into an expression, which the language's printer then brackets.

#include "frontends/knowledge/explain/formula.h"

enum { NODES_MOST = 16 };

typedef struct rewriter {
  task *task;
  const program *program;
  size_t nodes;
  bool failed;
} rewriter;

static const expr *rewrite(rewriter *r, const term *a);

static const expr *give_up(rewriter *r) {
  r->failed = true;
  return expr_boolean(r->task, false, NOWHERE);
}

// The variable, if the term is a variable that numbers its values or picks by one.
static const variable *labelled_variable(const rewriter *r, const term *a) {
  a = a->kind == TERM_SELECT ? a->operands[0] : a;
  const variable *v = a->kind == TERM_VARIABLE ? &r->program->variables.items[a->variable] : NULL;
  return v && v->about.labels ? v : NULL;
}

// Such a term is what `hat == "red"` has become, if it singles out one of the values.
static const expr *labelled_condition(rewriter *r, const term *a, bool negated) {
  const variable *v = labelled_variable(r, a);
  const size_t count = (size_t)v->about.greatest + 1;
  if (!term_is_condition(a) || (a->kind == TERM_SELECT && a->count != count + 1))
    return give_up(r);
  size_t often[2] = {0}, last[2] = {0}; // by truth
  for (size_t i = 0; i < count; i++) {
    if (a->kind == TERM_SELECT && !term_is_constant(a->operands[i + 1]))
      return give_up(r);
    bool truth = (a->kind == TERM_SELECT ? a->operands[i + 1] == &term_true : i == 1) != negated;
    often[truth]++;
    last[truth] = i;
  }
  const bool truth = often[true] == 1;
  if (often[truth] != 1)
    return give_up(r);
  return expr_operation(r->task, expr_name(r->task, v->about.name, NOWHERE),
                        truth ? OP_EQUAL : OP_UNEQUAL,
                        expr_name(r->task, v->about.labels[last[truth]], NOWHERE));
}

// A constant goes on the right.
static const expr *comparison(rewriter *r, const term *a, bool negated) {
  static const expr_operator orders[2][2] = {{OP_LESS, OP_AT_LEAST}, {OP_GREATER, OP_AT_MOST}};
  const bool flipped = term_is_constant(a->operands[0]);
  const term *left = a->operands[flipped], *right = a->operands[!flipped];
  const expr_operator equality = negated ? OP_UNEQUAL : OP_EQUAL;
  const expr_operator op = a->kind == TERM_LESS ? orders[flipped][negated] : equality;
  const expr *first = rewrite(r, left);
  return expr_operation(r->task, first, op, rewrite(r, right));
}

// What is subtracted where this is added, or NULL.
static const expr *subtrahend(rewriter *r, const term *a) {
  if (term_is_constant(a) && number_sign(a->least) < 0)
    return expr_number(r->task, number_negate(r->task, a->least), NOWHERE);
  bool negation = a->kind == TERM_PRODUCT && term_is_constant(a->operands[0]) &&
                  number_compare(a->operands[0]->least, number_of(-1)) == 0;
  return negation ? rewrite(r, a->operands[1]) : NULL;
}

static const expr *joined(rewriter *r, const term *a, expr_kind kind, expr_operator op) {
  const expr **operands = NEW_ARRAY(r->task, const expr *, a->count);
  expr_operator *operators = NEW_ARRAY(r->task, expr_operator, a->count);
  for (size_t i = 0; i < a->count; i++) {
    const expr *taken = i && kind == EXPR_SUM ? subtrahend(r, a->operands[i]) : NULL;
    operands[i] = taken ? taken : rewrite(r, a->operands[i]);
    operators[i] = taken ? OP_SUBTRACT : op;
  }
  const bool has_operators = kind == EXPR_SUM || kind == EXPR_PRODUCT;
  return expr_new(r->task, (expr){.kind = kind,
                                  .operands = operands,
                                  .count = a->count,
                                  .operators = has_operators ? operators + 1 : NULL});
}

static const expr *rewrite(rewriter *r, const term *a) {
  if (labelled_variable(r, a))
    return labelled_condition(r, a, false);
  if (++r->nodes + a->count > NODES_MOST)
    return give_up(r);
  switch (a->kind) {
  case TERM_CONSTANT:
    return expr_number(r->task, a->least, NOWHERE);
  case TERM_VARIABLE:
    return expr_name(r->task, r->program->variables.items[a->variable].about.name, NOWHERE);
  case TERM_NOT:
    if (labelled_variable(r, a->operands[0]))
      return labelled_condition(r, a->operands[0], true);
    if (a->operands[0]->kind == TERM_EQUAL || a->operands[0]->kind == TERM_LESS)
      return comparison(r, a->operands[0], true);
    return expr_unary(r->task, EXPR_NOT, rewrite(r, a->operands[0]));
  case TERM_EQUAL:
  case TERM_LESS:
    return comparison(r, a, false);
  case TERM_AND:
    return joined(r, a, EXPR_AND, OP_ADD);
  case TERM_OR:
    return joined(r, a, EXPR_OR, OP_ADD);
  case TERM_SUM:
    return joined(r, a, EXPR_SUM, OP_ADD);
  case TERM_PRODUCT:
    return joined(r, a, EXPR_PRODUCT, OP_MULTIPLY);
  case TERM_QUOTIENT:
  case TERM_REMAINDER:
    if (!term_is_constant(a->operands[1])) // where it is 0, the term and the formula differ
      return give_up(r);
    return joined(r, a, EXPR_PRODUCT, a->kind == TERM_QUOTIENT ? OP_QUOTIENT : OP_REMAINDER);
  case TERM_DISTINCT:
  case TERM_POWER:
  case TERM_SELECT:
  CASE_GRAPH_TERM:
  CASE_MODAL_TERM:
    break;
  }
  return give_up(r);
}

const char *formula_of_term(task *t, const program *p, const term *a) {
  rewriter r = {.task = t, .program = p};
  const expr *e = rewrite(&r, a);
  return r.failed ? NULL : expr_text(t, e);
}

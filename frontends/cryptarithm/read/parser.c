// The parser of formulas. It builds the trees of frontends/lang/syntax/expr.h, and numbers the
// unknowns as it meets them. Each function is named for its rule, which stands above it.

#include "frontends/cryptarithm/reading.h"

#include "base/intern.h"
#include "base/text.h"
#include "frontends/lang/syntax/expr.h"

#include <string.h>

typedef struct parser {
  cryptarithm *puzzle;
  task *task;
  intern *letters; // by their look
  VEC(size_t) letter_unknowns;
  size_t wildcards;
  bool asking; // so there are no new unknowns
  crypt_run tokens;
  size_t at, depth;
} parser;

// Words

static size_t new_unknown(parser *p, const crypt_place *place) {
  bool wildcard = *place->text == '?';
  if (p->asking)
    fail_at(p->task, place->where,
            wildcard ? "a question cannot have a wildcard (%s)" : "the puzzle has no letter %s",
            place->text);
  const char *name = wildcard ? text_format(p->task, "?%zu", ++p->wildcards) : place->text;
  p->puzzle->letter_count += !wildcard;
  vec_push(p->task, &p->puzzle->unknowns,
           (crypt_unknown){.name = name, .wildcard = wildcard, .where = place->where});
  return p->puzzle->unknowns.count - 1;
}

static size_t letter_unknown(parser *p, const crypt_place *place) {
  const char *look = crypt_look_alike(place->text);
  size_t id = intern_add(p->letters, look, strlen(look));
  if (id == p->letter_unknowns.count)
    vec_push(p->task, &p->letter_unknowns, new_unknown(p, place));
  size_t unknown = p->letter_unknowns.items[id];
  if (strcmp(p->puzzle->unknowns.items[unknown].name, place->text) != 0)
    fail_at(p->task, place->where,
            "this %s looks like an earlier %s but is from another alphabet, so they may be one "
            "letter or two; type both alike",
            place->text, p->puzzle->unknowns.items[unknown].name);
  return unknown;
}

// Gives the word's index. The places of a stack are met several times, and numbered the first.
static size_t add_word(parser *p, const crypt_word *word) {
  for (crypt_place *place = word->places; place < word->places + word->length; place++) {
    task_poll(p->task);
    if (place->digit >= p->puzzle->rules.base)
      fail_at(p->task, place->where, "base %d has no digit %s", p->puzzle->rules.base, place->text);
    if (place->digit < 0 && place->unknown == CRYPT_NONE)
      place->unknown = *place->text == '?' ? new_unknown(p, place) : letter_unknown(p, place);
  }
  if (!word->part && word->places->unknown != CRYPT_NONE) {
    crypt_unknown *first = &p->puzzle->unknowns.items[word->places->unknown];
    const crypt_word **role = word->length > 1 ? &first->leads : &first->alone;
    *role = *role ? *role : word;
  }
  vec_push(p->task, &p->puzzle->words, word);
  return p->puzzle->words.count - 1;
}

// In reading order, which for the head of a long division depends on its layout.
static void add_rows(parser *p, const crypt_figure *figure) {
  const crypt_word *head[3];
  for (size_t i = 0; i < COUNT_OF(head); i++) {
    size_t k = i;
    const crypt_word *word = figure->rows.items[i].word;
    for (; k > 0 && head[k - 1]->where.offset > word->where.offset; k--)
      head[k] = head[k - 1];
    head[k] = word;
  }
  for (size_t i = 0; i < figure->rows.count; i++)
    add_word(p, i < COUNT_OF(head) ? head[i] : figure->rows.items[i].word);
}

// Expressions

static crypt_sign next_sign(const parser *p) {
  return crypt_sign_at(p->tokens, p->at);
}

_Noreturn static void expected(const parser *p, const char *what) {
  if (p->at < p->tokens.count) {
    span where = p->tokens.items[p->at].where;
    fail_at(p->task, where, "expected %s, not '%s'", what, span_text(p->task, where));
  }
  span last = p->tokens.items[p->tokens.count - 1].where;
  fail_at(p->task, last, "expected %s after '%s'", what, span_text(p->task, last));
}

static const expr *sum(parser *p);

static const expr *bracketed(parser *p) {
  span open = p->tokens.items[p->at++].where;
  expr inner = *sum(p);
  if (p->at == p->tokens.count || crypt_is_comparison(next_sign(p)))
    fail_at(p->task, open, "this bracket is never closed");
  if (next_sign(p) != SIGN_CLOSE)
    expected(p, "an operator");
  inner.bracketed = true;
  inner.where = span_join(open, p->tokens.items[p->at++].where);
  return task_copy(p->task, &inner, 1, sizeof inner);
}

// Only a question may have an absolute value.
static const expr *absolute(parser *p) {
  span open = p->tokens.items[p->at++].where;
  if (!p->asking)
    fail_at(p->task, open, "say which of the two is greater, with an equation such as A - B = 3");
  const expr *inner = sum(p);
  if (next_sign(p) != SIGN_BAR)
    expected(p, "'|'");
  span where = span_join(open, p->tokens.items[p->at++].where);
  return expr_new(
      p->task,
      (expr){.kind = EXPR_CALL, .text = "abs", .operands = &inner, .count = 1, .where = where});
}

// primary = word | number | "(" sum ")" | "|" sum "|"
static const expr *primary(parser *p) {
  if (next_sign(p) == SIGN_BAR)
    return absolute(p);
  if (next_sign(p) == SIGN_OPEN)
    return bracketed(p);
  if (next_sign(p) == SIGN_ROOT)
    fail_at(p->task, p->tokens.items[p->at].where,
            "a square root must be one whole side of an equation, as in √(AB + C) = D; else write "
            "the equation with a square");
  if (next_sign(p) != SIGN_WORD)
    expected(p, "a word or a number");
  const crypt_token *token = &p->tokens.items[p->at++];
  crypt_word *word = token->word;
  if (crypt_is_number(token) && !word->stacked)
    return expr_number(p->task, number_parse(p->task, word->text, word->length, 10), token->where);
  word->part |= p->asking;
  return expr_new(p->task, (expr){.kind = EXPR_NAME,
                                  .text = word->text,
                                  .number = number_of((int64_t)add_word(p, word)),
                                  .where = token->where});
}

// factorial = primary "!"?
static const expr *factorial(parser *p) {
  const expr *e = primary(p);
  if (next_sign(p) != SIGN_FACTORIAL)
    return e;
  span where = span_join(e->where, p->tokens.items[p->at++].where);
  if (next_sign(p) == SIGN_FACTORIAL)
    fail_at(p->task, p->tokens.items[p->at].where,
            "!! may be a double factorial, which pzlsat does not have, or the factorial of a "
            "factorial, which is written (N!)!");
  return expr_new(p->task,
                  (expr){.kind = EXPR_FACTORIAL, .operands = &e, .count = 1, .where = where});
}

// signed_power = "-" signed_power | factorial ("^" signed_power)?
static const expr *signed_power(parser *p) {
  task_limit(p->task, LIMIT_NESTING, ++p->depth, p->tokens.items[p->at - (p->at > 0)].where);
  const expr *e;
  if (next_sign(p) == SIGN_MINUS) {
    p->at++;
    e = expr_unary(p->task, EXPR_NEGATE, signed_power(p));
  } else {
    e = factorial(p);
    if (next_sign(p) == SIGN_POWER) {
      p->at++;
      e = expr_binary(p->task, EXPR_POWER, e, signed_power(p));
    }
  }
  p->depth--;
  return e;
}

// One or more operands, with operators of one kind between them.
static const expr *series(parser *p, expr_kind kind, const expr *(*operand)(parser *p)) {
  static const expr_operator meanings[] = {
      [SIGN_PLUS] = OP_ADD,        [SIGN_MINUS] = OP_SUBTRACT,    [SIGN_TIMES] = OP_MULTIPLY,
      [SIGN_DIVIDE] = OP_DIVIDE,   [SIGN_QUOTIENT] = OP_QUOTIENT, [SIGN_REMAINDER] = OP_REMAINDER,
      [SIGN_EQUAL] = OP_EQUAL,     [SIGN_UNEQUAL] = OP_UNEQUAL,   [SIGN_LESS] = OP_LESS,
      [SIGN_AT_MOST] = OP_AT_MOST, [SIGN_GREATER] = OP_GREATER,   [SIGN_AT_LEAST] = OP_AT_LEAST,
  };
  VEC(const expr *) operands = {0};
  VEC(expr_operator) operators = {0};
  const expr *last = operand(p);
  while (crypt_is_binary(next_sign(p)) && next_sign(p) != SIGN_POWER &&
         expr_operator_kind(meanings[next_sign(p)]) == kind) {
    vec_push(p->task, &operands, last);
    vec_push(p->task, &operators, meanings[p->tokens.items[p->at++].sign]);
    last = operand(p);
  }
  if (operands.count == 0)
    return last;
  vec_push(p->task, &operands, last);
  return expr_new(p->task, (expr){.kind = kind,
                                  .operands = operands.items,
                                  .count = operands.count,
                                  .operators = operators.items});
}

// product = signed_power (("*" | "/" | "//" | "%") signed_power)*
static const expr *product(parser *p) {
  return series(p, EXPR_PRODUCT, signed_power);
}

// sum = product (("+" | "-") product)*
static const expr *sum(parser *p) {
  return series(p, EXPR_SUM, product);
}

// chain = sum (comparison sum)*
static const expr *chain(parser *p) {
  return series(p, EXPR_COMPARISON, sum);
}

static const expr *parse_whole(parser *p, crypt_run tokens, const expr *(*rule)(parser *p)) {
  p->tokens = tokens;
  p->at = crypt_sign_at(tokens, 0) == SIGN_PLUS;
  const expr *tree = rule(p);
  if (next_sign(p) == SIGN_CLOSE)
    fail_at(p->task, tokens.items[p->at].where, "this bracket was never opened");
  if (p->at < tokens.count)
    expected(p, "an operator");
  return tree;
}

// Statements

// What a side is the square root of; nothing if it is no root of one word or bracket.
static crypt_run radicand(crypt_run side) {
  size_t depth = 0, i = 1;
  for (; i < side.count && (i == 1 || depth); i++)
    depth += (size_t)(side.items[i].sign == SIGN_OPEN) - (side.items[i].sign == SIGN_CLOSE);
  if (crypt_sign_at(side, 0) != SIGN_ROOT || i != side.count || depth)
    return (crypt_run){0};
  return side.count > 3 ? crypt_slice(side, 2, side.count - 1) : crypt_slice(side, 1, side.count);
}

static void add_formula(parser *p, const crypt_formula *formula);

// √A = B says that A = B^2, and that B is not negative.
static bool add_root(parser *p, crypt_run all) {
  size_t equals = crypt_find_sign(all, 0, SIGN_EQUAL);
  if (equals == 0 || equals + 1 >= all.count)
    return false;
  crypt_run sides[] = {crypt_slice(all, 0, equals), crypt_slice(all, equals + 1, all.count)};
  size_t root = radicand(sides[0]).count == 0;
  crypt_run operands[] = {radicand(sides[root]), sides[1 - root]};
  if (!operands[0].count || crypt_compares(operands[0]) || crypt_compares(operands[1]) ||
      crypt_has_sign(operands[0], SIGN_ROOT, SIGN_ROOT))
    return false;
  span where = sides[root].items->where;
  add_formula(p, &(crypt_formula){
                     .tokens = crypt_fill(p->task, root ? "b^2=a" : "a=b^2", operands, where)});
  if (crypt_has_sign(operands[1], SIGN_MINUS, SIGN_MINUS))
    add_formula(p, &(crypt_formula){.tokens = crypt_fill(p->task, "b]0", operands, where)});
  return true;
}

static void add_formula(parser *p, const crypt_formula *formula) {
  if (add_root(p, formula->tokens))
    return;
  cryptarithm *puzzle = p->puzzle;
  task *t = p->task;
  bool next_step = formula->figure && puzzle->statements.count &&
                   vec_last(&puzzle->statements).figure == formula->figure;
  if (formula->figure && !next_step)
    add_rows(p, formula->figure);
  const expr *tree = parse_whole(p, formula->tokens, chain);
  if (!next_step)
    vec_push(t, &puzzle->statements,
             (crypt_statement){.label = formula->label,
                               .figure = formula->figure,
                               .first_equation = puzzle->equations.count});
  vec_last(&puzzle->statements).chain = next_step ? NULL : tree;
  vec_last(&puzzle->statements).equation_count += tree->count - 1;

  for (size_t i = 0; i + 1 < tree->count; i++) {
    const expr *link =
        expr_operation(t, tree->operands[i], tree->operators[i], tree->operands[i + 1]);
    vec_push(t, &puzzle->equations,
             (crypt_equation){.tree = link,
                              .name = text_format(t, "equation %zu", puzzle->equations.count + 1),
                              .text = crypt_tree_text(puzzle, t, link, NULL),
                              .where = link->where});
  }
}

// Asking the same thing twice is asking it once.
static void add_ask(parser *p, const crypt_formula *formula, intern *names) {
  const expr *tree = parse_whole(p, formula->tokens, sum);
  const char *name =
      formula->label ? formula->label : crypt_tree_text(p->puzzle, p->task, tree, NULL);
  if (intern_add(names, name, strlen(name)) == p->puzzle->asks.count)
    vec_push(p->task, &p->puzzle->asks, (crypt_ask){name, formula->label != NULL, tree});
  else if (formula->label)
    fail_at(p->task, tree->where, "two questions are called '%s'", name);
}

void crypt_parse_formulas(const crypt_reading *r) {
  cryptarithm *puzzle = r->puzzle;
  const crypt_formulas *formulas = &r->formulas, *asks = &r->asks;
  parser p = {.puzzle = puzzle, .task = puzzle->task, .letters = intern_new(puzzle->task)};
  for (size_t i = 0; i < formulas->count; i++)
    add_formula(&p, &formulas->items[i]);
  p.asking = true;
  intern *names = asks->count ? intern_new(p.task) : NULL;
  for (size_t i = 0; i < asks->count; i++)
    add_ask(&p, &asks->items[i], names);
  if (!r->objective.count)
    return;
  puzzle->objective = parse_whole(&p, r->objective, sum);
  if (crypt_has_sign(r->objective, SIGN_DIVIDE, SIGN_FACTORIAL))
    fail_at(p.task, puzzle->objective->where,
            "only words, sums, differences and products can be made largest or smallest");
}

// Writes a condition as JEXL. The languages look alike, but JEXL groups operators otherwise,
// computes in floating point, compares boxes and lists by identity, and converts between types
// silently. So each part is written with its type worked out, rewritten where JEXL has another way
// to say it, and refused unless the two languages are sure to agree.

#include "frontends/boxes/link/link.h"

#include "frontends/boxes/link/jexl_piece.h"

#include <string.h>
#include <sys/param.h>

static bool is_numeric(piece p) {
  return is(p, SORT_NUMBER) || is(p, SORT_BOOLEAN);
}

static bool same_type(piece a, piece b) {
  return a.type.sort == b.type.sort && a.type.is_list == b.type.is_list;
}

static piece negation(const writer *w, piece p) {
  p = held(w, p, PRECEDENCE_ATOM);
  piece result = truth(text_format(w->task, "!%s", p.text), PRECEDENCE_PRODUCT);
  result.shows_item = p.shows_item;
  return result;
}

static piece as_boolean(const writer *w, piece p) {
  return is(p, SORT_BOOLEAN) && !p.only_truth ? p : negation(w, negation(w, p));
}

static piece arithmetic(const writer *w, const expr *e, piece a, expr_operator op, piece b) {
  const char *symbol = expr_operator_text(op);
  bool adds = op == OP_ADD || op == OP_SUBTRACT;
  piece p = infix(w, a, symbol, b, adds ? PRECEDENCE_SUM : PRECEDENCE_PRODUCT);
  if (op == OP_ADD && is(a, SORT_TEXT) && is(b, SORT_TEXT)) {
    p.type = a.type;
    return p;
  }
  if (!is_numeric(a) || !is_numeric(b) || a.fraction || b.fraction)
    refuse(w, e, text_format(w->task, "'%s' on anything but whole numbers", symbol));
  p.type.sort = SORT_NUMBER;
  p.size = adds ? a.size + b.size : op == OP_MULTIPLY ? a.size * b.size : MAX(a.size, b.size);
  p.signed_ = a.signed_ || b.signed_ || op == OP_SUBTRACT;
  p.fraction = op == OP_DIVIDE;
  if (p.size > (adds || op == OP_MULTIPLY ? LARGEST_EXACT : LARGEST_DIVIDED))
    refuse(w, e, "a number that floating point cannot hold");
  return p;
}

// JEXL's remainder takes the sign of what is divided, and its division by zero is infinite.
static piece write_arithmetic(const writer *w, const expr *e) {
  piece p = write_value(w, e->operands[0]);
  for (size_t i = 1; i < e->count; i++) {
    expr_operator op = e->operators[i - 1];
    const expr *right = e->operands[i];
    piece b = write_value(w, right);
    bool divides = op == OP_DIVIDE || op == OP_QUOTIENT || op == OP_REMAINDER;
    if (divides && (strspn(b.text, "123456789") == 0 || b.precedence != PRECEDENCE_ATOM))
      refuse(w, right, "dividing by anything but a positive constant");
    p = arithmetic(w, e, p, op, b);
    if (op == OP_REMAINDER && p.signed_) {
      p = arithmetic(w, e, arithmetic(w, e, p, OP_ADD, b), OP_REMAINDER, b);
      p.signed_ = false;
    }
    p.size = op == OP_REMAINDER ? b.size : p.size;
  }
  return p;
}

static piece write_power(const writer *w, const expr *e) {
  piece base = write_value(w, e->operands[0]);
  piece exponent = write_value(w, e->operands[1]);
  piece p = infix(w, base, "^", exponent, PRECEDENCE_PRODUCT);
  p.type.sort = SORT_NUMBER;
  p.size = 1;
  for (int i = 0; i < exponent.size && base.size > 1 && p.size <= LARGEST_EXACT; i++)
    p.size *= base.size;
  p.signed_ = base.signed_;
  if (base.fraction || exponent.fraction || exponent.signed_ || p.size > LARGEST_EXACT)
    refuse(w, e, "a power that floating point may not hold");
  return held(w, p, PRECEDENCE_ATOM);
}

// A missing item makes a comparison false in both languages, but for `!=` and for two of them.
static piece write_side(const writer *w, const expr *e, bool may_be_missing) {
  piece p = jexl_expr(w, e);
  return may_be_missing && p.missing ? p : usable(w, e, p);
}

static piece compare(const writer *w, const expr *left, expr_operator op, const expr *right) {
  piece a = write_side(w, left, op != OP_UNEQUAL);
  bool boxes = is(a, SORT_BOX);
  piece b = right->kind == EXPR_LIST
                ? jexl_list(w, right, boxes)
                : write_side(w, right, op != OP_UNEQUAL && op != OP_IN && !a.missing);
  a = boxes ? jexl_property(w, a, "color") : a;
  b = is(b, SORT_BOX) ? jexl_property(w, b, "color") : b;
  bool agree = !a.type.is_list && a.type.sort == b.type.sort;
  if (op == OP_IN)
    agree &= b.type.is_list || (is(b, SORT_TEXT) && !a.missing);
  else if (is_numeric(a))
    agree = is_numeric(b);
  else
    agree &= same_type(a, b) && (op == OP_EQUAL || op == OP_UNEQUAL);
  if (!agree)
    refuse(w, right, text_format(w->task, "'%s' between these two types", expr_operator_text(op)));
  return infix(w, a, expr_operator_text(op), b, PRECEDENCE_COMPARISON);
}

// Joins the parts of && or ||, which share a level in JEXL.
static piece junction(const writer *w, const piece *parts, size_t count, const char *op) {
  if (count == 1)
    return parts[0];
  piece p = parts[0];
  p.shows_item = p.missing = false;
  buffer text = {.task = w->task};
  for (size_t i = 0; i < count; i++) {
    piece part = held(w, parts[i], PRECEDENCE_COMPARISON);
    buffer_printf(&text, "%s%s", i ? op : "", part.text);
    p.only_truth |= part.only_truth || !same_type(p, part) || !is_numeric(part) || part.fraction;
    p.shows_item |= part.shows_item;
    p.signed_ |= part.signed_;
    p.size = MAX(p.size, part.size);
  }
  p.text = buffer_text(&text);
  p.precedence = PRECEDENCE_LOOSE;
  return p;
}

static piece write_logic(const writer *w, const expr *e) {
  piece *parts = NEW_ARRAY(w->task, piece, e->count);
  if (e->kind == EXPR_COMPARISON) {
    for (size_t i = 1; i < e->count; i++)
      parts[i - 1] = compare(w, e->operands[i - 1], e->operators[i - 1], e->operands[i]);
    return junction(w, parts, e->count - 1, " && ");
  }
  for (size_t i = 0; i < e->count; i++) {
    parts[i] = jexl_expr(w, e->operands[i]);
    if (e->kind == EXPR_IMPLIES)
      parts[i] = i + 1 < e->count ? negation(w, parts[i]) : as_boolean(w, parts[i]);
    if (e->kind == EXPR_IFF)
      parts[0] = i ? infix(w, parts[0], "==", as_boolean(w, parts[i]), PRECEDENCE_COMPARISON)
                   : as_boolean(w, parts[0]);
  }
  return junction(w, parts, e->kind == EXPR_IFF ? 1 : e->count,
                  e->kind == EXPR_AND ? " && " : " || ");
}

// The test is always bracketed, because JEXL takes no question mark straight after a call.
static piece write_choice(const writer *w, const expr *e) {
  piece test = jexl_expr(w, e->operands[0]);
  piece a = held(w, jexl_expr(w, e->operands[1]), PRECEDENCE_COMPARISON);
  piece b = held(w, jexl_expr(w, e->operands[2]), PRECEDENCE_COMPARISON);
  piece p = a;
  p.text = text_format(w->task, "(%s) ? %s : %s", test.text, a.text, b.text);
  p.precedence = PRECEDENCE_LOOSE;
  p.size = MAX(a.size, b.size);
  p.signed_ |= b.signed_;
  p.fraction |= b.fraction;
  p.only_truth |= b.only_truth || !same_type(a, b);
  p.missing = false;
  p.varies = true;
  return held(w, p, PRECEDENCE_ATOM);
}

piece jexl_expr(const writer *w, const expr *e) {
  task_poll(w->task);
  switch (e->kind) {
  case EXPR_POWER:
    return write_power(w, e);
  case EXPR_NOT:
    return negation(w, jexl_expr(w, e->operands[0]));
  case EXPR_NEGATE:
    return arithmetic(w, e, quantity("0", PRECEDENCE_ATOM, 0), OP_SUBTRACT,
                      write_value(w, e->operands[0]));
  case EXPR_PRODUCT:
  case EXPR_SUM:
    return write_arithmetic(w, e);
  case EXPR_IF:
    return write_choice(w, e);
  case EXPR_COMPARISON:
  case EXPR_AND:
  case EXPR_OR:
  case EXPR_IMPLIES:
  case EXPR_IFF:
  case EXPR_ELSE:
    return write_logic(w, e);
  default:
    return jexl_operand(w, e);
  }
}

const char *jexl_write(task *t, const room *r, const claim *c, const expr *condition) {
  writer w = {t, r, c};
  return as_boolean(&w, jexl_expr(&w, condition)).text;
}

// Writes a condition as JEXL. The languages look alike, but JEXL groups operators otherwise,
// computes in floating point, compares boxes and lists by identity, and converts between types
// silently. So each part is written with its type worked out, rewritten where JEXL has another way
// to say it, and refused unless the two languages are sure to agree.

#include "frontends/boxes/jexl.h"

#include "base/text.h"
#include "frontends/boxes/property.h"

#include <math.h>
#include <string.h>

// Doubles hold whole numbers below 2^53. Below 2^26, quotients also compare as fractions do.
#define LARGEST_EXACT (0x1p53 - 1)
#define LARGEST_DIVIDED 0x1p26
#define LARGEST_LENGTH 0x1p24

// How tightly a piece of text holds together. JEXL can index only a path.
typedef enum grip {
  GRIP_LOOSE,
  GRIP_COMPARISON,
  GRIP_SUM,
  GRIP_PRODUCT,
  GRIP_ATOM,
  GRIP_PATH
} grip;

typedef struct piece {
  const char *text;
  grip grip;
  property_type type;
  double size;     // a bound on a number's magnitude, or on a list's length
  bool signed_;    // it may be negative
  bool fraction;   // it is fit only to be compared
  bool only_truth; // the languages agree only on whether it counts as true
  bool missing;    // and that is only because it is an item that may not be there
  bool varies;     // a box or a list that differs from case to case
  bool shows_item; // it mentions a filter's item outside any brackets
} piece;

typedef struct writer {
  task *task;
  const room *room;
  const claim *claim;
} writer;

static piece write_expr(const writer *w, const expr *e);

_Noreturn static void refuse(const writer *w, const expr *e, const char *what) {
  fail_at(w->task, e->where, "a link cannot express %s, in statement %zu of the %s box", what,
          w->claim->place + 1, w->room->boxes.items[w->claim->box].name);
}

static piece truth(const char *text, grip tightness) {
  return (piece){.text = text, .grip = tightness, .type = {SORT_BOOLEAN, false}, .size = 1};
}

static piece quantity(const char *text, grip tightness, double size) {
  return (piece){.text = text, .grip = tightness, .type = {SORT_NUMBER, false}, .size = size};
}

static bool is(piece p, property_sort sort) {
  return !p.type.is_list && p.type.sort == sort;
}

static bool is_numeric(piece p) {
  return is(p, SORT_NUMBER) || is(p, SORT_BOOLEAN);
}

static bool same_type(piece a, piece b) {
  return a.type.sort == b.type.sort && a.type.is_list == b.type.is_list;
}

static piece held(const writer *w, piece p, grip least) {
  if (p.grip < least) {
    p.text = text_format(w->task, "(%s)", p.text);
    p.grip = GRIP_ATOM;
    p.shows_item = false;
  }
  return p;
}

// A part whose value is used, and not just its truth.
static piece usable(const writer *w, const expr *e, piece p) {
  if (p.only_truth)
    refuse(w, e, "a value that may be missing or of several types");
  return p;
}

static piece write_value(const writer *w, const expr *e) {
  return usable(w, e, write_expr(w, e));
}

static piece negation(const writer *w, piece p) {
  p = held(w, p, GRIP_ATOM);
  piece result = truth(text_format(w->task, "!%s", p.text), GRIP_PRODUCT);
  result.shows_item = p.shows_item;
  return result;
}

static piece as_boolean(const writer *w, piece p) {
  return is(p, SORT_BOOLEAN) && !p.only_truth ? p : negation(w, negation(w, p));
}

// `a op b`, as a boolean, with both sides held at least as tightly as `least`.
static piece infix(const writer *w, piece a, const char *op, piece b, grip tightness) {
  a = held(w, a, tightness == GRIP_SUM ? GRIP_SUM : tightness + 1);
  b = held(w, b, tightness + 1);
  piece result = truth(text_format(w->task, "%s %s %s", a.text, op, b.text), tightness);
  result.shows_item = a.shows_item || b.shows_item;
  return result;
}

static piece write_number(const writer *w, const expr *e, number n) {
  number above = number_numerator(w->task, n);
  number below = number_denominator(w->task, n);
  double size = fabs((double)above.small);
  if (above.big || below.big || size > (below.small == 1 ? LARGEST_EXACT : LARGEST_DIVIDED) ||
      (double)below.small > LARGEST_DIVIDED)
    refuse(w, e, "a number that floating point cannot hold");
  bool plain = below.small == 1 && above.small >= 0;
  piece p = quantity(number_text(w->task, n, 10), plain ? GRIP_ATOM : GRIP_LOOSE, size);
  p.signed_ = above.small < 0;
  p.fraction = below.small != 1;
  return held(w, p, GRIP_ATOM);
}

// JEXL has no escapes to rely on, but either kind of quote.
static piece write_string(const writer *w, const expr *e, const char *text) {
  const char *quote = strchr(text, '"') ? "'" : "\"";
  if (strpbrk(text, "\\\n\r") || strstr(text, quote))
    refuse(w, e, "a text with a backslash, a line break or both kinds of quote");
  return (piece){.text = text_format(w->task, "%s%s%s", quote, text, quote),
                 .grip = GRIP_ATOM,
                 .type = {SORT_TEXT, false}};
}

static piece path_to_box(const char *text) {
  return (piece){.text = text, .grip = GRIP_PATH, .type = {SORT_BOX, false}};
}

// A param or a loop's variable is written as its value.
static piece write_name(const writer *w, const expr *e) {
  if (strcmp(e->text, "this") == 0)
    return path_to_box("this");
  const value *v = eval(w->room->program->evaluator, e, w->claim->step->scope);
  if (v->kind == VALUE_OBJECT)
    return path_to_box(v->text);
  if (!v->open && v->kind == VALUE_STRING)
    return write_string(w, e, v->text);
  if (!v->open && v->kind == VALUE_NUMBER)
    return write_number(w, e, v->number);
  if (!v->open && v->kind == VALUE_BOOLEAN)
    return truth(v->number.small ? "true" : "false", GRIP_ATOM);
  refuse(w, e, text_format(w->task, "the name '%s'", e->text));
}

static double most_items(piece p) {
  return p.type.is_list ? p.size : LARGEST_LENGTH;
}

static piece length_of(const writer *w, piece p) {
  return quantity(text_format(w->task, "len(%s)", p.text), GRIP_ATOM, most_items(p));
}

static piece property_of(const writer *w, piece owner, const char *name) {
  piece p = held(w, owner, GRIP_ATOM);
  p.text = text_format(w->task, "%s.%s", p.text, name);
  p.grip = GRIP_PATH;
  p.type = *property_type_of(name);
  p.size = is(p, SORT_BOOLEAN) ? 1 : PARLOR_BOXES * PARLOR_STATEMENTS;
  p.varies |= is(p, SORT_BOX);
  return p;
}

static piece write_property(const writer *w, const expr *e, const char *name) {
  piece owner = write_expr(w, e->operands[0]);
  if (strcmp(name, "length") == 0 && !owner.only_truth)
    return length_of(w, owner);
  if (e->operands[0]->kind == EXPR_FILTER) { // JEXL would fail where it finds nothing
    owner.text = text_format(w->task, "%s[0]", owner.text);
    owner.type.is_list = false;
    owner.only_truth = owner.missing = true;
  }
  if (!is(owner, SORT_BOX) || !property_type_of(name) ||
      (owner.only_truth && property_type_of(name)->is_list))
    refuse(w, e, text_format(w->task, "'%s' of something that may not be one box", name));
  return property_of(w, owner, name);
}

// An item that may be missing is undefined in both languages, but they compare that differently.
static piece write_index(const writer *w, const expr *e) {
  if (e->operands[1]->kind == EXPR_STRING)
    return write_property(w, e, e->operands[1]->text);
  piece list = write_value(w, e->operands[0]);
  piece index = write_value(w, e->operands[1]);
  if (!list.type.is_list || list.grip != GRIP_PATH || !is(index, SORT_NUMBER))
    refuse(w, e, "this way of picking an item");
  list.text = text_format(w->task, "%s[%s]", list.text, index.text);
  list.type.is_list = false;
  list.only_truth = list.missing = list.varies || e->operands[1]->kind != EXPR_NUMBER;
  list.varies = true;
  if (index.shows_item)
    refuse(w, e, "an index that depends on a filter's item");
  return list;
}

// JEXL sees a filter only if the item is mentioned outside all brackets. A colour is always true.
static piece write_filter(const writer *w, const expr *e) {
  piece list = write_value(w, e->operands[0]);
  if (!list.type.is_list || list.type.sort != SORT_BOX || list.grip != GRIP_PATH)
    refuse(w, e, "a filter on anything but the empty boxes");
  piece test = write_expr(w, e->operands[1]);
  if (!test.shows_item)
    test = infix(w, truth(".color", GRIP_PATH), "&&", test, GRIP_LOOSE);
  list.text = text_format(w->task, "%s[%s]", list.text, test.text);
  list.varies = true;
  return list;
}

// With `colours`, a list of boxes is written as a list of their colours.
static piece write_list(const writer *w, const expr *e, bool colours) {
  piece list = {.grip = GRIP_ATOM, .type = {SORT_NUMBER, true}, .size = (double)e->count};
  buffer text = {.task = w->task};
  for (size_t i = 0; i < e->count; i++) {
    piece item = held(w, write_value(w, e->operands[i]), GRIP_COMPARISON);
    if (colours && is(item, SORT_BOX))
      item = property_of(w, item, "color");
    if (item.type.is_list || (i && item.type.sort != list.type.sort))
      refuse(w, e, "a list of lists or of mixed types");
    list.type.sort = item.type.sort;
    buffer_printf(&text, "%s%s", i ? ", " : "", item.text);
  }
  list.text = text_format(w->task, "[%s]", buffer_text(&text));
  return list;
}

// JEXL has no abs(), but reading a link's remainder brings one in.
static piece magnitude(const writer *w, piece a) {
  const char *text = held(w, a, GRIP_ATOM).text;
  task_limit(w->task, LIMIT_INPUT, 3 * strlen(text), w->claim->step->statement->where);
  a.text = text_format(w->task, "((%s < 0) ? 0 - %s : %s)", text, text, text);
  a.grip = GRIP_ATOM;
  a.signed_ = a.shows_item = false;
  return a;
}

static piece write_call(const writer *w, const expr *e) {
  bool is_len = strcmp(e->text, "len") == 0 && e->count == 1;
  bool is_abs = strcmp(e->text, "abs") == 0 && e->count == 1;
  bool is_count = strcmp(e->text, "count") == 0;
  bool is_split = strcmp(e->text, "split") == 0;
  bool takes_two = (is_count || is_split || strcmp(e->text, "join") == 0) && e->count == 2;
  if (room_definition(w->room, e->text) || !(is_len || is_abs || takes_two))
    refuse(w, e, text_format(w->task, "the function '%s'", e->text));
  piece a = write_value(w, e->operands[0]);
  if (is_len)
    return length_of(w, a);
  if (is_abs)
    return magnitude(w, a);
  piece b = write_value(w, e->operands[1]);
  if (a.type.sort != b.type.sort || b.type.is_list || is(b, SORT_BOX))
    refuse(w, e, text_format(w->task, "'%s' with values of these types", e->text));
  const char *text = text_format(w->task, "%s(%s, %s)", e->text, a.text, b.text);
  if (is_count)
    return quantity(text, GRIP_ATOM, most_items(a));
  return (piece){.text = text,
                 .grip = GRIP_PATH,
                 .type = {SORT_TEXT, is_split},
                 .size = LARGEST_LENGTH,
                 .varies = a.varies};
}

static piece arithmetic(const writer *w, const expr *e, piece a, expr_operator op, piece b) {
  const char *symbol = expr_operator_text(op);
  bool adds = op == OP_ADD || op == OP_SUBTRACT;
  piece p = infix(w, a, symbol, b, adds ? GRIP_SUM : GRIP_PRODUCT);
  if (op == OP_ADD && is(a, SORT_TEXT) && is(b, SORT_TEXT)) {
    p.type = a.type;
    return p;
  }
  if (!is_numeric(a) || !is_numeric(b) || a.fraction || b.fraction)
    refuse(w, e, text_format(w->task, "'%s' on anything but whole numbers", symbol));
  p.type.sort = SORT_NUMBER;
  p.size = adds ? a.size + b.size : op == OP_MULTIPLY ? a.size * b.size : fmax(a.size, b.size);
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
    if (divides && (strspn(b.text, "123456789") == 0 || b.grip != GRIP_ATOM))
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
  piece p = infix(w, base, "^", exponent, GRIP_PRODUCT);
  p.type.sort = SORT_NUMBER;
  p.size = pow(fmax(base.size, 1), exponent.size);
  p.signed_ = base.signed_;
  if (base.fraction || exponent.fraction || exponent.signed_ || p.size > LARGEST_EXACT)
    refuse(w, e, "a power that floating point may not hold");
  return held(w, p, GRIP_ATOM);
}

// A missing item makes a comparison false in both languages, but for `!=` and for two of them.
static piece write_side(const writer *w, const expr *e, bool may_be_missing) {
  piece p = write_expr(w, e);
  return may_be_missing && p.missing ? p : usable(w, e, p);
}

static piece compare(const writer *w, const expr *left, expr_operator op, const expr *right) {
  piece a = write_side(w, left, op != OP_UNEQUAL);
  bool boxes = is(a, SORT_BOX);
  piece b = right->kind == EXPR_LIST
                ? write_list(w, right, boxes)
                : write_side(w, right, op != OP_UNEQUAL && op != OP_IN && !a.missing);
  a = boxes ? property_of(w, a, "color") : a;
  b = is(b, SORT_BOX) ? property_of(w, b, "color") : b;
  bool agree = !a.type.is_list && a.type.sort == b.type.sort;
  if (op == OP_IN)
    agree &= b.type.is_list || (is(b, SORT_TEXT) && !a.missing);
  else if (is_numeric(a))
    agree = is_numeric(b);
  else
    agree &= same_type(a, b) && (op == OP_EQUAL || op == OP_UNEQUAL);
  if (!agree)
    refuse(w, right, text_format(w->task, "'%s' between these two types", expr_operator_text(op)));
  return infix(w, a, expr_operator_text(op), b, GRIP_COMPARISON);
}

// Joins the parts of && or ||, which share a level in JEXL.
static piece junction(const writer *w, const piece *parts, size_t count, const char *op) {
  if (count == 1)
    return parts[0];
  piece p = parts[0];
  p.shows_item = p.missing = false;
  buffer text = {.task = w->task};
  for (size_t i = 0; i < count; i++) {
    piece part = held(w, parts[i], GRIP_COMPARISON);
    buffer_printf(&text, "%s%s", i ? op : "", part.text);
    p.only_truth |= part.only_truth || !same_type(p, part) || !is_numeric(part) || part.fraction;
    p.shows_item |= part.shows_item;
    p.signed_ |= part.signed_;
    p.size = fmax(p.size, part.size);
  }
  p.text = buffer_text(&text);
  p.grip = GRIP_LOOSE;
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
    parts[i] = write_expr(w, e->operands[i]);
    if (e->kind == EXPR_IMPLIES)
      parts[i] = i + 1 < e->count ? negation(w, parts[i]) : as_boolean(w, parts[i]);
    if (e->kind == EXPR_IFF)
      parts[0] = i ? infix(w, parts[0], "==", as_boolean(w, parts[i]), GRIP_COMPARISON)
                   : as_boolean(w, parts[0]);
  }
  return junction(w, parts, e->kind == EXPR_IFF ? 1 : e->count,
                  e->kind == EXPR_AND ? " && " : " || ");
}

// The test is always bracketed, because JEXL takes no question mark straight after a call.
static piece write_choice(const writer *w, const expr *e) {
  piece test = write_expr(w, e->operands[0]);
  piece a = held(w, write_expr(w, e->operands[1]), GRIP_COMPARISON);
  piece b = held(w, write_expr(w, e->operands[2]), GRIP_COMPARISON);
  piece p = a;
  p.text = text_format(w->task, "(%s) ? %s : %s", test.text, a.text, b.text);
  p.grip = GRIP_LOOSE;
  p.size = fmax(a.size, b.size);
  p.signed_ |= b.signed_;
  p.fraction |= b.fraction;
  p.only_truth |= b.only_truth || !same_type(a, b);
  p.missing = false;
  p.varies = true;
  return held(w, p, GRIP_ATOM);
}

static piece write_expr(const writer *w, const expr *e) {
  task_poll(w->task);
  switch (e->kind) {
  case EXPR_NUMBER:
    return write_number(w, e, e->number);
  case EXPR_BOOLEAN:
    return truth(e->number.small ? "true" : "false", GRIP_ATOM);
  case EXPR_STRING:
    return write_string(w, e, e->text);
  case EXPR_NAME:
    return write_name(w, e);
  case EXPR_ITEM:
    return (piece){.text = "",
                   .grip = GRIP_PATH,
                   .type = {SORT_BOX, false},
                   .varies = true,
                   .shows_item = true};
  case EXPR_LIST:
    return write_list(w, e, false);
  case EXPR_FILTER:
    return write_filter(w, e);
  case EXPR_PROPERTY:
    return write_property(w, e, e->text);
  case EXPR_INDEX:
    return write_index(w, e);
  case EXPR_CALL:
    return write_call(w, e);
  case EXPR_POWER:
    return write_power(w, e);
  case EXPR_NOT:
    return negation(w, write_expr(w, e->operands[0]));
  case EXPR_NEGATE:
    return arithmetic(w, e, quantity("0", GRIP_ATOM, 0), OP_SUBTRACT,
                      write_value(w, e->operands[0]));
  case EXPR_PRODUCT:
  case EXPR_SUM:
    return write_arithmetic(w, e);
  case EXPR_IF:
    return write_choice(w, e);
  case EXPR_RANGE:
    refuse(w, e, "a range");
  case EXPR_COMPREHENSION:
  case EXPR_FOR:
    refuse(w, e, "a list built with 'for'");
  case EXPR_FACTORIAL:
    refuse(w, e, "a factorial");
  default:
    return write_logic(w, e);
  }
}

const char *jexl_write(task *t, const room *r, const claim *c, const expr *condition) {
  writer w = {t, r, c};
  return as_boolean(&w, write_expr(&w, condition)).text;
}

// See naive.h. One table gives each form's types and its text, in which each $ is an operand.

#include "tests/frontends/logic/naive.h"

#include "base/number.h"
#include "base/text.h"

#include <string.h>

// clang-format off
typedef enum form {
  LITERAL, X, Y, P, S, WORD, OTHER_WORD, NOTHING,
  ADD, SUBTRACT, THREE, MULTIPLY, DIVIDE, QUOTIENT, REMAINDER, POWER, NEGATE, ABS, AS_NUMBER,
  ITEM, LENGTH, SUM, MIN, MAX, COUNT, COUNT_ABOVE, IF,
  EQUAL, UNEQUAL, LESS, AT_MOST, GREATER, AT_LEAST, CHAIN, IN, IN_RANGE, DISTINCT, ALL, ANY,
  NOT, AND, OR, IMPLIES, IFF,
  JOINED, SAME, DIFFERENT, EARLIER, THREE_DIFFER,
  PAIR, TRIPLE, RANGE, ABOVE, SHIFTED, SAME_LIST,
} form;
// clang-format on

// A fixed index out of range, or min([]), is refused, so those are made to depend on x.
static const struct row {
  form form;
  const char *types; // the result's, then the operands'; H is a small number
  const char *text;
} rows[] = {
    {LITERAL, "N", NULL},
    {X, "N", "x"},
    {Y, "N", "y"},
    {P, "B", "p"},
    {S, "S", "s"},
    {WORD, "S", "'a'"},
    {OTHER_WORD, "S", "\"ab\""},
    {NOTHING, "L", "[]"},
    {ADD, "NNN", "$ + $"},
    {SUBTRACT, "NNN", "$ - $"},
    {THREE, "NNNN", "$ - $ + $"},
    {MULTIPLY, "NNN", "$ * $"},
    {DIVIDE, "NNN", "$ / $"},
    {QUOTIENT, "NNN", "$ // $"},
    {REMAINDER, "NNN", "$ % $"},
    {POWER, "NHH", "$ ^ $"},
    {NEGATE, "NN", "-$"},
    {ABS, "NN", "abs($)"},
    {AS_NUMBER, "NB", "$ + 0"},
    {ITEM, "NLN", "$[$ + 0 * x]"},
    {LENGTH, "NL", "len($)"},
    {SUM, "NL", "sum($)"},
    {MIN, "NL", "[min($) for u in [0] if x < 9][0]"},
    {MAX, "NL", "[max($) for u in [0] if x < 9][0]"},
    {COUNT, "NLN", "count($, $)"},
    {COUNT_ABOVE, "NNL", "count([v > $ for v in $])"},
    {IF, "NBNN", "$ ? $ : $"},
    {IF, "BBBB", "$ ? $ : $"},
    {IF, "SBSS", "$ ? $ : $"},
    {IF, "LBLL", "$ ? $ : $"},
    {EQUAL, "BNN", "$ == $"},
    {UNEQUAL, "BNN", "$ != $"},
    {LESS, "BNN", "$ < $"},
    {AT_MOST, "BNN", "$ <= $"},
    {GREATER, "BNN", "$ > $"},
    {AT_LEAST, "BNN", "$ >= $"},
    {CHAIN, "BNNN", "$ < $ <= $"},
    {IN, "BNL", "$ in $"},
    {IN_RANGE, "BNNN", "$ in $..$"},
    {DISTINCT, "BL", "distinct($)"},
    {ALL, "BNL", "all([v > $ for v in $])"},
    {ANY, "BNL", "any([v > $ for v in $])"},
    {NOT, "BB", "!$"},
    {AND, "BBB", "$ && $"},
    {OR, "BBB", "$ || $"},
    {IMPLIES, "BBBB", "$ -> $ -> $"},
    {IFF, "BBB", "$ <-> $"},
    {JOINED, "SSS", "$ + $"},
    {SAME, "BSS", "$ == $"},
    {DIFFERENT, "BSS", "$ != $"},
    {EARLIER, "BSS", "$ < $"},
    {THREE_DIFFER, "BSSS", "distinct([$, $, $])"},
    {PAIR, "LNN", "[$, $]"},
    {TRIPLE, "LNNN", "[$, $, $]"},
    {RANGE, "LHH", "$..$"},
    {ABOVE, "LLN", "[v for v in $ if v > $]"},
    {SHIFTED, "LNL", "[v + $ for v in $]"},
    {SAME_LIST, "BLL", "$ == $"},
};

struct naive_expr {
  const struct row *row;
  int literal;
  const naive_expr *operands[3];
};

// A small number is a leaf, or one leaf over another.
const naive_expr *naive_random(task *t, random_state *random, char type, int depth) {
  bool small = type == 'H';
  bool fraction = small && random_between(random, 0, 3) == 0;
  bool leaf = small || depth <= 0 || random_between(random, 0, 9) == 0;
  const struct row *row;
  do
    row = &rows[random_between(random, 0, COUNT_OF(rows) - 1)];
  while (fraction ? row->form != DIVIDE
                  : row->types[0] != (small ? 'N' : type) ||
                        (leaf && row->types[1] && row->form != TRIPLE));
  naive_expr *e = NEW(t, naive_expr);
  *e = (naive_expr){.row = row, .literal = random_between(random, -1, 3)};
  for (size_t i = 0; row->types[i + 1]; i++)
    e->operands[i] = naive_random(t, random, row->types[i + 1], leaf ? 0 : depth - 1);
  return e;
}

const char *naive_source(task *t, const naive_expr *e) {
  if (e->row->form == LITERAL)
    return text_format(t, "%d", e->literal);
  buffer out = {.task = t};
  const naive_expr *const *next = e->operands;
  for (const char *c = e->row->text; *c; c++)
    if (*c == '$')
      buffer_printf(&out, "(%s)", naive_source(t, *next++));
    else
      buffer_append(&out, c, 1);
  return buffer_text(&out);
}

void naive_case(int n, int64_t values[4]) {
  values[0] = n % 5 - 2;
  values[1] = (int64_t[]){0, 1, 3}[n / 5 % 3];
  values[2] = n / 15 % 2;
  values[3] = n / 30;
}

// Values. NULL is undefined.

enum { LONGEST_LIST = 8 };

typedef struct datum {
  number number; // or a truth, as 0 or 1
  const char *text;
  const struct datum *items[LONGEST_LIST];
  size_t count;
} datum;

static datum *of_number(task *t, number a) {
  return task_copy(t, &(datum){.number = a}, 1, sizeof(datum));
}

static datum *of_int(task *t, int64_t a) {
  return of_number(t, number_of(a));
}

static datum *of_text(task *t, const char *text) {
  return task_copy(t, &(datum){.text = text}, 1, sizeof(datum));
}

static bool is_true(const datum *a) {
  return a && a->number.small;
}

static bool is_whole(const datum *list) {
  for (size_t i = 0; list && i < list->count; i++)
    if (!list->items[i])
      return false;
  return list != NULL;
}

static bool related(const datum *a, const char *signs, const datum *b) {
  if (!a || !b)
    return false;
  int order = a->text ? strcmp(a->text, b->text) : number_compare(a->number, b->number);
  return strchr(signs, order < 0 ? '<' : order > 0 ? '>' : '=');
}

static size_t how_many(const datum *list, const char *signs, const datum *b) {
  size_t count = 0;
  for (size_t i = 0; i < list->count; i++)
    count += related(list->items[i], signs, b);
  return count;
}

static const datum *calculated(task *t, form op, const datum *a, const datum *b) {
  if (!a || !b || (op >= DIVIDE && op <= REMAINDER && !number_sign(b->number)))
    return NULL;
  if (op != POWER) {
    number (*const by[])(task *, number, number) = {
        [ADD] = number_add,       [SUBTRACT] = number_subtract, [MULTIPLY] = number_multiply,
        [DIVIDE] = number_divide, [QUOTIENT] = number_quotient, [REMAINDER] = number_remainder};
    return of_number(t, by[op](t, a->number, b->number));
  }
  const datum *result = number_is_integer(b->number) ? of_int(t, 1) : NULL;
  for (int64_t i = 0; result && i != b->number.small; i += b->number.small > 0 ? 1 : -1)
    result = calculated(t, b->number.small > 0 ? MULTIPLY : DIVIDE, result, a);
  return result;
}

static const datum *of_list(task *t, form f, const datum *list, const datum *b) {
  const datum *result = f == SUM ? of_int(t, 0) : NULL;
  switch (f) {
  case ITEM:
    for (size_t i = 0; i < list->count; i++)
      if (related(b, "=", of_int(t, (int64_t)i)))
        result = list->items[i];
    return result;
  case LENGTH:
    return is_whole(list) ? of_int(t, (int64_t)list->count) : NULL;
  case SUM:
    for (size_t i = 0; i < list->count; i++)
      result = calculated(t, ADD, result, list->items[i]);
    return result;
  case COUNT:
    return b && is_whole(list) ? of_int(t, (int64_t)how_many(list, "=", b)) : NULL;
  default:
    for (size_t i = 0; i < list->count; i++)
      if (how_many(list, f == MIN ? ">=" : "<=", list->items[i]) == list->count)
        result = list->items[i];
    return result;
  }
}

static const datum *new_list(task *t, form f, const datum *a, const datum *b) {
  if (f == RANGE ? !a || !b : !(f == ABOVE ? a : b))
    return NULL;
  datum *list = NEW(t, datum);
  for (int i = -3; f == RANGE && i <= 3; i++)
    if (related(a, "<=", of_int(t, i)) && related(b, ">=", of_int(t, i)))
      list->items[list->count++] = of_int(t, i);
  for (size_t i = 0; f == ABOVE && i < a->count; i++)
    if (related(a->items[i], ">", b))
      list->items[list->count++] = a->items[i];
  for (size_t i = 0; f == SHIFTED && i < b->count; i++)
    list->items[list->count++] = calculated(t, ADD, b->items[i], a);
  return list;
}

static bool holds(form f, const datum *a, const datum *b, const datum *c) {
  static const char *const signs[] = {
      [EQUAL] = "=",     [UNEQUAL] = "<>", [LESS] = "<",       [AT_MOST] = "<=", [GREATER] = ">",
      [AT_LEAST] = ">=", [SAME] = "=",     [DIFFERENT] = "<>", [EARLIER] = "<"};
  bool so_far = a && is_whole(a);
  switch (f) {
  case CHAIN:
    return related(a, "<", b) && related(b, "<=", c);
  case IN:
    return is_whole(b) && how_many(b, "=", a);
  case IN_RANGE:
    return a && related(b, "<=", a) && related(a, "<=", c) && number_is_integer(a->number);
  case DISTINCT:
    for (size_t i = 0; so_far && i < a->count; i++)
      so_far = how_many(a, "=", a->items[i]) == 1;
    return so_far;
  case SAME_LIST:
    so_far = so_far && b && a->count == b->count;
    for (size_t i = 0; so_far && i < a->count; i++)
      so_far = related(a->items[i], "=", b->items[i]);
    return so_far;
  case THREE_DIFFER:
    return related(a, "<>", b) && related(a, "<>", c) && related(b, "<>", c);
  case NOT:
    return !is_true(a);
  case AND:
    return is_true(a) && is_true(b);
  case OR:
    return is_true(a) || is_true(b);
  case IMPLIES:
    return !is_true(a) || !is_true(b) || is_true(c);
  case IFF:
    return is_true(a) == is_true(b);
  default:
    return related(a, signs[f], b);
  }
}

static const datum *leaf_value(task *t, const naive_expr *e, const int64_t *values) {
  switch (e->row->form) {
  case LITERAL:
    return of_int(t, e->literal);
  case S:
    return of_text(t, values[3] ? "b" : "a");
  case WORD:
  case OTHER_WORD:
    return of_text(t, e->row->form == WORD ? "a" : "ab");
  case NOTHING:
    return NEW(t, datum);
  default:
    return of_int(t, values[e->row->form - X]);
  }
}

static const datum *evaluate(task *t, const naive_expr *e, const int64_t *values) {
  const datum *in[3] = {0};
  for (size_t i = 0; i < 3 && e->operands[i]; i++)
    in[i] = evaluate(t, e->operands[i], values);
  const datum *a = in[0], *b = in[1], *c = in[2], *zero = of_int(t, 0);
  form f = e->row->form;
  if (f < ADD)
    return leaf_value(t, e, values);
  if (f == THREE)
    return calculated(t, ADD, calculated(t, SUBTRACT, a, b), c);
  if (f <= POWER)
    return calculated(t, f, a, b);
  if (f <= AS_NUMBER)
    return f == NEGATE || related(a, "<", zero) ? calculated(t, SUBTRACT, zero, a) : a;
  if (f <= COUNT)
    return a ? of_list(t, f, a, b) : NULL;
  if (f == COUNT_ABOVE || f == ALL || f == ANY) {
    size_t count = b ? how_many(b, ">", a) : 0;
    return b ? of_int(t, f == ALL ? count == b->count : f == ANY ? count > 0 : (int)count) : NULL;
  }
  if (f == IF)
    return is_true(a) ? b : c;
  if (f == JOINED)
    return a && b ? of_text(t, text_format(t, "%s%s", a->text, b->text)) : NULL;
  if (f == PAIR || f == TRIPLE)
    return task_copy(t, &(datum){.items = {a, b, c}, .count = f == PAIR ? 2 : 3}, 1, sizeof(datum));
  return e->row->types[0] == 'L' ? new_list(t, f, a, b) : of_int(t, holds(f, a, b, c));
}

static const char *json_of(task *t, const datum *v, char type) {
  if (!v || type == 'B')
    return !v ? "null" : is_true(v) ? "true" : "false";
  if (type == 'L') {
    buffer out = {.task = t};
    for (size_t i = 0; i < v->count; i++)
      buffer_printf(&out, "%s%s", i ? "," : "", json_of(t, v->items[i], 'N'));
    return text_format(t, "[%s]", buffer_text(&out));
  }
  const char *text = type == 'S' ? v->text : number_text(t, v->number, 10);
  return type == 'S' || !number_is_integer(v->number) ? text_format(t, "\"%s\"", text) : text;
}

const char *naive_json(task *t, const naive_expr *e, const int64_t values[4]) {
  return json_of(t, evaluate(t, e, values), e->row->types[0]);
}

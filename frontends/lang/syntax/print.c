// From a tree back to text. An operand gets brackets when it binds less tightly than its place
// demands, and also where JEXL's order differs from ours, so that the text means one thing to both.

#include "base/text.h"
#include "frontends/lang/syntax/expr.h"

typedef enum tightness {
  LOOSEST,
  AS_IFF,
  AS_IMPLIES,
  AS_JUNCTION, // && and || count as one level, so that either is bracketed within the other
  AS_COMPARISON,
  AS_RANGE,
  AS_SUM,
  AS_PRODUCT,
  AS_POWER,
  AS_PREFIX, // above powers here, so that -(a ^ b) is bracketed; a base demands more still
  TIGHTEST,
} tightness;

// Of the operators, which are the kinds from EXPR_FACTORIAL on.
static const tightness tightnesses[] = {
    [EXPR_FACTORIAL] = AS_PREFIX, [EXPR_POWER] = AS_POWER,
    [EXPR_NOT] = AS_PREFIX,       [EXPR_NEGATE] = AS_PREFIX,
    [EXPR_PRODUCT] = AS_PRODUCT,  [EXPR_SUM] = AS_SUM,
    [EXPR_RANGE] = AS_RANGE,      [EXPR_COMPARISON] = AS_COMPARISON,
    [EXPR_AND] = AS_JUNCTION,     [EXPR_OR] = AS_JUNCTION,
    [EXPR_IMPLIES] = AS_IMPLIES,  [EXPR_IFF] = AS_IFF,
    [EXPR_IF] = LOOSEST,          [EXPR_ELSE] = LOOSEST,
};

static tightness tightness_of(const expr *e) {
  if (e->kind != EXPR_NUMBER)
    return e->kind < EXPR_FACTORIAL ? TIGHTEST : tightnesses[e->kind];
  return !number_is_integer(e->number) ? AS_PRODUCT
         : number_sign(e->number) < 0  ? AS_PREFIX
                                       : TIGHTEST;
}

static void print(buffer *out, const expr *e, tightness demanded);

static void print_joined(buffer *out, const expr *e, const char *joint, tightness demanded) {
  for (size_t i = 0; i < e->count; i++) {
    buffer_add(out, i ? joint : "");
    print(out, e->operands[i], demanded);
  }
}

// JEXL's % binds tighter than its *, so whatever product comes before a % is bracketed.
static bool closes_before(const expr *e, size_t joint) {
  return joint > 0 && e->operators[joint] == OP_REMAINDER &&
         e->operators[joint - 1] != OP_REMAINDER;
}

static void print_run(buffer *out, const expr *e, const char *space) {
  tightness demanded = tightness_of(e) + 1;
  for (size_t i = 0; i + 1 < e->count; i++)
    buffer_add(out, closes_before(e, i) ? "(" : "");
  print(out, e->operands[0], demanded);
  for (size_t i = 0; i + 1 < e->count; i++) {
    buffer_printf(out, "%s%s%s%s", closes_before(e, i) ? ")" : "", space,
                  expr_operator_text(e->operators[i]), space);
    print(out, e->operands[i + 1], e->operators[i] == OP_REMAINDER ? AS_PREFIX : demanded);
  }
}

// 0..n-1 reads better than 0..n - 1.
static void print_range(buffer *out, const expr *e) {
  for (size_t i = 0; i < 2; i++) {
    buffer_add(out, i ? ".." : "");
    if (e->operands[i]->kind == EXPR_SUM)
      print_run(out, e->operands[i], "");
    else
      print(out, e->operands[i], AS_SUM);
  }
}

static void print_pattern(buffer *out, const expr *pattern) {
  for (size_t i = 0; i < pattern->count; i++) {
    buffer_add(out, i ? ", " : "(");
    print_pattern(out, pattern->operands[i]);
  }
  buffer_add(out, pattern->count ? ")" : pattern->text);
}

static void print_comprehension(buffer *out, const expr *e) {
  for (size_t i = 0; i < e->count; i++) {
    buffer_add(out, i == 0 ? "[" : e->operands[i]->kind == EXPR_FOR ? " " : " if ");
    print(out, e->operands[i], LOOSEST);
  }
  buffer_add(out, "]");
}

static void print_operator(buffer *out, const expr *e) {
  switch (e->kind) {
  case EXPR_FACTORIAL:
    print(out, e->operands[0], TIGHTEST);
    buffer_add(out, "!");
    break;
  case EXPR_NOT:
  case EXPR_NEGATE:
    buffer_add(out, e->kind == EXPR_NOT ? "!" : "-");
    print(out, e->operands[0], e->operands[0]->kind == EXPR_FACTORIAL ? TIGHTEST : AS_PREFIX);
    break;
  case EXPR_POWER:
    print_joined(out, e, "^", TIGHTEST);
    break;
  case EXPR_RANGE:
    print_range(out, e);
    break;
  case EXPR_AND:
  case EXPR_OR:
    print_joined(out, e, e->kind == EXPR_AND ? " && " : " || ", AS_COMPARISON);
    break;
  case EXPR_IMPLIES:
  case EXPR_IFF:
    print_joined(out, e, e->kind == EXPR_IFF ? " <-> " : " -> ", tightness_of(e) + 1);
    break;
  case EXPR_ELSE:
    print_joined(out, e, " ?: ", AS_IFF);
    break;
  case EXPR_IF:
    for (size_t i = 0; i < 3; i++) {
      buffer_add(out, (const char *[]){"", " ? ", " : "}[i]);
      print(out, e->operands[i], i == 2 ? LOOSEST : AS_IFF);
    }
    break;
  default:
    print_run(out, e, " ");
  }
}

static void print_bare(buffer *out, const expr *e) {
  switch (e->kind) {
  case EXPR_NUMBER:
    buffer_add(out, number_text(out->task, e->number, 10));
    break;
  case EXPR_BOOLEAN:
    buffer_add(out, e->number.small ? "true" : "false");
    break;
  case EXPR_STRING:
    buffer_add(out, text_quote(out->task, e->text));
    break;
  case EXPR_NAME:
    buffer_add(out, e->text);
    break;
  case EXPR_LIST:
  case EXPR_CALL:
    buffer_printf(out, e->kind == EXPR_CALL ? "%s(" : "%s[", e->kind == EXPR_CALL ? e->text : "");
    print_joined(out, e, ", ", LOOSEST);
    buffer_add(out, e->kind == EXPR_CALL ? ")" : "]");
    break;
  case EXPR_COMPREHENSION:
    print_comprehension(out, e);
    break;
  case EXPR_FOR:
    buffer_add(out, "for ");
    print_pattern(out, e->pattern);
    buffer_add(out, " in ");
    print(out, e->operands[0], LOOSEST);
    break;
  case EXPR_FILTER:
  case EXPR_INDEX:
    print(out, e->operands[0], TIGHTEST);
    buffer_add(out, "[");
    print(out, e->operands[1], LOOSEST);
    buffer_add(out, "]");
    break;
  case EXPR_ITEM:
    break;
  case EXPR_PROPERTY:
    print(out, e->operands[0], TIGHTEST);
    buffer_printf(out, ".%s", e->text);
    break;
  default:
    print_operator(out, e);
  }
}

static void print(buffer *out, const expr *e, tightness demanded) {
  task_poll(out->task);
  bool bracketed = tightness_of(e) < demanded;
  buffer_add(out, bracketed ? "(" : "");
  print_bare(out, e);
  buffer_add(out, bracketed ? ")" : "");
}

const char *expr_text(task *t, const expr *e) {
  buffer out = {.task = t};
  print(&out, e, LOOSEST);
  return buffer_text(&out);
}

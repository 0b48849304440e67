// Each constraint gets a program of its own, even where the IR shares a part, so that the search
// can judge constraints in any order and skip those that are settled. As much of a sum as can be is
// folded into one form, which the search keeps up to date with one multiplication per digit.

#include "presolve/compile.h"

#include "base/budget.h"

enum { MOST_DEPTH = 200, MOST_SQUARED = 64 };
enum { MOST_FACTOR_BITS = 480 };

#define FORM_MOST 0x1p61

typedef struct placed {
  size_t constraint; // counting from 1
  size_t result;
} placed;

struct compiler {
  task *task;
  const network *network;
  placed *nodes;
  size_t constraint_number, depth, work;
  constraint *constraint;
  VEC(interval) results;
};

compiler *compiler_new(task *t, const network *n) {
  compiler *c = NEW(t, compiler);
  *c = (compiler){t, n, .nodes = NEW_ARRAY(t, placed, ir_node_count(n->graph))};
  return c;
}

// No sum of some of the form's parts is further from 0.
static double form_reach(const network *n, const form *f) {
  double reach = fabs((double)f->constant);
  for (size_t i = 0; i < f->terms.count; i++) {
    addend next = f->terms.items[i];
    reach += (double)addend_weight(next) * highest_value(n->digits.items[next.digit].values);
  }
  return reach;
}

static const form *variable_form(const network *n, const ir_node *node) {
  if (node->kind == IR_BIT)
    node = ir_node_at(n->graph, node->operands[0]);
  return ir_is_variable(node) ? &n->variables[node->variable] : NULL;
}

bool form_add_node(task *t, const network *n, form *sum, number factor, const ir_node *node) {
  const form *part = node->kind == IR_CONSTANT ? &(form){.constant = node->constant.small}
                                               : variable_form(n, node);
  if (!part || !number_is_small(factor) || !number_is_small(node->constant) ||
      form_reach(n, sum) + fabs((double)factor.small) * form_reach(n, part) > FORM_MOST)
    return false;
  sum->constant += factor.small * part->constant;
  for (size_t i = 0; i < part->terms.count; i++) {
    addend next = part->terms.items[i];
    vec_push(t, &sum->terms, (addend){next.digit, factor.small * next.coefficient});
  }
  return true;
}

static size_t emit(compiler *c, instruction step) {
  c->work += 1 + instruction_reads(&step);
  step.target = (size_t)c->constraint->program.count;
  if (step.count) {
    step.operands = task_copy(c->task, step.operands, step.count, sizeof *step.operands);
    step.bounds =
        c->work > BUDGET_COMPILING ? (interval){0} : instruction_bounds(&step, c->results.items);
  }
  vec_push(c->task, &c->results, step.bounds);
  vec_push(c->task, &c->constraint->program, step);
  return step.target;
}

static size_t emit_unary(compiler *c, opcode code, size_t a) {
  return emit(c, (instruction){code, 1, .operands = &a});
}

static size_t emit_binary(compiler *c, opcode code, size_t a, size_t b, int64_t factor) {
  return emit(c, (instruction){code, 2, (size_t[]){a, b}, .factor = factor});
}

// The bounds allow for open digits at 0, as in a residue.
static size_t emit_form(compiler *c, form f) {
  partial_sum all = {0};
  for (size_t i = 0; i < f.terms.count; i++) {
    addend next = f.terms.items[i];
    int64_t most = next.coefficient * highest_value(c->network->digits.items[next.digit].values);
    *(most < 0 ? &all.least : &all.greatest) += most;
  }
  c->work += f.terms.count;
  vec_push(c->task, &c->constraint->forms, f);
  return emit(c, (instruction){DO_FORM, .factor = (int64_t)c->constraint->forms.count - 1,
                               .bounds = interval_rounded((double)(f.constant + all.least),
                                                          (double)(f.constant + all.greatest))});
}

static bool suits_form(number value) {
  return number_is_small(value) && fabs((double)value.small) <= FORM_MOST;
}

static size_t emit_number(compiler *c, number value) {
  if (suits_form(value))
    return emit_form(c, (form){.constant = value.small});
  uint64_t low_bits = 0;
  for (unsigned i = 0; i < 64; i++)
    low_bits |= (uint64_t)number_bit(value, i) << i;
  return emit(c, (instruction){DO_CONSTANT, .factor = (int64_t)low_bits,
                               .bounds = interval_of(c->task, value)});
}

static size_t compile(compiler *c, ir_ref a);

static size_t compile_term(compiler *c, size_t total, number factor, ir_ref a) {
  size_t value = compile(c, a);
  if (number_is_small(factor) && fabs((double)factor.small) < INTERVAL_EXACT)
    return emit_binary(c, DO_ADD, total, value, factor.small);
  // Bounds could tell nothing about such a sum, and every case would have to be worked out.
  if (number_bits(factor) > MOST_FACTOR_BITS)
    c->work += BUDGET_COMPILING;
  value = emit_binary(c, DO_MULTIPLY, emit_number(c, factor), value, 0);
  return emit_binary(c, DO_ADD, total, value, 1);
}

// The integer less a constant.
static size_t compile_difference(compiler *c, ir_ref a, number less) {
  const ir *g = c->network->graph;
  ir_node sum = *ir_node_at(g, a);
  number one = number_of(1);
  if (sum.kind != IR_SUM)
    sum = (ir_node){.count = 1, .operands = &a, .coefficients = &one};
  number constant = number_subtract(c->task, sum.constant, less);
  form linear = {.constant = suits_form(constant) ? constant.small : 0};
  bool *folded = NEW_ARRAY(c->task, bool, sum.count);
  for (size_t i = 0; i < sum.count; i++)
    folded[i] = form_add_node(c->task, c->network, &linear, sum.coefficients[i],
                              ir_node_at(g, sum.operands[i]));

  // A sum such as ab - cd has no linear part, and can start from its first term.
  bool bare = !linear.terms.count && !linear.constant && !folded[0] &&
              number_compare(sum.coefficients[0], one) == 0;
  size_t total = bare ? compile(c, sum.operands[0]) : emit_form(c, linear);
  if (!suits_form(constant))
    total = emit_binary(c, DO_ADD, total, emit_number(c, constant), 1);
  for (size_t i = bare; i < sum.count && c->work <= BUDGET_COMPILING; i++)
    if (!folded[i])
      total = compile_term(c, total, sum.coefficients[i], sum.operands[i]);
  return total;
}

// Spelt out as products, a fixed power is part of a polynomial.
static size_t emit_power(compiler *c, size_t base, int64_t exponent) {
  if (exponent == 1)
    return base;
  size_t root = emit_power(c, base, exponent / 2);
  size_t square = emit_binary(c, DO_MULTIPLY, root, root, 0);
  return exponent % 2 ? emit_binary(c, DO_MULTIPLY, square, base, 0) : square;
}

static size_t compile_operation(compiler *c, const ir_node *node, opcode code) {
  const ir_node *last = ir_node_at(c->network->graph, node->operands[node->count - 1]);
  if (node->kind == IR_POWER && last->kind == IR_CONSTANT && number_is_small(last->constant) &&
      last->constant.small > 0 && last->constant.small <= MOST_SQUARED)
    return emit_power(c, compile(c, node->operands[0]), last->constant.small);

  size_t *operands = NEW_ARRAY(c->task, size_t, node->count);
  for (size_t i = 0; i < node->count; i++)
    operands[i] = compile(c, node->operands[i]);
  return emit(c, (instruction){code, node->count, operands, node->constant.small,
                               .rows = node->kind == IR_TABLE ? node->rows : NULL});
}

static size_t compile_node(compiler *c, ir_ref a) {
  const ir_node *node = ir_node_at(c->network->graph, a);
  switch (node->kind) {
  case IR_NEVER:
  case IR_CONSTANT:
    return emit_number(c, node->constant);
  case IR_BOOL_VARIABLE:
  case IR_INT_VARIABLE:
    return emit_form(c, c->network->variables[node->variable]);
  case IR_BIT:
    return compile(c, node->operands[0]);
  case IR_SUM:
    return compile_difference(c, a, number_of(0));
  case IR_EQUAL:
    return emit_unary(c, DO_IS_ZERO, compile_difference(c, node->operands[0], node->constant));
  case IR_AT_MOST:
    return emit_unary(c, DO_AT_MOST_ZERO, compile_difference(c, node->operands[0], node->constant));
  case IR_AND:
    return compile_operation(c, node, DO_AND);
  case IR_XOR:
    return compile_operation(c, node, DO_XOR);
  case IR_IF:
  case IR_CHOICE:
    return compile_operation(c, node, DO_CHOOSE);
  case IR_DISTINCT:
    return compile_operation(c, node, DO_DISTINCT);
  case IR_TABLE:
    return compile_operation(c, node, DO_TABLE);
  case IR_PRODUCT:
    return compile_operation(c, node, DO_MULTIPLY);
  case IR_QUOTIENT:
    return compile_operation(c, node, DO_QUOTIENT);
  case IR_REMAINDER:
    return compile_operation(c, node, DO_REMAINDER);
  case IR_POWER:
    return compile_operation(c, node, DO_POWER);
  CASE_GRAPH_NODE: // left to the solver
    c->work += BUDGET_COMPILING + 1;
    return 0;
  case IR_LOOKUP:
    break;
  }
  return compile_operation(c, node, DO_LOOKUP);
}

// Past the limits it gives any result, since the constraint will not be used.
static size_t compile(compiler *c, ir_ref a) {
  if (c->depth == MOST_DEPTH)
    c->work += BUDGET_COMPILING;
  if (c->work > BUDGET_COMPILING)
    return 0;
  placed *known = &c->nodes[ir_index(a)];
  if (known->constraint != c->constraint_number) {
    c->depth++;
    *known = (placed){c->constraint_number, compile_node(c, a)};
    c->depth--;
  }
  return ir_is_negated(a) ? emit_unary(c, DO_NOT, known->result) : known->result;
}

static void start(compiler *c, ir_bool condition, constraint *out) {
  *out = (constraint){.condition = condition, .kind = CONSTRAINT_GENERAL};
  c->constraint = out;
  c->constraint_number++;
  c->results.count = 0;
}

static constraint_kind kind_of(const constraint *r) {
  const instruction *last = &vec_last(&r->program);
  if (last->code != DO_IS_ZERO)
    return CONSTRAINT_GENERAL;
  if (r->program.count == 2 && r->program.items->code == DO_FORM)
    return CONSTRAINT_LINEAR;
  bool fits = interval_magnitude(r->program.items[last->operands[0]].bounds) < 2 * FORM_MOST;
  for (const instruction *step = r->program.items; step < last; step++) {
    if (step->code > DO_MULTIPLY)
      return CONSTRAINT_GENERAL;
    fits = fits && step->code != DO_CONSTANT;
  }
  return fits ? CONSTRAINT_POLYNOMIAL : CONSTRAINT_LONG_POLYNOMIAL;
}

bool compile_condition(compiler *c, ir_bool condition, constraint *out) {
  start(c, condition, out);
  compile(c, condition);
  if (c->work > BUDGET_COMPILING)
    return false;
  out->kind = kind_of(out);
  return true;
}

// Variables are small enough for intervals to decide this, so it needs no condition.
bool compile_domain(compiler *c, size_t variable, const ir_domain *allowed, constraint *out) {
  start(c, IR_TRUE, out);
  form value = c->network->variables[variable];
  if (allowed->values) {
    size_t column = emit_form(c, value);
    emit(c, (instruction){DO_TABLE, 1, &column, (int64_t)allowed->count, .rows = allowed->values});
  } else {
    value.constant -= allowed->greatest;
    emit_unary(c, DO_AT_MOST_ZERO, emit_form(c, value));
  }
  return c->work <= BUDGET_COMPILING;
}

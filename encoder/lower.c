// Walks the IR from a root, operands first, and hands each node to its encoding. The walk keeps a
// stack of its own, since a puzzle can make the graph as deep as it likes.
//
// A sum that is only compared with a constant is never given a value: the comparison takes its
// terms, and can then leave out whatever does not bear on the outcome.

#include "encoder/lower.h"

#include "encoder/arithmetic.h"
#include "encoder/connectivity.h"
#include "encoder/diagram.h"
#include "encoder/distinct.h"
#include "encoder/select.h"
#include "ir/evaluate.h"

// A binary result with this few values is made unary too, so that what is built on it can be.
enum { FEW_VALUES = 32 };

enum { NARROW_BITS = 7, GENEROUS_CLAUSES = 1000000 };

// An operation whose variables have so few cases between them is evaluated on each, if that reads
// so few nodes in all.
enum { FEW_CASES = 1024, FEW_READS = 1 << 18 };

typedef struct lowered {
  int literal;    // of a boolean, or OPEN
  bool compared;  // a sum has been, through its terms
  integer *value; // of an integer, or NULL
} lowered;

struct lowering {
  ir *graph;
  cnf *out;
  encoding how;
  relaxation_list *relaxed;
  VEC(lowered) nodes;
  VEC(ir_ref) pending;
  lit_list inputs;
  int64_t *values; // of the variables, for evaluation; NULL until then
};

lowering *lowering_new(ir *g, cnf *out, encoding how, relaxation_list *relaxed) {
  lowering *l = NEW(out->task, lowering);
  *l = (lowering){.graph = g, .out = out, .how = how, .relaxed = relaxed};
  vec_push(out->task, &l->nodes, (lowered){.literal = LIT_FALSE});
  return l;
}

static void cover_graph(lowering *l) {
  while (l->nodes.count < ir_node_count(l->graph))
    vec_push(l->out->task, &l->nodes, (lowered){0});
}

static lowered *entry(const lowering *l, ir_ref a) {
  return &l->nodes.items[ir_index(a)];
}

static bool is_done(const lowering *l, ir_ref a) {
  return entry(l, a)->literal != OPEN || entry(l, a)->value;
}

static int literal_of(const lowering *l, ir_bool a) {
  return ir_is_negated(a) ? -entry(l, a)->literal : entry(l, a)->literal;
}

static integer *value_of(const lowering *l, ir_ref a) {
  return entry(l, a)->value;
}

void lowering_bind(lowering *l, size_t variable, integer *value) {
  cover_graph(l);
  const ir_declaration *declared = ir_variable_at(l->graph, variable);
  if (declared->is_bool)
    entry(l, declared->ref)->literal = integer_at_least(value, 1);
  else
    entry(l, declared->ref)->value = value;
}

static integer **values_of(const lowering *l, const ir_node *node) {
  integer **values = NEW_ARRAY(l->out->task, integer *, node->count);
  for (size_t i = 0; i < node->count; i++)
    values[i] = value_of(l, node->operands[i]);
  return values;
}

static linear terms_of(const lowering *l, const ir_node *sum) {
  weighted *terms = NEW_ARRAY(l->out->task, weighted, sum->count);
  for (size_t i = 0; i < sum->count; i++)
    terms[i] = (weighted){sum->coefficients[i], value_of(l, sum->operands[i])};
  return (linear){terms, sum->count, sum->constant};
}

// Adders make it very hard to prove that nothing is better than an optimum, so a puzzle that has
// one may spend far more on its bounds on wide sums, until the formula is large.
static encoding encoding_for(const lowering *l, const ir_node *comparison, int want) {
  const ir_node *sum = ir_node_at(l->graph, comparison->operands[0]);
  bool generous =
      l->how == ENCODING_BY_SIZE && ir_objective_of(l->graph) && want != OPEN &&
      comparison->kind == IR_AT_MOST && sum->count > 2 &&
      number_bits(number_subtract(l->out->task, sum->greatest, sum->least)) > NARROW_BITS &&
      l->out->clause_count < GENEROUS_CLAUSES;
  return generous ? ENCODING_ORDER : l->how;
}

// A long sum that is compared more than once is worth a value, which its comparisons then share.
static int comparison(lowering *l, const ir_node *node, int want) {
  lowered *operand = entry(l, node->operands[0]);
  if (!operand->value) {
    linear sum = terms_of(l, ir_node_at(l->graph, node->operands[0]));
    if (!operand->compared || sum.count <= 2 || !linear_is_unary(l->out, l->how, sum)) {
      operand->compared = true;
      sum.constant = number_subtract(l->out->task, sum.constant, node->constant);
      return linear_compare(l->out, encoding_for(l, node, want), sum,
                            node->kind == IR_EQUAL ? IS_ZERO : AT_MOST_ZERO, want);
    }
    operand->value = linear_value(l->out, l->how, sum);
  }
  if (node->kind == IR_EQUAL)
    return integer_equals(l->out, operand->value, node->constant, want);
  return integer_at_most(l->out, operand->value, node->constant, want);
}

static int table(const lowering *l, const ir_node *node, int want) {
  const diagram *paths =
      diagram_of_rows(l->out->task, node->rows, (size_t)node->constant.small, node->count);
  return diagram_encode(l->out, paths, values_of(l, node), want);
}

// They are good until the next call.
static const int *literals_of(lowering *l, const ir_node *node) {
  l->inputs.count = 0;
  for (size_t i = 0; i < node->count; i++)
    vec_push(l->out->task, &l->inputs, literal_of(l, node->operands[i]));
  return l->inputs.items;
}

static int gate(lowering *l, const ir_node *node, int want) {
  const int *in = literals_of(l, node);
  if (node->kind == IR_XOR)
    return gate_xor(l->out, in[0], in[1], want);
  if (node->kind == IR_IF)
    return gate_if(l->out, in[0], in[1], in[2], want);
  return gate_and(l->out, lits_of(l->inputs), want);
}

static int on_graph(lowering *l, const ir_node *node, int want) {
  task *t = l->out->task;
  int each = want == LIT_TRUE ? LIT_TRUE : OPEN;
  graph_condition parts;
  if (node->kind == IR_CONNECTED)
    parts = encode_connected(l->out, node->topology, literals_of(l, node));
  else if (node->kind == IR_LOOP)
    parts = encode_loop(l->out, node->topology, literals_of(l, node), each);
  else
    parts = encode_circuit(l->out, values_of(l, node), node->count, each);
  if (want != LIT_TRUE || !l->relaxed)
    return gate_and(l->out, LITS(parts.local, encode_one_piece(l->out, &parts.chosen, each)), want);
  vec_push(t, l->relaxed,
           (relaxation){parts.chosen, NEW_ARRAY(t, uint32_t, parts.chosen.graph.vertex_count)});
  return LIT_TRUE;
}

// Returns NULL if there are too many cases.
static integer *evaluate_by_cases(lowering *l, task *scratch, ir_ref a) {
  struct factor {
    size_t variable;
    integer *value;
  };
  VEC(struct factor) factors = {0};
  ir_set cone = ir_cone(scratch, l->graph, &a, 1);
  size_t count = 1;
  for (size_t i = 0; i < cone.count; i++) {
    ir_ref ref = cone.items[i] << 1;
    const ir_node *node = ir_node_at(l->graph, ref);
    if (!ir_is_variable(node))
      continue;
    integer *value =
        value_of(l, ref) ? value_of(l, ref) : integer_of_literal(l->out, literal_of(l, ref));
    count *= value->count;
    if (count == 0 || count > FEW_CASES || cone.count > FEW_READS / count)
      return NULL;
    vec_push(scratch, &factors, (struct factor){node->variable, value});
  }
  task *t = l->out->task;
  l->values = l->values ? l->values : NEW_ARRAY(t, int64_t, ir_variable_count(l->graph));
  ir_evaluator *evaluator = ir_evaluator_new(scratch, l->graph, &a, 1);
  number *results = NEW_ARRAY(scratch, number, count);
  int *cases = NEW_ARRAY(scratch, int, count), *held = NEW_ARRAY(scratch, int, factors.count);
  for (size_t i = 0; i < count; i++) {
    for (size_t k = 0, rest = i; k < factors.count; rest /= factors.items[k++].value->count) {
      integer *value = factors.items[k].value;
      l->values[factors.items[k].variable] = value->values[rest % value->count];
      held[k] = integer_one_hot(l->out, value)[rest % value->count];
    }
    cases[i] = gate_and(l->out, (lit_span){held, factors.count}, OPEN);
    results[i] = number_copy(t, ir_evaluate(evaluator, l->values)[0]);
  }
  return integer_of_cases(l->out, (lit_span){cases, count}, results);
}

// Or NULL.
static integer *by_cases_if(lowering *l, bool is_dear, ir_ref a) {
  if (!is_dear || l->how == ENCODING_BINARY)
    return NULL;
  task *scratch = task_open(l->out->task);
  integer *result = evaluate_by_cases(l, scratch, a);
  task_close(scratch);
  return result;
}

static integer *sum_value(lowering *l, const ir_node *node, ir_ref a) {
  bool is_large = !number_is_small(node->least) || !number_is_small(node->greatest);
  integer *result = by_cases_if(l, is_large, a);
  return result ? result : linear_value(l->out, l->how, terms_of(l, node));
}

static integer *operation(lowering *l, const ir_node *node, ir_ref a) {
  integer *left = value_of(l, node->operands[0]), *right = value_of(l, node->operands[1]);
  integer *result =
      by_cases_if(l, operation_is_a_circuit(l->out->task, l->how, node->kind, left, right), a);
  return result ? result : encode_operation(l->out, l->how, node->kind, left, right);
}

static lowered encode_node(lowering *l, ir_ref a, int want) {
  const ir_node *node = ir_node_at(l->graph, a);
  const ir_ref *in = node->operands;
  cnf *out = l->out;
  switch (node->kind) {
  case IR_AND:
  case IR_XOR:
  case IR_IF:
    return (lowered){.literal = gate(l, node, want)};
  case IR_EQUAL:
  case IR_AT_MOST:
    return (lowered){.literal = comparison(l, node, want)};
  case IR_DISTINCT:
    return (lowered){.literal =
                         encode_distinct(out, l->how, values_of(l, node), node->count, want)};
  case IR_TABLE:
    return (lowered){.literal = table(l, node, want)};
  CASE_GRAPH_NODE:
    return (lowered){.literal = on_graph(l, node, want)};
  case IR_CONSTANT:
    return (lowered){.value = integer_constant(out, node->constant)};
  case IR_BIT:
    return (lowered){.value = integer_of_literal(out, literal_of(l, in[0]))};
  case IR_SUM:
    return (lowered){.value = sum_value(l, node, a)};
  case IR_CHOICE:
    return (lowered){
        .value = encode_choice(out, literal_of(l, in[0]), value_of(l, in[1]), value_of(l, in[2]))};
  case IR_LOOKUP:
    return (lowered){
        .value = encode_lookup(out, value_of(l, in[0]), values_of(l, node) + 1, node->count - 1)};
  case IR_PRODUCT:
  case IR_QUOTIENT:
  case IR_REMAINDER:
  case IR_POWER:
    return (lowered){.value = operation(l, node, a)};
  case IR_NEVER: // these are bound beforehand
  case IR_BOOL_VARIABLE:
  case IR_INT_VARIABLE:
    break;
  }
  fail(out->task, FAULT_INTERNAL, "the variable %s is used outside its restated constraints",
       ir_variable_at(l->graph, node->variable)->about.name);
}

static void lower_node(lowering *l, ir_ref a, int want) {
  lowered result = encode_node(l, a, want);
  *entry(l, a) = result;
  if (result.value && l->how != ENCODING_BINARY)
    integer_make_unary(l->out, result.value, FEW_VALUES);
}

// Returns false if there were none.
static bool push_missing_operands(lowering *l, ir_ref a) {
  const ir_node *node = ir_node_at(l->graph, a);
  if ((node->kind == IR_EQUAL || node->kind == IR_AT_MOST) &&
      ir_node_at(l->graph, node->operands[0])->kind == IR_SUM)
    node = ir_node_at(l->graph, node->operands[0]);
  size_t before = l->pending.count;
  for (size_t i = node->count; i-- > 0;)
    if (!is_done(l, node->operands[i]))
      vec_push(l->out->task, &l->pending, node->operands[i]);
  return l->pending.count > before;
}

// `want` is for the root's node, whatever the sign of the reference.
static void lower(lowering *l, ir_ref root, int want) {
  cover_graph(l);
  l->pending.count = 0;
  vec_push(l->out->task, &l->pending, root);
  while (l->pending.count) {
    task_poll(l->out->task);
    ir_ref next = vec_last(&l->pending);
    if (is_done(l, next))
      l->pending.count--;
    else if (!push_missing_operands(l, next))
      lower_node(l, next, l->pending.count == 1 ? want : OPEN);
  }
}

int encode_condition(lowering *l, ir_bool condition, int want) {
  lower(l, condition, ir_is_negated(condition) ? -want : want);
  return gate_wire(l->out, literal_of(l, condition), want);
}

integer *encode_integer(lowering *l, ir_int value) {
  lower(l, ir_ref_of(value), OPEN);
  return value_of(l, ir_ref_of(value));
}

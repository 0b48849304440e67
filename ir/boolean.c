// Boolean gates. Each is brought to one normal form, so that equal gates meet in the store:
// "or" is a negated "and", operands are sorted, and negations are moved out of "xor" and "if".

#include "ir/graph.h"

// The conjunction of the items, each negated first if `flip` is 1.
static ir_bool conjunction(ir *g, const ir_bool *items, size_t count, ir_bool flip) {
  g->operands.count = 0;
  vec_reserve(g->task, &g->operands, count);
  ir_bool *sorted = g->operands.items;
  for (size_t i = 0; i < count; i++)
    sorted[i] = items[i] ^ flip;
  ir_sort(sorted, count);

  uint32_t kept = 0;
  for (size_t i = 0; i < count; i++) {
    ir_bool last = kept ? sorted[kept - 1] : IR_TRUE;
    if (sorted[i] == ir_not(last))
      return IR_FALSE;
    if (sorted[i] != last)
      sorted[kept++] = sorted[i];
  }
  if (kept < 2)
    return kept ? sorted[0] : IR_TRUE;
  return ir_intern(g, (ir_node){.kind = IR_AND, .count = kept, .operands = sorted});
}

ir_bool ir_all(ir *g, const ir_bool *items, size_t count) {
  return conjunction(g, items, count, 0);
}

ir_bool ir_any(ir *g, const ir_bool *items, size_t count) {
  return ir_not(conjunction(g, items, count, 1));
}

ir_bool ir_and(ir *g, ir_bool a, ir_bool b) {
  return ir_all(g, (ir_bool[]){a, b}, 2);
}

ir_bool ir_or(ir *g, ir_bool a, ir_bool b) {
  return ir_any(g, (ir_bool[]){a, b}, 2);
}

ir_bool ir_implies(ir *g, ir_bool a, ir_bool b) {
  return ir_or(g, ir_not(a), b);
}

ir_bool ir_xor(ir *g, ir_bool a, ir_bool b) {
  ir_bool flip = (a ^ b) & 1U;
  ir_bool pair[] = {a & ~1U, b & ~1U};
  ir_sort(pair, 2);
  if (pair[0] == pair[1])
    return IR_FALSE ^ flip;
  if (pair[0] == IR_FALSE)
    return pair[1] ^ flip;
  return ir_intern(g, (ir_node){.kind = IR_XOR, .count = 2, .operands = pair}) ^ flip;
}

ir_bool ir_iff(ir *g, ir_bool a, ir_bool b) {
  return ir_not(ir_xor(g, a, b));
}

ir_bool ir_if(ir *g, ir_bool condition, ir_bool then, ir_bool otherwise) {
  if (ir_is_negated(condition))
    return ir_if(g, ir_not(condition), otherwise, then);
  if (condition == IR_FALSE || then == otherwise)
    return otherwise;
  if (ir_is_negated(then))
    return ir_not(ir_if(g, condition, ir_not(then), ir_not(otherwise)));
  if (then == IR_FALSE)
    return ir_and(g, ir_not(condition), otherwise);
  if (then == condition)
    return ir_or(g, condition, otherwise);
  if (then == ir_not(otherwise))
    return ir_iff(g, condition, then);
  if (otherwise == IR_FALSE || otherwise == condition)
    return ir_and(g, condition, then);
  if (otherwise == IR_TRUE || otherwise == ir_not(condition))
    return ir_implies(g, condition, then);
  ir_bool operands[] = {condition, then, otherwise};
  return ir_intern(g, (ir_node){.kind = IR_IF, .count = 3, .operands = operands});
}

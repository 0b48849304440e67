// Reading the graph. Nodes count from 0, and a node's operands always come before it, so one pass
// in order visits operands first and nothing needs recursion.
//
// Pointers that these functions return are good until the graph next grows.

#ifndef IR_NODE_H
#define IR_NODE_H

#include "ir/ir.h"

// A node of either type, as an operand: its number times two, plus one for a negated boolean.
// Every ir_bool is an ir_ref as it stands.
typedef uint32_t ir_ref;

static inline ir_ref ir_ref_of(ir_int a) {
  return a.node << 1;
}

static inline uint32_t ir_index(ir_ref a) {
  return a >> 1;
}

static inline bool ir_is_negated(ir_ref a) {
  return a & 1U;
}

// Each kind with its operands.
typedef enum ir_kind {
  IR_NEVER,         // node 0, which IR_FALSE names
  IR_BOOL_VARIABLE, //
  IR_AND,           // two or more booleans
  IR_XOR,           // two booleans
  IR_IF,            // condition, then, otherwise
  IR_EQUAL,         // one integer, which equals `constant`
  IR_AT_MOST,       // one integer, which is at most `constant`
  IR_DISTINCT,      // three or more integers
  IR_TABLE,         // the columns
  IR_CONNECTED,     // a boolean for each vertex of `topology`, then one for each edge
  IR_LOOP,          // a boolean for each edge of `topology`
  IR_CIRCUIT,       // the successors

  IR_CONSTANT,     // this and all below are integers
  IR_INT_VARIABLE, //
  IR_BIT,          // one boolean, not negated, as 0 or 1
  IR_SUM,          // the terms, of which none is a sum or a constant; `constant` is added
  IR_PRODUCT,      // two factors
  IR_QUOTIENT,     // dividend, divisor
  IR_REMAINDER,    // dividend, divisor
  IR_POWER,        // base, exponent
  IR_CHOICE,       // condition, then, otherwise
  IR_LOOKUP,       // the index, then the items
} ir_kind;

// For a switch, which names every kind so that the compiler finds where a new one is missing.
#define CASE_GRAPH_NODE                                                                            \
  case IR_CONNECTED:                                                                               \
  case IR_LOOP:                                                                                    \
  case IR_CIRCUIT

typedef struct ir_node {
  ir_kind kind;
  uint32_t count; // of operands
  const ir_ref *operands;
  number constant;
  number least, greatest; // 0 and 1 for a boolean
  union {
    size_t variable;             // either kind of variable: its number
    const number *coefficients;  // IR_SUM: one for each operand, none of them 0
    const int64_t *rows;         // IR_TABLE: `constant` is how many
    const ir_topology *topology; // IR_CONNECTED and IR_LOOP
  };
} ir_node;

size_t ir_node_count(const ir *g);
const ir_node *ir_node_at(const ir *g, ir_ref a) NEVER_NULL;

static inline bool ir_is_variable(const ir_node *node) {
  return node->kind == IR_BOOL_VARIABLE || node->kind == IR_INT_VARIABLE;
}

// Variables count from 0 in the order declared, derived ones among them.
typedef struct ir_declaration {
  ir_variable about; // `least` and `greatest` are always filled in
  bool is_bool;
  ir_ref ref;
  size_t unknown; // its place in a case, or SIZE_MAX if it is derived
} ir_declaration;

size_t ir_variable_count(const ir *g);
size_t ir_unknown_count(const ir *g);
const ir_declaration *ir_variable_at(const ir *g, size_t variable) NEVER_NULL;

// A variable of either type as an integer, and the condition that it has a value.
ir_int ir_variable_value(ir *g, size_t variable);
ir_bool ir_variable_is(ir *g, size_t variable, int64_t value);

const ir_constraint *ir_constraint_at(const ir *g, size_t index) NEVER_NULL;

typedef struct ir_restatement {
  ir_bool whole;
  size_t first, count;
} ir_restatement;

size_t ir_restatement_count(const ir *g);
const ir_restatement *ir_restatement_at(const ir *g, size_t index) NEVER_NULL;

typedef struct ir_question {
  const char *name;
  ir_int value;
} ir_question;

size_t ir_ask_count(const ir *g);
const ir_question *ir_ask_at(const ir *g, size_t index) NEVER_NULL;

const ir_objective *ir_objective_of(const ir *g); // or NULL

// Numbers of nodes or of variables, ascending.
typedef struct ir_set {
  const uint32_t *items;
  size_t count;
} ir_set;

// The nodes that the roots depend on, themselves included, and the variables that a node mentions.
// Both live in `t`, and take time by what they visit, not by the size of the graph.
ir_set ir_cone(task *t, ir *g, const ir_ref *roots, size_t count);
ir_set ir_mentions(task *t, ir *g, ir_ref root);

// Where an item is in a set, or SIZE_MAX.
size_t ir_set_find(ir_set set, uint32_t item);

#endif

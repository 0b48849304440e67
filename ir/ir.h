// The intermediate form that every puzzle is lowered to: a hash-consed graph of booleans and
// bounded integers that folds constants as it is built, with named variables and constraints.
// Equal expressions get equal handles. Every operation is total and exact, at any size.
//
// This header is for building. ir/node.h is for those who read the graph.

#ifndef IR_IR_H
#define IR_IR_H

#include "base/number.h"
#include "base/task.h"

typedef struct ir ir;

typedef uint32_t ir_bool; // the lowest bit negates
enum { IR_FALSE = 0, IR_TRUE = 1 };

typedef struct ir_int {
  uint32_t node;
} ir_int;

ir *ir_new(task *t) NEVER_NULL;
task *ir_task(const ir *g) NEVER_NULL;

// Variables. The IR keeps the pointers in these structs, not copies of what they point to.

// A case is one int64_t per unknown (0 or 1 for a boolean), in the order they were declared.
// A derived variable, such as a carry, is no part of the case: the constraints must leave it
// exactly one value in each, or counts will be wrong.
typedef struct ir_variable {
  const char *name;     // "S", "c1", "row[3]"
  const char *sentence; // "the carry out of column 1"; may be NULL
  span where;
  bool derived;
  int64_t least, greatest;   // an integer's range, not empty
  const int64_t *values;     // or else, if not NULL, just these, ascending
  size_t value_count;        //
  const char *const *labels; // if not NULL, what people call each value, in order
} ir_variable;

ir_bool ir_new_bool(ir *g, ir_variable about);
ir_int ir_new_int(ir *g, ir_variable about);

// Constraints

typedef struct ir_constraint {
  ir_bool holds;
  const char *name;     // short, and distinct within the puzzle: "column 2", "line 5"
  const char *sentence; // "S + L + c1 = E + 10*c2", "No two share a row"
  span where;
  int role;     // these two are the frontend's own, to know the constraint again
  size_t index; // when it words an explanation

  // If it is a clue that a setter might drop, its label. The parts of one clue follow one another,
  // and share the pointer.
  const char *clue;
} ir_constraint;

// Returns the constraint's number; they count from 0.
size_t ir_require(ir *g, ir_constraint constraint);
size_t ir_constraint_count(const ir *g);

// Says that `whole`, which mentions only unknowns, holds in exactly the cases that can meet the
// `count` constraints from number `first` on, whose derived variables occur nowhere else. A sum
// is such a restatement of its columns. Presolve may use either; only the constraints are encoded.
void ir_restate(ir *g, ir_bool whole, size_t first, size_t count);

// Two cases give the same answer when they agree on all that is asked. If nothing is, each case is
// an answer of its own. Answers are sorted by these values, in the order asked.
void ir_ask(ir *g, const char *name, ir_int value);

// Makes each case an answer of its own again.
void ir_forget_asks(ir *g);

// Only the cases of least cost count. The engine sees to that, by adding a constraint.
typedef struct ir_objective {
  ir_int cost;
  number scale;     // what the puzzle calls the value is the cost times this: -1 for a maximum
  const char *name; // as a constraint's: "line 9"
  const char *text; // "mark[7]"
  span where;
} ir_objective;

void ir_minimize(ir *g, ir_objective objective);

// Booleans

static inline ir_bool ir_not(ir_bool a) {
  return a ^ 1U;
}

ir_bool ir_and(ir *g, ir_bool a, ir_bool b);
ir_bool ir_or(ir *g, ir_bool a, ir_bool b);
ir_bool ir_xor(ir *g, ir_bool a, ir_bool b);
ir_bool ir_iff(ir *g, ir_bool a, ir_bool b);
ir_bool ir_implies(ir *g, ir_bool a, ir_bool b);
ir_bool ir_if(ir *g, ir_bool condition, ir_bool then, ir_bool otherwise);
ir_bool ir_all(ir *g, const ir_bool *items, size_t count);
ir_bool ir_any(ir *g, const ir_bool *items, size_t count);

// Cardinality is a comparison with this. An item counts as often as it is listed.
ir_int ir_count(ir *g, const ir_bool *items, size_t count);

// Integers

typedef struct ir_term {
  number coefficient; // an integer
  ir_int value;
} ir_term;

ir_int ir_constant(ir *g, number value); // an integer
ir_int ir_small(ir *g, int64_t value);
ir_int ir_of_bool(ir *g, ir_bool a);
ir_int ir_sum(ir *g, const ir_term *terms, size_t count); // for a long sum, not ir_add() in a loop
ir_int ir_add(ir *g, ir_int a, ir_int b);
ir_int ir_subtract(ir *g, ir_int a, ir_int b);
ir_int ir_multiply(ir *g, ir_int a, ir_int b);
ir_int ir_quotient(ir *g, ir_int a, ir_int b);        // floors; 0 where b is 0
ir_int ir_remainder(ir *g, ir_int a, ir_int b);       // goes with the quotient; 0 where b is 0
ir_int ir_power(ir *g, ir_int base, ir_int exponent); // 0^0 is 1; 0 where the exponent is negative
ir_int ir_choose(ir *g, ir_bool condition, ir_int then, ir_int otherwise);
ir_int ir_lookup(ir *g, ir_int index, const ir_int *items, size_t count); // 0 out of range

// Bounds that always hold, though they need not be reached.
number ir_least(const ir *g, ir_int a);
number ir_greatest(const ir *g, ir_int a);

// Comparisons

ir_bool ir_equal(ir *g, ir_int a, ir_int b);
ir_bool ir_less(ir *g, ir_int a, ir_int b);
ir_bool ir_less_equal(ir *g, ir_int a, ir_int b);
ir_bool ir_distinct(ir *g, const ir_int *items, size_t count);

// The columns hold one of the rows, which lie one after another in `rows` and are not copied.
ir_bool ir_in_table(ir *g, const ir_int *columns, size_t width, const int64_t *rows,
                    size_t row_count);

// Conditions on graphs

typedef struct ir_edge {
  uint32_t from, to; // vertices count from 0; an edge has no direction
} ir_edge;

// The IR keeps the pointer to one of these, not a copy.
typedef struct ir_topology {
  size_t vertex_count, edge_count;
  const ir_edge *edges;
} ir_topology;

// `chosen` has a boolean for each vertex, and then one for each edge. The chosen edges between
// chosen vertices join those into one piece, or no vertex is chosen.
ir_bool ir_connected(ir *g, const ir_topology *graph, const ir_bool *chosen);

// The used edges form exactly one simple cycle. An edge from a vertex to itself is one, and so are
// two edges between the same vertices.
ir_bool ir_loop(ir *g, const ir_topology *graph, const ir_bool *used);

// Going from each i to next[i] makes one cycle through all of 0 to count - 1.
ir_bool ir_circuit(ir *g, const ir_int *next, size_t count);

#endif

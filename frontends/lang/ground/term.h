// Ground terms: what is left of an expression once defines, lists, strings, fractions and undefined
// values have been unfolded, and only the variables remain open. Every term is an integer and has a
// value in every case; a condition is one that is 0 or 1. Equal terms are the same pointer.
//
// A term is at most TERM_DEPTH_FACTOR times LIMIT_NESTING deep, so a walk may recurse; but terms
// are shared, so it should remember what it has seen, by `id`.

#ifndef FRONTENDS_LANG_GROUND_TERM_H
#define FRONTENDS_LANG_GROUND_TERM_H

#include "ir/ir.h"

enum { TERM_DEPTH_FACTOR = 4 };

typedef enum term_kind {
  TERM_CONSTANT,  // `least`
  TERM_VARIABLE,  // entry `variable` of the case
  TERM_NOT,       // the operands of these three are conditions
  TERM_AND,       //
  TERM_OR,        //
  TERM_EQUAL,     // a == b
  TERM_LESS,      // a < b
  TERM_DISTINCT,  // no two operands are equal
  TERM_SUM,       // a + b + ...
  TERM_PRODUCT,   // a * b; a constant comes first
  TERM_QUOTIENT,  // a // b; 0 where b is 0
  TERM_REMAINDER, // a % b; 0 where b is 0
  TERM_POWER,     // a ^ b; 0 where b is negative
  TERM_SELECT,    // operand 1 + a; 0 where there is none. So `p ? x : y` is (p, y, x).

  // Conditions on graphs, with the operands and the meaning that ir/ir.h gives them.
  TERM_CONNECTED, // these two have a `topology`
  TERM_LOOP,      //
  TERM_CIRCUIT,   //

  // Conditions on worlds. `agents` holds at least one, ascending.
  TERM_KNOWS,       // a holds wherever the agents together cannot tell: knows() and pooled()
  TERM_KNOWS_VALUE, // every operand is the same in all the worlds that the one agent cannot tell
  TERM_COMMON,      // a is common knowledge among the agents
  TERM_AFTER,       // a is false, or b would hold once a were announced

  // Any integer, as it stood earlier. They only ever wrap a term that is `modal`.
  TERM_BEFORE,
  TERM_INITIALLY,
} term_kind;

// For a switch, which names every kind so that the compiler finds where a new one is missing.
#define CASE_GRAPH_TERM                                                                            \
  case TERM_CONNECTED:                                                                             \
  case TERM_LOOP:                                                                                  \
  case TERM_CIRCUIT
#define CASE_MODAL_TERM                                                                            \
  case TERM_KNOWS:                                                                                 \
  case TERM_KNOWS_VALUE:                                                                           \
  case TERM_COMMON:                                                                                \
  case TERM_AFTER:                                                                                 \
  case TERM_BEFORE:                                                                                \
  case TERM_INITIALLY

typedef struct term term;
struct term {
  term_kind kind;
  bool modal;             // it, or a term within it, is TERM_KNOWS or a later kind
  uint32_t id;            // below term_count(), and above those of its operands
  uint32_t depth;         // 0 with no operands
  number least, greatest; // bounds that hold in every case
  size_t variable;
  const term *const *operands; // a, b, ... above
  size_t count;
  const size_t *agents;
  size_t agent_count;
  const ir_topology *topology;
};

// The constants 0 and 1, with ids 0 and 1 in every table.
extern const term term_false, term_true;

typedef struct terms terms;

terms *terms_new(task *t) NEVER_NULL;
size_t term_count(const terms *table);

static inline bool term_is_constant(const term *a) {
  return a->kind == TERM_CONSTANT;
}

// Whether its bounds are within 0 and 1.
bool term_is_condition(const term *a);

// The constructors fold constants, but never reason from bounds: what mentions a variable stays
// open, unless a constant beside it settles the matter, as in `false && p`.

const term *term_constant(terms *table, number value) NEVER_NULL; // an integer
const term *term_small(terms *table, int64_t value) NEVER_NULL;
const term *term_variable(terms *table, size_t variable, int64_t least,
                          int64_t greatest) NEVER_NULL;

// These five need no table when all their operands are constants.
const term *term_not(terms *table, const term *a) NEVER_NULL;
const term *term_and(terms *table, const term *a, const term *b) NEVER_NULL;
const term *term_or(terms *table, const term *a, const term *b) NEVER_NULL;
const term *term_all(terms *table, const term *const *items, size_t count) NEVER_NULL;
const term *term_any(terms *table, const term *const *items, size_t count) NEVER_NULL;

const term *term_equal(terms *table, const term *a, const term *b) NEVER_NULL;
const term *term_less(terms *table, const term *a, const term *b) NEVER_NULL;
const term *term_distinct(terms *table, const term *const *items, size_t count) NEVER_NULL;
const term *term_sum(terms *table, const term *const *items, size_t count) NEVER_NULL;
const term *term_add(terms *table, const term *a, const term *b) NEVER_NULL;
const term *term_negate(terms *table, const term *a) NEVER_NULL;
const term *term_multiply(terms *table, const term *a, const term *b) NEVER_NULL;
const term *term_quotient(terms *table, const term *a, const term *b) NEVER_NULL;
const term *term_remainder(terms *table, const term *a, const term *b) NEVER_NULL;
const term *term_power(terms *table, const term *a, const term *b) NEVER_NULL;
const term *term_select(terms *table, const term *selector, const term *const *options,
                        size_t count) NEVER_NULL;
const term *term_if(terms *table, const term *condition, const term *then,
                    const term *otherwise) NEVER_NULL;

// A condition on a graph, of which some operand is not constant. The topology is not copied.
const term *term_on_graph(terms *table, term_kind kind, const ir_topology *topology,
                          const term *const *operands, size_t count) NEVER_NULL;

// A term of the kind, operands and agents of `shape`, from TERM_KNOWS on.
const term *term_modal(terms *table, term shape) NEVER_NULL;

// Where a refusal for size or depth will point.
void terms_blame(terms *table, span where);

#endif

// A condition compiled for the search: a short program over linear forms of digits, which can be
// judged while some of the digits are still open.

#ifndef PRESOLVE_CONSTRAINT_H
#define PRESOLVE_CONSTRAINT_H

#include "base/interval.h"
#include "base/vec.h"
#include "ir/node.h"

typedef struct addend {
  size_t digit;
  int64_t coefficient;
} addend;

// constant + the sum of the terms, each digit in at most one. No part of it can overflow.
typedef struct form {
  int64_t constant;
  VEC(addend) terms;
} form;

// What each makes of its operands a, b, c, ...
typedef enum opcode {
  DO_FORM,     // none: the constraint's form number `factor`
  DO_CONSTANT, // none: `bounds`, and `factor` modulo 2^64
  DO_ADD,      // a + factor * b
  DO_MULTIPLY, // this and those above make up a polynomial
  DO_QUOTIENT,
  DO_REMAINDER,
  DO_POWER,
  DO_LOOKUP,  // item number a of the rest
  DO_CHOOSE,  // b if a, else c
  DO_IS_ZERO, // this and those below give truth values
  DO_AT_MOST_ZERO,
  DO_NOT,
  DO_AND,
  DO_XOR,
  DO_DISTINCT,
  DO_TABLE, // the operands are one of the `factor` rows
} opcode;

typedef struct instruction {
  opcode code;
  size_t count;
  const size_t *operands; // registers that earlier instructions wrote
  int64_t factor;
  const int64_t *rows;
  interval bounds; // before any digit is known
  size_t target;   // in a constraint's own program, its place there
} instruction;

typedef VEC(instruction) instruction_list;

typedef enum constraint_kind {
  CONSTRAINT_LINEAR,          // its one form is zero
  CONSTRAINT_POLYNOMIAL,      // a polynomial that fits in 64 bits is zero
  CONSTRAINT_LONG_POLYNOMIAL, // one that may not is zero
  CONSTRAINT_GENERAL,
} constraint_kind;

typedef struct constraint {
  ir_bool condition; // for when intervals are too coarse to decide
  constraint_kind kind;
  VEC(form) forms;
  instruction_list program; // the last gives the constraint's truth
} constraint;

static inline bool constraint_has_modulus(const constraint *r) {
  return r->kind <= CONSTRAINT_POLYNOMIAL;
}

// A form with only some of its digits known.
typedef struct partial_sum {
  int64_t value;           // with the open digits at 0
  int64_t least, greatest; // that they may add
} partial_sum;

// What one instruction gives, from the results of those before it.
interval instruction_bounds(const instruction *step, const interval *results);

// Runs instructions, and returns what the last gives. `forms` has a partial sum for each form.
interval instructions_run(const instruction_list *steps, const partial_sum *const *forms,
                          interval *registers);

// How many operands and cells of a table it reads.
size_t instruction_reads(const instruction *step);

// A polynomial constraint's value with the open digits at 0; a long one's modulo 2^64.
int64_t constraint_residue(const constraint *r, const partial_sum *const *forms, uint64_t *results);

// A number by whose multiples alone the open digits can change a linear or polynomial constraint's
// value, or 0 if none is open. Takes the same for each form, and room for each instruction.
uint64_t constraint_modulus(const constraint *r, const uint64_t *forms, uint64_t *results);

// The greatest common divisor; that of 0 and b is b.
uint64_t common_divisor(uint64_t a, uint64_t b);

static inline uint64_t addend_weight(addend a) {
  return (uint64_t)(a.coefficient < 0 ? -a.coefficient : a.coefficient);
}

#endif

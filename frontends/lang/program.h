// A script given its meaning: params set, unknowns and agents declared, loops unrolled. This much
// is the same for every kind of puzzle. What is left is a row of steps for the frontend to walk:
//
//   program *p = program_new(t, parse_script(t, text), &my_dialect);
//   program_unroll(p, settings);
//   for each step: eval_condition(p->evaluator, step->statement->value, step->scope) ...
//   program_evaluate_asks(p);

#ifndef FRONTENDS_LANG_PROGRAM_H
#define FRONTENDS_LANG_PROGRAM_H

#include "base/vec.h"
#include "frontends/frontend.h"
#include "frontends/lang/eval/eval.h"
#include "frontends/lang/syntax/parse.h"

#define STATEMENT_BIT(kind) (1U << (kind))

// What a kind of puzzle adds to the language of `puzzle logic`.
typedef struct dialect {
  unsigned statements; // STATEMENT_BIT() of each further statement; the rest are refused
  bool knowledge;      // knows() and its kin; the subject of `says` is an agent

  // JEXL's habits, for box puzzles: `this` and `otherwise` exist, a number, a string or an object
  // may stand as a condition, and && and || give one of their operands.
  bool jexl;

  // A property of a fixed object, or NULL if it has none such. The evaluator sees to objects that
  // depend on variables, and to the error. `properties` names all there are, and ends with NULL.
  const value *(*property)(evaluator *ev, const value *object, const char *name);
  const char *const *properties;
} dialect;

// One entry of a case. An unknown whose values are not all integers or all booleans is the number
// of its value, from 0, and has `labels`. So is a table: all its unknowns share one variable.
typedef struct variable {
  ir_variable about;
  bool boolean;                // then `least` is 0 and `greatest` 1
  const value *const *options; // the values that the numbers stand for, or NULL
} variable;

bool variable_can_be(const variable *v, int64_t taken);

typedef struct unknown {
  const char *name;
  span where;
  size_t first;        // its variables follow one another, the last index moving fastest
  const size_t *sizes; // of each dimension
  size_t dimensions;
  bool in_table; // then it is this column of its variable's option
  size_t column;
} unknown;

// A statement, once for each turn of the loops around it.
typedef struct step {
  const statement *statement;
  const scope *scope;
  const value *subject; // of `sees` and `says`: a fixed object, whose `index` tells which
  size_t body;          // of `repeat until`: how many of the steps that follow are its first round
} step;

typedef struct ask {
  const char *name;
  const expr *expr;
  const scope *scope;
  const value *value; // these two come from the program's own evaluator
  term_list keys;
} ask;

struct program {
  task *task;
  const script *script;
  const dialect *dialect;
  void *host;           // the frontend's own, for its `property` to find through ev->program
  evaluator *evaluator; // leaves the variables open
  VEC(variable) variables;
  VEC(unknown) unknowns;
  VEC(const char *) agents; // as `sees` first names them: "Albert", "child[2]"
  VEC(step) steps;          // all but param, unknown, define, ask and the loops themselves
  VEC(ask) asks;
  bool has_ask; // the puzzle has an `ask` statement
  struct globals *globals;
};

program *program_new(task *t, const script *text, const dialect *kind) NEVER_NULL;

// Gives a name to a fixed value, such as a box. Do it before unrolling.
void program_bind(program *p, const char *name, const value *v, span where);

// Adds a variable to the case, at any time before lowering, and gives its number.
size_t program_add_variable(program *p, variable v);

// Runs the declarations and unrolls the loops. Refuses a statement that is not the dialect's, a
// setting that names no param, and any unknown name, property or function, even if never reached.
void program_unroll(program *p, const settings *changes);

// Fills in the asks' values and keys. With no `ask` statement, every unknown is asked.
void program_evaluate_asks(program *p);

// A step's turn of its loops, as "i = 2, j = 0" or "round 3"; "" outside any.
const char *step_instance(task *t, const step *s) NEVER_NULL;

// A step of the first round of a `repeat until`, as it stands in another.
const step *step_in_round(task *t, const step *s, const step *loop, uint64_t round) NEVER_NULL;

// "line 5", or "line 5 (i = 2)".
const char *step_name(task *t, const step *s) NEVER_NULL;

// An expression of a step as .pzl text, with the values of the loop variables written in.
const char *step_text(task *t, const step *s, const expr *e) NEVER_NULL;

// The condition that a candidate such as "x=4,y=12", "month=May" or "row=[2,4,1,3]" states.
// Evaluate it with no scope.
const expr *program_candidate(const program *p, task *t, const char *text) NEVER_NULL;

// Answers, as one fixed value for each ask. The first finds them for a case, and cannot do
// knowledge operators: with those, use value_settle() on each ask's value.
const value *const *program_answer(const program *p, task *scratch, const int64_t *values);
void program_answer_json(const program *p, task *scratch, const value *const *answer,
                         json_t *object);
void program_answer_show(const program *p, task *scratch, const value *const *answer, page *out);
bool program_shows_picture(const value *v); // it is a full grid of booleans; it may be NULL

// The title, if there is one.
void program_introduce(const program *p, const report *out);

// The text that parse_script() read, with the settings written into its params.
const char *program_to_pzl(const program *p, task *t) NEVER_NULL;

#endif

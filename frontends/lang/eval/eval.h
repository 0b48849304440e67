// The evaluator. Given a case, it computes fixed values in exact arithmetic and builds no term:
// that is the recheck. Given none, it leaves the variables open, and what depends on them comes out
// as terms. A program's own evaluator is of the second sort, and finds every mistake in an
// expression; so evaluate with it first, while parsing.

#ifndef FRONTENDS_LANG_EVAL_EVAL_H
#define FRONTENDS_LANG_EVAL_EVAL_H

#include "base/vec.h"
#include "frontends/lang/eval/value.h"
#include "frontends/lang/syntax/expr.h"

typedef struct program program; // frontends/lang/program.h
typedef struct scope scope;     // the loop variables and arguments in reach; NULL for none

struct evaluator {
  task *task;
  const program *program;
  const int64_t *values; // the case, or NULL
  terms *terms;          // NULL when there is a case
  const value *this;     // what `this` means; the frontend sets it as it goes

  // The rest is the evaluator's own.
  VEC(struct memo) memos;
  const value **small_numbers;
  uint64_t effort;
  span blame;               // the expression at hand, for a refusal that has no better place
  VEC(const expr *) warned; // of likely slips
  size_t depth;
  size_t speculation; // above 0 while looking at something that the variables may not pick
};

// An evaluator for one case. It changes nothing in the program, and lives in `scratch`. One case
// does not tell what anyone knows, so give it only expressions whose terms are not `modal`.
evaluator *eval_case(const program *p, task *scratch, const int64_t *values) NEVER_NULL;

const value *eval(evaluator *ev, const expr *e, const scope *names) NEVER_NULL;

// Whether `e` holds; undefined is false. With a case it is &term_true or &term_false.
const term *eval_condition(evaluator *ev, const expr *e, const scope *names) NEVER_NULL;

// The program's variable of that number, as a boolean or an integer; and the condition that it is
// `wanted`.
const value *eval_variable(evaluator *ev, size_t index) NEVER_NULL;
const term *eval_variable_is(evaluator *ev, size_t index, int64_t wanted) NEVER_NULL;

// Counts so many more items against LIMIT_EXPANSION. Call it before making them.
void eval_expand(evaluator *ev, uint64_t items, span where);

#endif

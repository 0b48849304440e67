// What the evaluator does to values. Every operation takes fixed and open values alike. On fixed
// ones it computes exactly and builds no term, so it also works where the evaluator has a case.

#ifndef FRONTENDS_LANG_EVAL_OPERATION_H
#define FRONTENDS_LANG_EVAL_OPERATION_H

#include "frontends/lang/eval/eval.h"

typedef VEC(const value *) value_vec;
typedef VEC(const term *) term_vec;

// Where an operation stands in the text, for its complaints.
typedef struct site {
  evaluator *ev;
  const expr *expr;
  expr_operator op; // for those that serve several operators
} site;

// eval.c

// Fails with "expected a list, but this is a number".
_Noreturn void site_refuse(const site *at, const char *wanted, const value *found);

// Whether the value holds as a condition, as strictly as the kind of puzzle demands.
const term *eval_truth(const site *at, const value *v) NEVER_NULL;

// The site of one operand of the expression there.
site site_of_operand(const site *at, size_t i);

// Whether asking for what is not there is the writer's mistake. Where the variables led to it, the
// result is undefined instead.
bool site_is_certain(const site *at);

// Whether to warn of a likely slip there: it is certain, and has had no warning yet.
bool eval_may_warn(const site *at);

// eval_condition.c

bool value_is_grid(const value *v); // a list of lists, and not empty

// Warns if no item of the list can be what is sought: they are rows, or strings beside a number.
void warn_of_vain_search(const site *at, const expr *written, const value *list,
                         const value *sought);

// value.c

static inline bool value_is_numeric(const value *v) {
  return v->kind == VALUE_BOOLEAN || v->kind == VALUE_NUMBER;
}

static inline bool value_is_atom(const value *v) {
  return v->kind == VALUE_STRING || v->kind == VALUE_OBJECT;
}

static inline const term *value_defined(const value *v) {
  return v->kind == VALUE_UNDEFINED ? &term_false : v->defined;
}

static inline const term *list_has(const value *list, size_t i) {
  return list->present ? list->present[i] : &term_true;
}

// A number, for which the evaluator may have a value already.
const value *value_exact(evaluator *ev, number a) NEVER_NULL;
const value *value_fraction(evaluator *ev, const term *numerator,
                            const term *denominator) NEVER_NULL;
const term *value_denominator(evaluator *ev, const value *v) NEVER_NULL;

// A list or a choice of this shape. Its arrays are not copied.
const value *value_compound(evaluator *ev, value shape) NEVER_NULL;

// `v` where the condition holds, and undefined elsewhere.
const value *value_where(evaluator *ev, const value *v, const term *condition) NEVER_NULL;

// That neither the value nor anything within it is undefined.
const term *value_whole(evaluator *ev, const value *v) NEVER_NULL;

// choice.c

const value *value_if(evaluator *ev, const term *condition, const value *then,
                      const value *otherwise) NEVER_NULL;

// Applies an operation to one or two values; `b` may be NULL. It is tried on every option of a
// choice, so it never sees one, and the result is undefined wherever an operand is.
typedef const value *operation(const site *at, const value *a, const value *b);
const value *spread(const site *at, operation *apply, const value *a, const value *b) NEVER_NULL;

// arithmetic.c

const value *arithmetic(const site *at, const value *a, const value *b) NEVER_NULL; // by `at->op`
const value *arithmetic_power(const site *at, const value *a, const value *b) NEVER_NULL;
const value *arithmetic_negate(const site *at, const value *a) NEVER_NULL;
operation arithmetic_abs; // for spread()

// Of a number, ignoring where it is undefined.
const value *arithmetic_floor(evaluator *ev, const value *a) NEVER_NULL;
const term *arithmetic_is_integer(evaluator *ev, const value *a) NEVER_NULL;

// A sum under way, which stays flat however long it grows. It starts zeroed.
typedef struct total {
  number fixed;
  term_vec integers, defined;
  const value *rest; // what is neither fixed nor an integer, or NULL
} total;

void total_add(const site *at, total *sum, const value *v); // or subtract, by `at->op`
const value *total_value(const site *at, const total *sum) NEVER_NULL;

// compare.c. A comparison of what is not whole is false.

const term *compare(const site *at, const value *a, const value *b) NEVER_NULL; // by `at->op`
const term *compare_in_range(const site *at, const value *v, const value *first,
                             const value *last) NEVER_NULL;
const term *compare_distinct(const site *at, const value *list) NEVER_NULL;

// Whether the value holds as a condition. With `loosely`, anything but 0 and "" does.
const term *value_truth(const site *at, const value *v, bool loosely) NEVER_NULL;

// list.c

// A list under way, whose items may be in it only under some condition. It starts zeroed.
typedef struct gathering {
  value_vec items;
  term_vec present; // empty as long as all are
} gathering;

void gather(const site *at, gathering *list, const value *item, const term *present);
const value *gathered(evaluator *ev, const gathering *list) NEVER_NULL;

// `v` as a list, or else undefined. Anything else is refused.
const value *list_required(const site *at, const value *v) NEVER_NULL;

const value *list_range(const site *at, const value *first, const value *last) NEVER_NULL;
const value *list_length(evaluator *ev, const value *list) NEVER_NULL;

// The same list with its absent items, if it has any, all at the end.
const value *list_packed(const site *at, const value *list) NEVER_NULL;

const value *value_part(evaluator *ev, const value *list,
                        size_t i) NEVER_NULL; // one that it has, if it is defined
const value *value_index(const site *at, const value *subject, const value *index) NEVER_NULL;
const value *value_property(const site *at, const value *subject, const char *name) NEVER_NULL;

// string.c. These are operations for spread(), but for the last.

operation string_add, string_split, string_join, string_count, string_integer;
const value *string_characters(const site *at, const value *text) NEVER_NULL;

#endif

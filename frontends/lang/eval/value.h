// What an expression evaluates to. A value is fixed, or else open: it then depends on variables,
// through the terms that it holds. Values never change once built.

#ifndef FRONTENDS_LANG_EVAL_VALUE_H
#define FRONTENDS_LANG_EVAL_VALUE_H

#include "base/json.h"
#include "frontends/lang/ground/term.h"

typedef struct evaluator evaluator; // frontends/lang/eval/eval.h

typedef enum value_kind {
  VALUE_UNDEFINED, // what dividing by zero gives
  VALUE_BOOLEAN,
  VALUE_NUMBER,
  VALUE_STRING,
  VALUE_OBJECT, // an agent, a box, the `context`
  VALUE_LIST,
  VALUE_CHOICE, // one of several values, as the variables decide; always open
} value_kind;

// So much of a string or of a number counts as one item under LIMIT_EXPANSION.
enum { BYTES_PER_ITEM = 16 };

typedef struct value value;
struct value {
  value_kind kind;
  bool open;
  bool holed;          // something within it may be undefined
  uint16_t depth;      // of the lists and choices within it, under LIMIT_NESTING
  uint32_t size;       // the items within it, under LIMIT_EXPANSION; long strings count too
  const term *defined; // where this fails the value is undefined; &term_true unless it is open
  union {
    number number; // a fixed number, or a fixed boolean as 0 or 1
    struct {       // an open number or boolean
      const term *numerator;
      const term *denominator; // &term_true for an integer; positive wherever it is defined
    };
    struct {
      const char *text; // a string, or an object's name
      const char *sort; // an object's: "agent", "box"
      size_t index;     // an object's number among its sort
    };
    struct { // a list's items, or a choice's options
      const value *const *items;
      size_t count;
      union {
        const term *const *present; // for each item, whether it is in the list; NULL if all are
        const term *selector;       // the number of the option taken
      };
    };
  };
};

extern const value value_undefined;

// Fixed values. Texts are not copied.
const value *value_boolean(bool truth) NEVER_NULL;
const value *value_number(task *t, number a) NEVER_NULL;
const value *value_string(task *t, const char *text) NEVER_NULL;
const value *value_object(task *t, const char *sort, const char *name, size_t index) NEVER_NULL;

// Values that are fixed if the terms are constants, so that one piece of code can serve both the
// lowering and the recheck. Arrays are copied.
const value *value_of_condition(evaluator *ev, const term *condition) NEVER_NULL;
const value *value_of_integer(evaluator *ev, const term *integer) NEVER_NULL;
const value *value_list(evaluator *ev, const value *const *items, const term *const *present,
                        size_t count) NEVER_NULL; // `present` may be NULL

// How many of the conditions hold.
const value *value_count(evaluator *ev, const term *const *conditions, size_t count) NEVER_NULL;

// The option with that number, from 0; undefined where there is none.
const value *value_select(evaluator *ev, const term *selector, const value *const *options,
                          size_t count) NEVER_NULL;

// A boolean or an integer as a term, or the numerator of a fraction. Its `defined` is not looked
// at.
const term *value_term(evaluator *ev, const value *v) NEVER_NULL;

// Integers that agree in two cases exactly when the value is the same in both, and that sort
// numbers as numbers. There are none for a fixed value.
typedef struct term_list {
  const term *const *items;
  size_t count;
} term_list;

term_list value_keys(evaluator *ev, const value *v);

// The fixed value that `v` has where each term is what `read` says. It lives in `t`.
typedef number term_reader(void *context, const term *a);
const value *value_settle(task *t, const value *v, term_reader *read, void *context) NEVER_NULL;

// Showing a fixed value: for people (May, 1/2, [1, 2]), as .pzl text ("May"), and as a new JSON
// reference that `t` also keeps, in which undefined is null.
const char *value_text(task *t, const value *v) NEVER_NULL;
const char *value_source(task *t, const value *v) NEVER_NULL;
json_t *value_json(task *t, const value *v) NEVER_NULL;

// "a number", "a list", "a box", for messages.
const char *value_noun(task *t, const value *v) NEVER_NULL;

#endif

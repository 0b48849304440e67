// What names stand for: the globals of a program, and the scopes of loops and calls.

#ifndef FRONTENDS_LANG_NAMES_H
#define FRONTENDS_LANG_NAMES_H

#include "base/intern.h"
#include "frontends/lang/eval/builtin.h"
#include "frontends/lang/program.h"

typedef enum global_kind { GLOBAL_VALUE, GLOBAL_UNKNOWN, GLOBAL_DEFINE, GLOBAL_AGENT } global_kind;

// One agent, or an array of them in which some places may be empty.
typedef struct crew crew;
struct crew {
  const value *agent;
  VEC(crew *) members;
};

typedef struct global {
  global_kind kind;
  const char *name;
  span where;
  size_t memo;                // where an evaluator keeps its value
  bool ready;                 // the line that declares it has been run
  const statement *statement; // of a param or a define
  const expr *setting;        // what --set makes of a param, or NULL
  const value *value;         // of GLOBAL_VALUE
  size_t unknown;             // its number among the program's
  crew crew;
  enum { UNCHECKED, BEING_CHECKED, CHECKED } check; // of a define
} global;

struct globals {
  intern *names;
  VEC(global *) all;
  intern *asked; // the names of the asks
  size_t memo_count;
};

// A loop of statements whose items depend on the unknowns, as in `for d in digit: given d > 0`.
// An evaluator that has a case works its list out anew.
typedef struct open_loop {
  const expr *list;
  size_t memo;
} open_loop;

struct scope {
  const scope *outer;
  const char *name;   // ITEM_NAME in a filter; NULL in a `repeat`, whose value is the round
  const value *value; // NULL for an argument
  union {
    struct argument *argument;
    const open_loop *loop; // with an open value in a step's scope
  };
  size_t turn;        // of that loop, or its place in `whole`
  const scope *whole; // the item that a pattern took it from, or NULL
};

#define ITEM_NAME "."

const scope *scope_with(task *t, const scope *outer, const char *name, const value *v) NEVER_NULL;

// The names of a loop's pattern, bound to the parts of `item.value`, within `item.outer`. With no
// evaluator, only the names.
const scope *scope_with_pattern(task *t, evaluator *ev, const expr *pattern, scope item) NEVER_NULL;

const scope *scope_find(const scope *names, const char *name); // or NULL

// Loops within loops, so that too many turns are refused before the first of them.
typedef struct nest {
  const scope *outside; // what was in scope before the outermost
  uint64_t turns;       // how often the present place is sure to be reached
} nest;

// The nest within a loop of `count` turns, whose list or number of rounds is `source`.
nest nest_enter(task *t, nest outer, const expr *source, const scope *names, uint64_t count);

// A name may be declared once.
global *global_declare(program *p, global_kind kind, const char *name, span where) NEVER_NULL;
global *global_find(const program *p, const char *name); // or NULL

// "; did you mean ...?" for a name that is not declared, or "".
const char *name_hint(const program *p, task *t, const char *name, const scope *names) NEVER_NULL;

// These refuse what does not exist, and suggest the nearest that does.

// The global that an EXPR_NAME, which is not in scope, stands for.
global *require_global(const program *p, task *t, const expr *name, const scope *names) NEVER_NULL;

// What an EXPR_CALL calls, which is one or the other, and takes that many arguments.
typedef struct callee {
  global *define;
  const function *built_in;
} callee;

callee require_callee(const program *p, task *t, const expr *call);
void require_property(const program *p, task *t, const char *name, span where);

// static_check.c: declares the script's names, and holds all of it to them, whether it is reached
// or not.
void check_script(program *p);

// declare.c

void declare_unknowns(program *p, const statement *s);
const value *declare_agent(program *p, const expr *subject, const scope *names) NEVER_NULL;

// The value of an unknown or of agents, array or not.
const value *global_value(evaluator *ev, const global *g) NEVER_NULL;

// Evaluates what must not depend on the unknowns. `role` is the subject of the complaint.
const value *eval_fixed(program *p, const expr *e, const scope *names, const char *role) NEVER_NULL;

// The same for an integer from 0 on. One too large to count is UINT64_MAX.
uint64_t eval_amount(program *p, const expr *e, const scope *names, const char *role);

#endif

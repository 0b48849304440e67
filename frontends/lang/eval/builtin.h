// The built-in functions.

#ifndef FRONTENDS_LANG_EVAL_BUILTIN_H
#define FRONTENDS_LANG_EVAL_BUILTIN_H

#include "frontends/lang/eval/operation.h"

// The site is the call, so `at->expr->count` is the number of arguments.
typedef const value *function_body(const site *at, const value *const *arguments);

typedef struct function {
  const char *name;
  size_t fewest, most; // arguments
  const char *usage;   // "count(list), count(list, item) or count(text, part)"
  function_body *body; // or else an operation, on a list or on the one or two arguments
  operation *of_list, *of_values;
} function;

const value *function_call(const function *f, const site *at,
                           const value *const *arguments) NEVER_NULL;

// builtin_graph.c
function_body call_connected, call_loop, call_circuit;

// Each ends with a row that has no name.
extern const function common_functions[], knowledge_functions[];

#endif

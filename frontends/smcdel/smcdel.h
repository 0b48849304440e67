// The input files of SMCDEL, the symbolic model checker for dynamic epistemic logic: a knowledge
// structure, and queries about it.

#ifndef FRONTENDS_SMCDEL_SMCDEL_H
#define FRONTENDS_SMCDEL_SMCDEL_H

#include "base/vec.h"
#include "frontends/bdd/bdd.h"

typedef VEC(size_t) index_list; // of variables or of agents

typedef enum form_kind {
  FORM_TOP,
  FORM_VARIABLE,
  FORM_NOT,
  FORM_AND,
  FORM_OR,
  FORM_XOR,
  FORM_ONE_OF,
  FORM_FORALL,
  FORM_KNOWS,    // the agents together know each operand
  FORM_COMMON,   // it is common knowledge among them
  FORM_ANNOUNCE, // the first operand is true, and the second once all have heard so
  FORM_REVEAL, // the second operand is true once the agents, or all, have learnt the first's value
} form_kind;

typedef struct form {
  form_kind kind;
  VEC(const struct form *) operands;
  index_list about;   // variables for FORM_VARIABLE and FORM_FORALL, and otherwise agents
  bool whether;       // it is the operand's value that is known, and not that it is true
  size_t depth, size; // in forms
} form;

typedef struct smcdel_query {
  enum { QUERY_VALID, QUERY_TRUE, QUERY_WHERE } kind;
  const form *form;
  index_list state; // the true variables, for QUERY_TRUE
  const char *text;
  span where;
} smcdel_query;

typedef struct smcdel_file {
  task *task;
  VEC(int64_t) variables; // as they are numbered in the file
  const form *law;
  VEC(index_list) observed; // by each agent
  VEC(smcdel_query) queries;
  struct checker *checker; // NULL until it is first needed
} smcdel_file;

// parse.c

bool smcdel_recognise(task *t, const source *text);
smcdel_file *smcdel_parse(task *t, const source *text) NEVER_NULL;

// check.c

// The states, and where a formula holds. Such a diagram lasts until the next is asked for.
typedef struct checker {
  const smcdel_file *file;
  bdd_manager *manager;
  const uint32_t *variable_at; // each position
  bdd_level *level_of;         // each variable
  struct structure *first;
} checker;

const checker *smcdel_checker(smcdel_file *file) NEVER_NULL;
bdd checker_law(const checker *c);
bdd checker_where(const checker *c, const form *f);

#endif

// What a kind of puzzle supplies so that engine/explain/ can reason about it in the kind's own
// words. The reasoning itself comes from the IR: its variables and its named constraints.

#ifndef FRONTENDS_WORDING_H
#define FRONTENDS_WORDING_H

#include "frontends/frontend.h"

// A variable, numbered as in ir/node.h, has one of these values, which ascend.
typedef struct fact {
  size_t variable;
  const int64_t *values;
  size_t count;
  const char *text; // in an application: the fact as a clause
} fact;

typedef struct fact_list {
  const fact *items;
  size_t count;
} fact_list;

// The puzzle that is being explained, as parsed and as lowered without presolve.
typedef struct subject {
  task *task;
  void *puzzle;
  ir *graph;
} subject;

// Something that follows from one constraint and is easier to think about, such as what a product
// says of its last digits.
typedef struct corollary {
  size_t constraint;
  ir_bool holds;
  const char *name; // as a sentence would mention it: "the last digit"
  int detail;       // the frontend's own
} corollary;

// One use of a constraint, or of a corollary of it.
typedef struct application {
  const ir_constraint *constraint;
  const corollary *corollary; // or NULL
  fact_list known;            // what it needs to know of its own variables
  fact_list derived;          // what follows; nothing if it cannot be met
} application;

// How a reader takes the constraints: as clues to quote, or as equations to work a little at a
// time.
typedef enum manner { MANNER_CLUES, MANNER_EQUATIONS } manner;

// Texts start in lower case and have no final stop. Any function but `cite` may be NULL, and one
// that returns text may return NULL, to leave the words to the engine.
typedef struct wording {
  manner manner;

  // The same puzzle, with the same unknowns, in the form in which it is best reasoned about. The
  // other members are given this one.
  void *(*recast)(task *t, void *puzzle);

  // What comes before the steps: the problem as a student would set it out.
  void (*set_out)(const subject *s, page *out);

  // What sentences call the variables, with NULL for each that goes by its declared name.
  const char *const *(*names)(const subject *s);

  // If there are such names: what some variables, which ascend, are called together: "row 3".
  const char *(*region)(const subject *s, const int *variables, size_t count);

  // What a constraint's variables are called together, if it has a label that says so: "cage 4".
  const char *(*title)(const ir_constraint *constraint);

  // A fact as a clause: "the gems are in the blue box".
  const char *(*state)(const subject *s, fact f);

  // Constraints as a sentence mentions them: "columns 1 and 2". There is at least one.
  const char *(*cite)(const subject *s, const ir_constraint *const *constraints, size_t count);

  // Whether it is a rule of all such puzzles, which has no name or line worth giving.
  bool (*is_rule)(const ir_constraint *constraint);

  // Whether `cite` calls it something other than its line. NULL if it never does.
  bool (*has_title)(const ir_constraint *constraint);

  // Where a variable stands in the constraint as it is written, or SIZE_MAX for last.
  size_t (*position)(const subject *s, const ir_constraint *constraint, size_t variable);

  // The constraint with the known values written in: "H5 * H5 = SH5".
  const char *(*read)(const subject *s, const application *use);

  // The whole of one use: what is derived and why, or else what goes wrong, as a clause that can
  // follow "but". Inside a case, where what is known has just been said, it is to be `brief`.
  const char *(*apply)(const subject *s, const application *use, bool brief);

  // Why constraints on one variable each forbid a value: "G cannot be 0 (it starts GAMES)". If that
  // has been said before, it is to be `brief`.
  const char *(*forbid)(const subject *s, const ir_constraint *const *constraints, size_t count,
                        bool brief);

  // The column of a sum that a constraint is, from 1 at the right, or 0.
  size_t (*column)(const subject *s, const ir_constraint *constraint);

  const corollary *(*corollaries)(const subject *s, size_t *count);

  // A candidate in a form of the kind's own, rewritten as "name=value,name=value".
  const char *(*candidate)(const subject *s, const char *text);

  // Whether a name in a candidate, which is no variable's, is known. If so, what the value says.
  bool (*resolve)(const subject *s, assignment named, fact *meaning);

  // That an unknown has a value, as a line to add to the puzzle's text.
  const char *(*hint)(const subject *s, fact f);

  // An answer on one line, for a list of them.
  const char *(*in_brief)(const subject *s, const int64_t *values);

  // A case in a few words, for a list of all cases. Also adds fields to `object`, unless it is
  // NULL.
  const char *(*case_label)(const subject *s, const int64_t *values, json_t *object);
} wording;

extern const wording boxes_wording, cryptarithm_wording, logic_wording;

#endif

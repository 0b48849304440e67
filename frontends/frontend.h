// What a kind of puzzle must provide. A new kind is one folder, one of these tables, and one row in
// frontends/registry.c.

#ifndef FRONTENDS_FRONTEND_H
#define FRONTENDS_FRONTEND_H

#include "base/json.h"
#include "base/option.h"
#include "base/page.h"
#include "base/task.h"
#include "ir/ir.h"

typedef struct assignment {
  const char *name, *value;
} assignment;

// What the user changes from outside the puzzle's text. Zeroed, it changes nothing.
typedef struct settings {
  const assignment *params; // --set; each name once. One that the puzzle lacks is bad input.
  size_t param_count;
  options options; // all that the request has; a kind looks up those of its own table
} settings;

// Cases, one for each of some distinct answers, sorted by answer.
typedef struct findings {
  const int64_t *const *cases;
  size_t kept;    // how many `cases` holds
  uint64_t count; // how many answers were found, which may be more
  bool complete;  // there are no others
  number large;   // the count in full if it is 2^63 or more, and `count` is then UINT64_MAX
} findings;

static inline number findings_count(const findings *found) {
  return number_is_small(found->large) ? number_of((int64_t)found->count) : found->large;
}

// Lets a frontend put a side question to the solver, such as whether a relaxed rule would help.
// It finds up to `most` answers of `question`, in the question's task, and does not recheck them.
// After `steps` (base/budget.h), unless that is 0, it gives what it has, as incomplete.
typedef findings oracle(ir *question, size_t most, uint64_t steps);

// Where a frontend's remarks go: to a page, or into the JSON object. The other is NULL.
typedef struct report {
  task *task;
  page *page;
  json_t *json;
  bool list_open; // the engine's own: the object's `solutions` are being written as they are found
} report;

typedef struct explain_options {
  const char *why;             // a candidate to follow, such as "x=4,y=12", or NULL
  bool cases;                  // go through every case
  const struct method *method; // the engine's own: how to find the answers; may be NULL
} explain_options;

// `puzzle` is what parse() returned, and lives in the task it was given. `values` is a case, as
// ir/ir.h defines it. A `scratch` task is soon reset. Members marked optional may be NULL.
typedef struct frontend {
  const char *kind; // as in `puzzle KIND`
  bool foreign;     // it is another tool's file, which has no such line

  // Optional. The kind's own options, which change what a text means. Each is stored with emitted
  // CNF under its flag, and is bad input for any other kind.
  const option *settings;
  const char *plural; // "cryptarithms", to say whose they are

  // Optional. Whether text with no `puzzle KIND` line is meant as this kind. Does not fail on bad
  // input.
  bool (*recognise)(task *t, const source *text);
  void *(*parse)(task *t, const source *text, const settings *settings);

  // Optional, for a text that puts its own questions. It is then all that `solve` reports.
  void (*answer_queries)(void *puzzle, const report *out);

  // Optional, for a text with rival readings that only a solver can tell apart. Gives the one
  // meant.
  void *(*settle)(void *puzzle, const source *text, const settings *settings, oracle *ask);

  // Declares the same unknowns with presolve as without. May be called again with another IR.
  // Returns what the frontend's own presolve settled, in a phrase for --stats, or NULL.
  const char *(*lower)(void *puzzle, ir *g, bool presolve);

  // Optional. Whether lower() with presolve gives a form that the general presolve cannot better.
  bool (*is_settled)(void *puzzle);

  // Optional, for a kind whose own presolve finds every case. The number of answers or of cases,
  // asked for instead of lower() when presolve is on and nothing but the number is wanted.
  number (*count)(void *puzzle, bool by_case);

  // Whether the case solves the puzzle, judged from the parsed puzzle without the IR.
  // This and the next two need no earlier call of lower().
  bool (*recheck)(void *puzzle, task *scratch, const int64_t *values);

  // For a kind whose lower() may call ir_minimize(). The objective's value in a case that solves
  // the puzzle, likewise judged without the IR.
  number (*objective)(void *puzzle, task *scratch, const int64_t *values);

  bool has_clues; // lower() marks the constraints that are clues, for check --clues

  // Fills in one object of the JSON's `solutions`. Equal answers give equal objects.
  void (*answer)(void *puzzle, task *scratch, const int64_t *values, json_t *object);
  void (*show_answer)(void *puzzle, task *scratch, const int64_t *values, page *out);

  // Optional. As show_answer(), but what a page can draw is added to the list `parts` instead.
  void (*draw_answer)(void *puzzle, task *t, const int64_t *values, page *out, json_t *parts);

  // Optional, for a kind whose show_answer() would read as the last word. Shows answers that are
  // not known to be the only one, or returns false to have them shown one by one.
  bool (*show_possibilities)(void *puzzle, task *scratch, const findings *found, page *out);

  // Optional. What comes before the answers: the title, the puzzle as it was read, the worlds left
  // after each line.
  void (*introduce)(void *puzzle, const report *out);

  // Optional, for a kind that reads pasted text. What it left out, which the engine adds to every
  // result.
  const struct ignored_list *(*ignored)(void *puzzle);

  // Optional. What comes between the answers and the verdict: which statements are true, why there
  // is no solution. Not called when the search was cut short.
  void (*conclude)(void *puzzle, const findings *found, oracle *ask, const report *out);

  // Optional. Adds to the object of `read`, whose `params` are there to be filled. It solves
  // nothing, and is quick enough to call as someone types.
  void (*outline)(const source *text, const report *out);

  // Optional. Adds to the object of `solve` what a page needs to draw the puzzle. If the search was
  // `cut_short`, only what takes no time.
  void (*display)(void *puzzle, bool cut_short, const report *out);

  // Optional. The puzzle with its settings as the text of a .pzl file, or as a share link.
  const char *(*to_pzl)(void *puzzle, task *t);
  const char *(*to_link)(void *puzzle, task *t);

  // A kind either supplies the wording for the engine's step-by-step reasoning, or explains itself.
  const struct wording *wording; // see frontends/wording.h
  void (*explain)(void *puzzle, const explain_options *options, const report *out);

  // Optional. The puzzle as Graphviz DOT.
  const char *(*graph)(void *puzzle, task *t, const explain_options *options);

  const struct generator *generator; // optional; see frontends/generator.h
} frontend;

extern const frontend boxes_frontend, cryptarithm_frontend, knowledge_frontend, logic_frontend;
extern const frontend knights_frontend, smcdel_frontend;
extern const frontend *const frontend_kinds[]; // all of them, and then NULL

// The kind that the text's `puzzle KIND` line names, or else the one that recognises it.
// Text that is empty, or of no kind, is bad input.
const frontend *frontend_for(task *t, const source *text) NEVER_NULL;

// Whether the text is by its nature one puzzle of several lines, and not a puzzle per line.
bool frontend_spans_lines(task *t, const source *text);

#endif

// The solver goes first and gives the verdict; the explanation then argues for it. If time runs out
// in between, the answer is still reported, with a word on why the steps are missing.

#include "engine/explain/explain.h"

#include "engine/explain/explanation.h"
#include "engine/report.h"

enum { ANSWERS_SHOWN = 10 }; // by a kind that explains itself

typedef struct request {
  const puzzle *puzzle;
  const explain_options *options;
  const report *out;
  findings found;
  explanation *explanation;
} request;

static void prepare(task *t, void *argument) {
  request *r = argument;
  explanation *e = explanation_new(t, r->puzzle);
  e->found = r->found;
  if (r->options->cases)
    explanation_list_candidates(e);
  if (r->options->why)
    explanation_follow(e, r->options->why);
  else
    explanation_argue(e, r->found);
  if (!r->options->why && r->found.count > 1)
    explanation_resolve(e);
  explanation_narrate(e);
  r->explanation = e;
}

static void explain_itself(task *t, void *argument) {
  (void)t;
  const request *r = argument;
  r->puzzle->kind->explain(r->puzzle->parsed, r->options, r->out);
}

// Says whether the work was done; if not, `result` says why.
static bool attempt(request *r, void (*work)(task *t, void *r), outcome *result) {
  task *t = r->out->task;
  if (result->cut_short || task_try(t, work, r))
    return !result->cut_short;
  if (!fault_cuts_short(task_failure(t)->fault))
    fail_with(t, task_failure(t));
  result->cut_short = task_copy(t, task_failure(t), 1, sizeof(diagnostic));
  if (r->out->page)
    page_say(r->out->page, TONE_WARY, "The explanation was cut short. This is what was found.");
  return false;
}

static void conclude(task *t, void *argument) {
  (void)t;
  const request *r = argument;
  page_gap(r->out->page);
  r->puzzle->kind->conclude(r->puzzle->parsed, &r->found, search_oracle, r->out);
}

// The explanation is ready, and writing it takes no time to speak of, so the deadline does not
// hold.
static void write_explanation(request *r) {
  task_terms *terms = task_terms_of(r->out->task);
  double deadline = terms->deadline;
  terms->deadline = 0;
  if (r->out->json)
    explanation_write_json(r->explanation, r->out);
  else
    explanation_write_page(r->explanation, r->out);
  terms->deadline = deadline;
}

static outcome find_answers(task *t, const puzzle *p, const method *how) {
  query q = {.method = how ? *how : (method){0}, .most = 2, .show = 2};
  if (!p->kind->wording) {
    q.most = ANSWERS_SHOWN + 1;
    q.show = ANSWERS_SHOWN;
  }
  return search(t, p, &q);
}

outcome explain(const puzzle *p, const explain_options *options, const report *out) {
  const frontend *kind = p->kind;
  if (!kind->wording && !kind->explain)
    fail(out->task, FAULT_INPUT, "input of the kind '%s' has no reasoning to explain", kind->kind);
  outcome result = find_answers(out->task, p, options->method);
  request r = {p, options, out, result.found, NULL};
  bool done = attempt(&r, kind->wording ? prepare : explain_itself, &result);
  if (r.explanation)
    result.found = r.explanation->found;
  if (out->json || !done)
    report_outcome(p, &result, out);
  if (out->json && r.explanation)
    write_explanation(&r);
  if (out->json || !done)
    return result;

  if (r.explanation && kind->introduce)
    kind->introduce(p->parsed, out);
  if (r.explanation)
    write_explanation(&r);
  report_ignored(p, out);
  if (options->why)
    return result;
  if (r.explanation && kind->conclude && result.found.count != 1)
    attempt(&r, conclude, &result);
  report_verdict(kind, &result.found, out);
  return result;
}

const char *explain_graph(task *t, const puzzle *p, const explain_options *options) {
  if (!p->kind->graph)
    fail(t, FAULT_INPUT,
         "--graph draws the worlds of a knowledge puzzle, and %s is of the kind '%s'",
         p->text->name, p->kind->kind);
  return p->kind->graph(p->parsed, t, options);
}

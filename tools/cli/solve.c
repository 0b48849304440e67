// solve, count and check: the three ways to ask for a puzzle's answers.

#include "tools/cli/cli.h"

#include "base/text.h"

#include <inttypes.h>

static outcome count_answers(job *j, bool by_case) {
  return search(j->task, j->puzzle, &(query){.method = j->method, .by_case = by_case});
}

// With --cases, adds their number to the report. If that is cut short, so is `result`.
static void add_cases(job *j, outcome *result) {
  if (!j->call->cases || result->cut_short)
    return;
  outcome cases = count_answers(j, true);
  uint64_t count = cases.found.count;
  result->cut_short = cases.cut_short;
  if (cases.cut_short)
    return;
  if (j->out.json)
    json_put(j->task, j->out.json, "cases", json_of_count(j->task, count));
  else
    page_say(j->out.page, TONE_PLAIN, "It has %" PRIu64 " case%s.", count, text_plural(count));
}

static int solve(job *j) {
  uint64_t limit = j->call->all ? 0 : j->call->limit ? j->call->limit : USUAL_LIMIT;
  job_heading(j);
  outcome result = report_solve(j->puzzle, &j->method, limit, &j->out, &j->results);
  add_cases(j, &result);
  if (j->label && j->out.page) {
    report_send(&j->out, j->results);
    sink_print(j->task, j->results, "\n");
  }
  return job_finish(j, &result, result.found.count ? EXIT_DONE : EXIT_NO);
}

static int count(job *j) {
  const frontend *kind = j->puzzle->kind;
  outcome result = count_answers(j, j->call->cases && j->out.page);
  if (j->out.json) {
    report_verdict(kind, &result.found, &j->out);
    if (kind->introduce && !result.cut_short)
      kind->introduce(j->puzzle->parsed, &j->out);
    add_cases(j, &result);
  } else if (!result.cut_short) {
    if (j->sweeping)
      page_cell(j->out.page, TONE_PLAIN, "%s", j->label);
    page_cell(j->out.page, TONE_PLAIN, "%" PRIu64, result.found.count);
    findings answers = j->sweeping && j->call->cases ? count_answers(j, false).found : result.found;
    j->verdict = verdict_name(findings_verdict(&answers));
  }
  return job_finish(j, &result, EXIT_DONE);
}

static void say_whether_well_posed(job *j, verdict v) {
  static const struct {
    int tone;
    const char *text;
  } sayings[] = {
      [VERDICT_UNIQUE] = {TONE_GOOD, "well-posed: the answer is unique"},
      [VERDICT_NONE] = {TONE_BAD, "not well-posed: no solution"},
      [VERDICT_AMBIGUOUS] = {TONE_BAD, "not well-posed: ambiguous, with at least 2 answers"},
      [VERDICT_UNKNOWN] = {TONE_WARY, "unknown: cut short"},
  };
  if (j->label)
    page_cell(j->out.page, TONE_PLAIN, "%s", j->label);
  page_cell(j->out.page, sayings[v].tone, "%s", sayings[v].text);
  page_end_row(j->out.page);
  j->verdict = verdict_name(v);
}

static int check(job *j) {
  const puzzle *p = j->puzzle;
  outcome result = search(j->task, p, &(query){.method = j->method, .most = 2, .show = 2});
  verdict v = findings_verdict(&result.found);
  if (j->out.json)
    report_outcome(p, &result, &j->out);
  else
    say_whether_well_posed(j, v);
  if (j->out.page && !j->label && v == VERDICT_NONE && p->kind->conclude)
    p->kind->conclude(p->parsed, &result.found, search_oracle, &j->out);
  if (j->out.json || !j->label)
    add_cases(j, &result);
  return job_finish(j, &result, v == VERDICT_UNIQUE ? EXIT_DONE : EXIT_NO);
}

int run_solve(task *t, const invocation *call) {
  return batch_run(t, call, solve);
}

int run_count(task *t, const invocation *call) {
  return batch_run(t, call, count);
}

int run_check(task *t, const invocation *call) {
  return batch_run(t, call, check);
}

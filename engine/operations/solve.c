// solve, count and check: the three ways to ask for a puzzle's answers.

#include "engine/operations/job.h"

#include "base/text.h"

static outcome count_answers(job *j, const puzzle *p, bool by_case) {
  return search(j->task, p, &(query){.method = j->method, .by_case = by_case});
}

// With --cases, adds their number to the report. If that is cut short, so is `result`.
static void add_cases(job *j, const puzzle *p, outcome *result) {
  if (!job_has(j, "cases") || result->cut_short)
    return;
  outcome cases = count_answers(j, p, true);
  number count = findings_count(&cases.found);
  result->cut_short = cases.cut_short;
  if (cases.cut_short)
    return;
  if (j->out.json)
    json_put(j->task, j->out.json, "cases", json_of_number(j->task, count));
  else
    page_say(j->out.page, TONE_PLAIN, "It has %s case%s.", number_text(j->task, count, 10),
             text_plural(cases.found.count));
}

static void add_pictures(task *t, const puzzle *p, const findings *found, json_t *object) {
  json_t *pictures = json_keep(t, json_array());
  bool drawn = false;
  for (size_t i = 0; i < found->kept; i++) {
    json_t *parts = json_push(t, pictures, json_array());
    page *out = page_new(t, PAGE_PLAIN);
    p->kind->draw_answer(p->parsed, t, found->cases[i], out, parts);
    drawn |= json_array_size(parts) > 0;
    const char *rest = page_take(out);
    if (*rest)
      json_put(t, json_push(t, parts, json_object()), "text", json_string(rest));
  }
  if (drawn)
    json_put(t, object, "pictures", json_incref(pictures));
}

// The answers as the command shows them, and with no answer, what it has to say about that.
static void add_display(job *j, const puzzle *p, const outcome *result) {
  task *t = j->task;
  task_terms_of(t)->deadline = 0; // what was found is not lost for want of time to show it
  json_t *shown = json_put(t, j->out.json, "shown", json_array());
  for (size_t i = 0; i < result->found.kept; i++) {
    page *out = page_new(t, PAGE_PLAIN);
    p->kind->show_answer(p->parsed, t, result->found.cases[i], out);
    json_push(t, shown, json_string(page_take(out)));
  }
  if (p->kind->draw_answer)
    add_pictures(t, p, &result->found, j->out.json);
  if (findings_verdict(&result->found) == VERDICT_NONE && p->kind->conclude) {
    report remarks = report_new(t, false, PAGE_PLAIN);
    p->kind->conclude(p->parsed, &result->found, search_oracle, &remarks);
    json_put(t, j->out.json, "remarks", json_string(page_take(remarks.page)));
  }
  if (p->kind->display)
    p->kind->display(p->parsed, result->cut_short, &j->out);
}

static int answer_queries(job *j, const puzzle *p) {
  job_open_section(j);
  if (j->out.json)
    json_put(j->task, j->out.json, "kind", json_string(p->kind->kind));
  p->kind->answer_queries(p->parsed, &j->out);
  job_close_section(j);
  return EXIT_DONE;
}

int perform_solve(job *j) {
  if (job_has(j, "competition"))
    return perform_competition(j);
  const puzzle *p = job_puzzle(j);
  if (p->kind->answer_queries)
    return answer_queries(j, p);
  uint64_t limit = job_has(j, "limit") ? option_number(j->options, "limit") : USUAL_LIMIT;
  job_open_section(j);
  outcome result = report_solve(p, &j->method, job_has(j, "all") ? 0 : limit, &j->out, j->results);
  add_cases(j, p, &result);
  job_close_section(j);
  if (job_has(j, "display"))
    add_display(j, p, &result);
  return job_finish(j, &result, result.found.count ? EXIT_DONE : EXIT_NO);
}

int perform_count(job *j) {
  if (job_has(j, "competition"))
    return perform_competition(j);
  const puzzle *p = job_puzzle(j);
  const frontend *kind = p->kind;
  outcome result = count_answers(j, p, job_has(j, "cases") && j->out.page);
  if (j->out.json) {
    report_verdict(kind, &result.found, &j->out);
    report_optimum(p, &j->out);
    if (kind->introduce && !result.cut_short)
      kind->introduce(p->parsed, &j->out);
    add_cases(j, p, &result);
  } else if (!result.cut_short) {
    if (j->sweeping)
      page_cell(j->out.page, TONE_PLAIN, "%s", j->label);
    page_cell(j->out.page, TONE_PLAIN, "%s",
              number_text(j->task, findings_count(&result.found), 10));
    findings answers =
        j->sweeping && job_has(j, "cases") ? count_answers(j, p, false).found : result.found;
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

int perform_check(job *j) {
  const puzzle *p = job_puzzle(j);
  outcome result = search(j->task, p, &(query){.method = j->method, .most = 2, .show = 2});
  verdict v = findings_verdict(&result.found);
  if (j->out.json)
    report_outcome(p, &result, &j->out);
  else
    say_whether_well_posed(j, v);
  if (j->out.page && !j->label && v == VERDICT_NONE && p->kind->conclude)
    p->kind->conclude(p->parsed, &result.found, search_oracle, &j->out);
  if (j->out.json || !j->label)
    add_cases(j, p, &result);
  job_review(j, p, &result);
  return job_finish(j, &result, v == VERDICT_UNIQUE ? EXIT_DONE : EXIT_NO);
}

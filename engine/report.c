#include "engine/report.h"

#include "engine/optimum.h"
#include "frontends/ignored.h"

// How long showing the answers may take once the search has been cut short.
static const double GRACE_SECONDS = 2;

report report_new(task *t, bool json, page_format format) {
  if (json)
    return (report){.task = t, .json = json_keep(t, json_object())};
  return (report){.task = t, .page = page_new(t, format)};
}

void report_send(const report *out, sink to) {
  if (out->page) {
    sink_print(out->task, to, page_take(out->page));
    return;
  }
  const char *object = json_text(out->task, out->json);
  if (out->list_open)
    sink_print(out->task, to, "],");
  sink_print(out->task, to, out->list_open ? object + 1 : object);
  sink_print(out->task, to, "\n");
}

static void say_verdict(task *t, const findings *found, page *out) {
  page_gap(out);
  switch (findings_verdict(found)) {
  case VERDICT_UNIQUE:
    page_say(out, TONE_GOOD, "The answer is unique.");
    break;
  case VERDICT_NONE:
    page_say(out, TONE_BAD, "The puzzle has no solution.");
    break;
  case VERDICT_AMBIGUOUS:
    page_say(out, TONE_WARY, "The puzzle is ambiguous: it has %s%s answers.",
             found->complete ? "" : "at least ", number_text(t, findings_count(found), 10));
    break;
  case VERDICT_UNKNOWN:
    page_say(out, TONE_WARY, "The verdict is unknown: the search was cut short %s.",
             found->count ? "with at least 1 answer" : "before any answer");
    break;
  }
}

void report_verdict(const frontend *kind, const findings *found, const report *out) {
  task *t = out->task;
  if (out->page) {
    say_verdict(t, found, out->page);
    return;
  }
  if (kind)
    json_put(t, out->json, "kind", json_string(kind->kind));
  json_put(t, out->json, "verdict", json_string(verdict_name(findings_verdict(found))));
  json_put(t, out->json, "count", json_of_number(t, findings_count(found)));
  json_put(t, out->json, "complete", json_boolean(found->complete));
}

void report_ignored(const puzzle *p, const report *out) {
  if (!p->kind->ignored)
    return;
  if (out->page)
    page_gap(out->page);
  ignored_report(p->kind->ignored(p->parsed), out);
}

void report_optimum(const puzzle *p, const report *out) {
  const optimum *best = p->optimum;
  if (best->exists && out->json)
    json_put(out->task, out->json, "optimum", json_of_number(out->task, best->value));
  else if (best->exists)
    page_say(out->page, TONE_PLAIN, "The %s value of %s is %s.",
             best->greatest ? "greatest" : "least", best->text,
             number_text(out->task, best->value, 10));
}

static void show_answer(const puzzle *p, task *scratch, const int64_t *values, page *out) {
  page_gap(out);
  p->kind->show_answer(p->parsed, scratch, values, out);
}

void report_answers(const puzzle *p, const findings *found, const report *out) {
  json_t *solutions = out->json ? json_put(out->task, out->json, "solutions", json_array()) : NULL;
  if (out->page && found->kept && findings_verdict(found) != VERDICT_UNIQUE &&
      p->kind->show_possibilities) {
    page_gap(out->page);
    if (p->kind->show_possibilities(p->parsed, out->task, found, out->page))
      return;
  }
  task *scratch = task_open(out->task);
  for (size_t i = 0; i < found->kept; i++) {
    if (solutions)
      json_push(scratch, solutions, json_incref(puzzle_answer(p, scratch, found->cases[i])));
    else
      show_answer(p, scratch, found->cases[i], out->page);
    task_reset(scratch);
  }
  task_close(scratch);
}

void report_diagnostic(task *t, const diagnostic *d, json_t *object) {
  json_put(t, object, "message", json_string(d->message));
  if (!d->at.line)
    return;
  json_put(t, object, "line", json_of_count(t, d->at.line));
  json_put(t, object, "column", json_of_count(t, d->at.column));
}

void report_error(const diagnostic *failure, const report *out) {
  if (out->json)
    report_diagnostic(out->task, failure, json_put(out->task, out->json, "error", json_object()));
}

typedef struct telling {
  const puzzle *puzzle;
  const outcome *result;
  report out;
  const sink *stream;
  bool introduced;
} telling;

static void introduce(telling *story) {
  const puzzle *p = story->puzzle;
  if (!story->introduced && p->kind->introduce)
    p->kind->introduce(p->parsed, &story->out);
  story->introduced = true;
}

static void stream_answer(void *context, task *scratch, const int64_t *values) {
  telling *story = context;
  if (story->out.page) {
    introduce(story);
    show_answer(story->puzzle, scratch, values, story->out.page);
    report_send(&story->out, *story->stream);
    return;
  }
  const char *answer = json_text(scratch, puzzle_answer(story->puzzle, scratch, values));
  sink_print(scratch, *story->stream, story->out.list_open ? "," : "{\"solutions\":[");
  sink_print(scratch, *story->stream, answer);
  story->out.list_open = true;
}

static void tell_answers(task *t UNUSED, void *argument) {
  telling *story = argument;
  const outcome *result = story->result;
  bool can_introduce = result->problem || !result->cut_short;
  if (story->out.page && can_introduce)
    introduce(story);
  if (!result->streamed)
    report_answers(story->puzzle, &result->found, &story->out);
  if (can_introduce)
    introduce(story);
}

static void tell_conclusion(task *t UNUSED, void *argument) {
  const telling *story = argument;
  const puzzle *p = story->puzzle;
  if (story->out.page)
    page_gap(story->out.page);
  if (p->kind->conclude && !story->result->cut_short)
    p->kind->conclude(p->parsed, &story->result->found, search_oracle, &story->out);
}

// Returns why the part was cut short, or NULL.
static const diagnostic *try_part(telling *story, void (*part)(task *t, void *story)) {
  task *t = story->out.task;
  return task_try(t, part, story) ? NULL : task_copy(t, task_failure(t), 1, sizeof(diagnostic));
}

static void tell(telling *story, outcome *result) {
  task *t = story->out.task;
  story->result = result;
  if (story->out.json)
    report_verdict(story->puzzle->kind, &result->found, &story->out);

  task_terms *terms = task_terms_of(t);
  task_terms usual = *terms;
  if (task_must_stop(t) || terms->deadline > 0) {
    terms->deadline = (task_must_stop(t) ? task_clock() : terms->deadline) + GRACE_SECONDS;
    terms->interrupt = NULL;
  }
  const diagnostic *failure = try_part(story, tell_answers);
  *terms = usual;
  if (!failure)
    failure = try_part(story, tell_conclusion);
  if (failure && !fault_cuts_short(failure->fault))
    fail_with(t, failure);
  if (!result->cut_short)
    result->cut_short = failure;

  report_optimum(story->puzzle, &story->out);
  if (story->out.page) {
    report_ignored(story->puzzle, &story->out);
    report_verdict(story->puzzle->kind, &result->found, &story->out);
  }
}

void report_outcome(const puzzle *p, outcome *result, const report *out) {
  tell(&(telling){.puzzle = p, .out = *out}, result);
}

outcome report_solve(const puzzle *p, const method *how, uint64_t limit, report *out,
                     const sink *stream) {
  telling story = {.puzzle = p, .out = *out, .stream = stream};
  outcome result = search(out->task, p,
                          &(query){
                              .method = *how,
                              .most = limit ? limit + 1 : 0,
                              .show = limit ? limit : UINT64_MAX,
                              .stream = stream ? stream_answer : NULL,
                              .context = &story,
                          });
  // The answer past the limit shows only that the list is incomplete, unless it is the second.
  if (limit > 1 && result.found.count > limit)
    result.found.count = limit;
  out->list_open = story.out.list_open;
  tell(&story, &result);
  return result;
}

// What check adds for a setter, once a puzzle is well-posed: --clues and --rate.

#include "engine/operations/job.h"

#include "base/text.h"
#include "engine/clues.h"
#include "engine/explain/explain.h"

#include <string.h>

typedef struct review {
  job *job;
  const puzzle *puzzle;
} review;

typedef VEC(const char *) label_list;

static void put_labels(task *t, json_t *object, const char *field, label_list labels) {
  json_t *list = json_put(t, object, field, json_array());
  for (size_t i = 0; i < labels.count; i++)
    json_push(t, list, json_string(labels.items[i]));
}

// A label may hold commas, and then each gets a line.
static void list_labels(task *t, page *out, label_list labels) {
  buffer line = {.task = t};
  bool short_and_plain = true;
  for (size_t i = 0; i < labels.count; i++) {
    short_and_plain &= !strpbrk(labels.items[i], " ,");
    buffer_printf(&line, "%s%s", i ? ", " : "", labels.items[i]);
  }
  for (size_t i = 0; i < (short_and_plain ? labels.count > 0 : labels.count); i++)
    page_item(out, 0, 0, "%s", short_and_plain ? buffer_text(&line) : labels.items[i]);
}

static void say_clues(task *t, page *out, size_t count, label_list redundant, label_list kept,
                      label_list dropped) {
  if (!redundant.count) {
    page_say(out, TONE_PLAIN, "%s",
             count ? "Every clue is needed."
                   : "It has no clues; write 'clue' for each 'given' that might be dropped.");
    return;
  }
  page_say(out, TONE_PLAIN, "%zu of its %zu clue%s can %sbe dropped%s:", redundant.count, count,
           text_plural(count), redundant.count > 1 ? "each " : "",
           redundant.count > 1 ? " alone" : "");
  list_labels(t, out, redundant);
  if (redundant.count > 1) {
    page_say(out, TONE_PLAIN, "%s",
             dropped.count == redundant.count
                 ? "They can all be dropped together."
                 : "They cannot all be dropped together, but these can:");
    list_labels(t, out, dropped.count == redundant.count ? (label_list){0} : dropped);
  }
  page_say(
      out, TONE_PLAIN, "%s",
      !kept.count ? "The rules alone are enough."
      : kept.count == 1
          ? "That leaves 1 clue, which is needed:"
          : text_format(t, "That leaves %zu clues, which are enough and all needed:", kept.count));
  list_labels(t, out, kept);
}

static void add_clues(job *j, const puzzle *p) {
  task *t = j->task;
  clue_reviews clues = clues_review(t, p);
  label_list redundant = {0}, kept = {0}, dropped = {0};
  for (size_t i = 0; i < clues.count; i++) {
    if (clues.items[i].redundant)
      vec_push(t, &redundant, clues.items[i].label);
    vec_push(t, clues.items[i].kept ? &kept : &dropped, clues.items[i].label);
  }
  if (j->out.page) {
    say_clues(t, j->out.page, clues.count, redundant, kept, dropped);
    return;
  }
  put_labels(t, j->out.json, "redundant", redundant);
  put_labels(t, j->out.json, "minimal", kept);
}

static void add_rating(job *j, const puzzle *p) {
  difficulty d = explain_difficulty(j->task, p);
  if (j->out.json)
    difficulty_put(j->task, &d, j->out.json);
  else
    page_say(j->out.page, TONE_PLAIN, "Difficulty: %s", difficulty_text(j->task, &d));
}

static void add_all(task *t UNUSED, void *argument) {
  const review *r = argument;
  if (job_has(r->job, "clues"))
    add_clues(r->job, r->puzzle);
  if (job_has(r->job, "rate"))
    add_rating(r->job, r->puzzle);
}

void job_review(job *j, const puzzle *p, outcome *result) {
  if (job_has(j, "clues") && !p->kind->has_clues)
    fail(j->task, FAULT_INPUT, "%s cannot drop the clues of a puzzle of the kind '%s'",
         job_spelling(j, "clues"), p->kind->kind);
  if (job_has(j, "rate") && !p->kind->wording)
    fail(j->task, FAULT_INPUT,
         "%s grades the steps of a deduction, and a puzzle of the kind '%s' has none",
         job_spelling(j, "rate"), p->kind->kind);
  if (findings_verdict(&result->found) != VERDICT_UNIQUE || result->cut_short ||
      task_try(j->task, add_all, &(review){j, p}))
    return;
  result->cut_short = task_copy(j->task, task_failure(j->task), 1, sizeof(diagnostic));
  if (!fault_cuts_short(result->cut_short->fault))
    fail_with(j->task, result->cut_short);
}

// generate: new puzzles from a kind's generator, written so that `check --each` reads them as they
// are. The generator drafts them; here each is solved as the very text that is printed.

#include "engine/operations/job.h"

#include "base/text.h"
#include "engine/explain/explain.h"
#include "frontends/generator.h"

#include <inttypes.h>
#include <string.h>

typedef struct writer {
  generation generation; // first, so that the generator's calls lead back here
  job *job;
  task *scratch;
  json_t *list; // when the result is one object
  uint64_t written, most;
} writer;

static const puzzle *load(const generation *g, task *t, const char *text) {
  source draft = {.name = "<generated>", .text = text, .length = strlen(text)};
  return puzzle_load(t, task_copy(t, &draft, 1, sizeof draft), g->settings);
}

static const int64_t *only_case(const generation *g, task *t, const char *text,
                                const void **parsed) {
  const puzzle *p = load(g, t, text);
  outcome result = search(t, p, &(query){.most = 2, .show = 1});
  if (result.cut_short)
    fail_with(t, result.cut_short);
  *parsed = p->parsed;
  return findings_verdict(&result.found) == VERDICT_UNIQUE ? result.found.cases[0] : NULL;
}

static const difficulty *rate(const generation *g, task *t, const char *text) {
  if (!option_given(&g->settings->options, "rate"))
    return NULL;
  difficulty rating = explain_difficulty(t, load(g, t, text));
  return task_copy(t, &rating, 1, sizeof rating);
}

// A line of %% follows the last puzzle too, so that the files of several shards can be joined.
static const char *as_plain_text(task *t, const char *text, const difficulty *rating) {
  const char *words = rating ? difficulty_text(t, rating) : NULL;
  if (strchr(text, '\n'))
    return text_format(t, "%s%s%%%%\n", words ? text_format(t, "# %s\n", words) : "", text);
  return words ? text_format(t, "%s  # %s\n", text, words) : text_format(t, "%s\n", text);
}

// Each find goes out at once, so that stopping the search loses none.
static bool write_find(generation *g, const char *text, const difficulty *rating) {
  writer *w = (writer *)g;
  const job *j = w->job;
  task *t = w->scratch;
  if (j->out.json) {
    report find = report_new(t, true, PAGE_PLAIN);
    json_put(t, find.json, "kind", json_string(j->kind->kind));
    json_put(t, find.json, "puzzle", json_string(text));
    if (rating)
      difficulty_put(t, rating, find.json);
    if (w->list)
      json_push(t, w->list, json_incref(find.json));
    else
      report_send(&find, *j->results);
  } else {
    sink_print(t, *j->results, as_plain_text(t, text, rating));
  }
  if (j->console)
    j->console->flush(t);
  task_reset(t);
  return ++w->written != w->most;
}

static const frontend *kind_to_generate(const job *j) {
  const char *name = j->console ? j->request->operands[0] : option_string(j->options, "kind");
  const char *known = NULL;
  for (const frontend *const *kind = frontend_kinds; *kind; kind++) {
    if (!(*kind)->generator)
      continue;
    if (name && strcmp(name, (*kind)->generator->name) == 0)
      return *kind;
    known = text_format(j->task, "'%s'%s%s", (*kind)->generator->name, known ? " or " : "",
                        known ? known : "");
  }
  if (!name)
    fail(j->task, FAULT_INPUT, "generate needs a 'kind': %s", known);
  fail(j->task, FAULT_INPUT, "generate makes %s, not '%s'", known, name);
}

static void refuse_options_of_others(const job *j) {
  for (const frontend *const *kind = frontend_kinds; *kind; kind++) {
    const generator *other = *kind != j->kind ? (*kind)->generator : NULL;
    for (const option *row = other ? other->options : NULL; row && row->field; row++)
      if (job_has(j, row->field))
        fail(j->task, FAULT_INPUT, "--%s is for 'generate %s'", option_flag(j->task, row),
             other->name);
  }
}

static void run_generator(task *t, void *argument) {
  writer *w = argument;
  job *j = w->job;
  double start = task_clock();
  const char *stats = j->kind->generator->run(t, &w->generation);
  if (j->console && !w->written && !job_has(j, "shard"))
    sink_print(
        t, j->notes,
        text_format(t, "pzlsat: no such %s has exactly one solution\n", j->kind->generator->noun));
  job_stats(j, text_format(t, "%sfound:     %" PRIu64 "\nsearch:    %.3f ms\n", stats, w->written,
                           1e3 * (task_clock() - start)));
}

int perform_generate(job *j) {
  task *t = j->task;
  j->kind = kind_to_generate(j);
  refuse_options_of_others(j);
  const option_value *shard = option_given(j->options, "shard");
  uint64_t count = option_number(j->options, "count");
  uint64_t limit = option_number(j->options, "limit");
  writer w = {.generation = {.settings = &j->settings,
                             .count = count ? count : limit,
                             .shard = shard ? shard->numbers.least : 1,
                             .shards = shard ? shard->numbers.most : 1,
                             .jobs = j->method.jobs,
                             .only_case = only_case,
                             .rate = rate,
                             .found = write_find},
              .job = j,
              .scratch = task_open(t),
              .list = j->console ? NULL : json_put(t, j->out.json, "puzzles", json_array()),
              .most = count && (!limit || count < limit) ? count : limit};
  if (task_try(t, run_generator, &w))
    return EXIT_DONE;
  if (!w.list || !w.written || !fault_cuts_short(task_failure(t)->fault))
    fail_with(t, task_failure(t));
  j->cut_short = task_copy(t, task_failure(t), 1, sizeof(diagnostic));
  return EXIT_CUT_SHORT;
}

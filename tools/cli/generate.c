// generate: new sums and box puzzles, written so that `check --each` reads them as they are.

#include "tools/cli/cli.h"

#include "base/text.h"
#include "engine/explain/explain.h"
#include "engine/generate/boxes.h"
#include "engine/generate/sums.h"

#include <inttypes.h>
#include <string.h>

typedef struct writer {
  task *scratch;
  const invocation *call;
  const char *(*rate)(task *t, const puzzle *p); // or NULL
  uint64_t written, most;                        // `most` is 0 for no bound
} writer;

typedef struct given_flag {
  const char *name;
  bool given;
} given_flag;

// A rating is made on a worker's thread, as the text that will be shown.
static const char *rate_in_words(task *t, const puzzle *p) {
  difficulty d = explain_difficulty(t, p);
  return text_format(t, "%s (score %" PRIu64 ", %zu step%s, %zu case%s)", d.grade, d.score, d.steps,
                     text_plural(d.steps), d.cases, text_plural(d.cases));
}

static const char *rate_in_json(task *t, const puzzle *p) {
  difficulty d = explain_difficulty(t, p);
  return text_format(t, "{\"grade\":\"%s\",\"score\":%" PRIu64 ",\"steps\":%zu,\"cases\":%zu}",
                     d.grade, d.score, d.steps, d.cases);
}

// Each find goes out at once, so that stopping the search loses none.
static bool write_find(writer *w, const char *kind, const char *puzzle_text, const char *rating,
                       const char *plain) {
  task *t = w->scratch;
  if (w->call->json) {
    report out = report_new(t, true, PAGE_PLAIN);
    json_put(t, out.json, "kind", json_string(kind));
    json_put(t, out.json, "puzzle", json_string(puzzle_text));
    if (rating)
      json_put(t, out.json, "difficulty", json_loads(rating, 0, NULL));
    report_send(&out, standard_output);
  } else {
    sink_print(t, standard_output, plain);
  }
  terminal_flush(t);
  task_reset(t);
  return ++w->written != w->most;
}

static bool write_sum(void *context, const char *sum, const char *rating) {
  writer *w = context;
  return write_find(
      w, "cryptarithm", sum, rating,
      text_format(w->scratch, "%s%s%s\n", sum, rating ? "  # " : "", rating ? rating : ""));
}

// A line of %% follows the last puzzle too, so that the files of several shards can be joined.
static bool write_boxes(void *context, uint64_t number, const char *text, const char *rating) {
  (void)number;
  writer *w = context;
  const char *comment = rating ? text_format(w->scratch, "# %s\n", rating) : "";
  return write_find(w, "boxes", text, rating, text_format(w->scratch, "%s%s%%%%\n", comment, text));
}

static void refuse_flags(task *t, const given_flag *flags, size_t count, const char *kind) {
  for (size_t i = 0; i < count; i++)
    if (flags[i].given)
      fail(t, FAULT_INPUT, "--%s is for 'generate %s'", flags[i].name, kind);
}

static void make_sums(task *t, writer *w) {
  const invocation *call = w->call;
  const given_flag foreign[] = {{"seed", call->seed}, {"statements", call->statements.most}};
  refuse_flags(t, foreign, COUNT_OF(foreign), "boxes");
  if (!call->words == !call->doubly_true)
    fail(t, FAULT_INPUT, "'generate sums' needs either --words FILE or --doubly-true N");
  if (call->count && (!w->most || call->count < w->most))
    w->most = call->count;

  count_range addends = call->addends.most ? call->addends : (count_range){2, 3};
  double start = task_clock();
  sum_tally tally = generate_sums(
      t, &(sum_request){.words = call->words ? file_read_source(t, call->words) : NULL,
                        .doubly_true = call->doubly_true,
                        .result = call->result,
                        .fewest = addends.least,
                        .most = addends.most,
                        .repeats = call->repeats,
                        .all_digits = call->all_digits,
                        .rules = call->settings,
                        .shard = call->shard.index,
                        .shards = call->shard.count,
                        .jobs = call->method.jobs,
                        .rate = w->rate,
                        .found = write_sum,
                        .context = w});
  if (w->written == 0 && !call->shard.count)
    sink_print(t, standard_error, "pzlsat: no such sum has exactly one solution\n");
  if (call->stats)
    sink_print(t, standard_error,
               text_format(t,
                           "sieved:    %" PRIu64 "\nsolved:    %" PRIu64 "\nfound:     %" PRIu64
                           "\nsearch:    %.3f ms\n",
                           tally.sieved, tally.solved, w->written, 1e3 * (task_clock() - start)));
}

static void make_boxes(task *t, writer *w) {
  const invocation *call = w->call;
  const settings *rules = &call->settings;
  const given_flag foreign[] = {
      {"words", call->words},
      {"doubly-true", call->doubly_true},
      {"addends", call->addends.most},
      {"result", call->result},
      {"repeats", call->repeats},
      {"all-digits", call->all_digits},
      {"base", rules->base},
      {"allow", rules->leading_zeros || rules->shared_digits},
      {"forbid", rules->forbid_zero_words},
  };
  refuse_flags(t, foreign, COUNT_OF(foreign), "sums");
  uint64_t count = call->count ? call->count : call->limit;
  generate_boxes(t, &(box_request){.seed = call->seed,
                                   .count = count ? count : 1,
                                   .fewest = (int)call->statements.least,
                                   .most = (int)call->statements.most,
                                   .shard = call->shard.index,
                                   .shards = call->shard.count,
                                   .jobs = call->method.jobs,
                                   .rate = w->rate,
                                   .found = write_boxes,
                                   .context = w});
}

int run_generate(task *t, const invocation *call) {
  writer w = {.scratch = task_open(t), .call = call, .most = call->limit};
  if (call->rate)
    w.rate = call->json ? rate_in_json : rate_in_words;
  const char *kind = call->operands[0];
  if (strcmp(kind, "sums") == 0)
    make_sums(t, &w);
  else if (strcmp(kind, "boxes") == 0)
    make_boxes(t, &w);
  else
    fail(t, FAULT_INPUT, "generate makes 'sums' or 'boxes', not '%s'", kind);
  return EXIT_DONE;
}

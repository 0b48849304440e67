// Runs a command over its puzzles. A job on its own writes straight to the output and may use all
// the threads. Among several, each has one thread, and what it writes is held until its turn.

#include "tools/cli/cli.h"
#include "tools/cli/sweep.h"

#include "base/decode.h"
#include "base/pipeline.h"
#include "base/text.h"
#include "engine/split.h"

#include <inttypes.h>
#include <string.h>

typedef struct batch {
  task *task;
  const invocation *call;
  int (*action)(job *j);
  sink results;
  page_format format;
  bool several, threaded;

  size_t inputs_read;
  splitter parts;     // of the latest input, with --each
  task *part_task;    // holds `text`
  const source *text; // the puzzle being swept; NULL between puzzles
  sweep sweep;
  double sweep_deadline; // a sweep is one puzzle, and has one time limit

  uint64_t delivered;
  const char *last_verdict;
  int code;
} batch;

typedef struct entry {
  job job;
  const batch *batch;
  const source *text;           // NULL if the input could not be read,
  const diagnostic *unreadable; // for this reason
  const frontend *kind;
  settings settings;
  sweep sweep;
  bool starts_sweep;
  double deadline;
  buffer held_results, held_notes;
  int code;
} entry;

// Finding the next job

static void next_puzzle(task *t, void *argument) {
  batch *b = argument;
  while (!b->text) {
    if (b->parts.whole) {
      bool is_first = b->parts.offset == 0;
      task_reset(b->part_task);
      b->text = split_next(b->part_task, &b->parts);
      if (!b->text && is_first)
        b->text = b->parts.whole; // to be refused as empty
      if (!b->text || b->text == b->parts.whole)
        b->parts.whole = NULL;
    } else if (b->inputs_read == b->call->operand_count) {
      return;
    } else {
      const source *whole = input_read(t, b->call->operands[b->inputs_read++]);
      if (b->call->each)
        b->parts = split_start(t, whole);
      else
        b->text = whole;
    }
  }
}

static double deadline_from_now(const invocation *call) {
  return call->timeout > 0 ? task_clock() + call->timeout : 0;
}

static const source *copy_source(task *t, const source *text) {
  source *copy = task_copy(t, text, 1, sizeof *text);
  copy->text = text_copy(t, text->text, text->length);
  return copy;
}

static void *next_entry(void *context, task *own) {
  batch *b = context;
  entry *e = NEW(own, entry);
  *e = (entry){.job = {.task = own, .call = b->call}, .batch = b, .starts_sweep = !b->text};
  if (e->starts_sweep) {
    b->sweep_deadline = task_terms_of(b->task)->deadline = deadline_from_now(b->call);
    if (!task_try(b->task, next_puzzle, b))
      e->unreadable = task_copy(own, task_failure(b->task), 1, sizeof(diagnostic));
    task_terms_of(b->task)->deadline = 0;
    if (!b->text)
      return e->unreadable ? e : NULL;
  }
  e->text = b->call->each ? copy_source(own, b->text) : b->text;
  e->settings = sweep_settings(own, &b->sweep, &b->call->settings);
  e->sweep = (sweep){task_copy(own, b->sweep.dials, b->sweep.count, sizeof(dial)), b->sweep.count};
  e->deadline = b->sweep.count || !b->several ? b->sweep_deadline : 0;
  if (!sweep_advance(&b->sweep))
    b->text = NULL;
  return e;
}

// Doing it

static void label_entry(entry *e) {
  job *j = &e->job;
  buffer label = {.task = j->task};
  if (e->text && e->batch->several) {
    buffer_add(&label, strcmp(e->text->name, "<argument>") == 0 && !j->call->each
                           ? text_copy(j->task, e->text->text, strcspn(e->text->text, "\n"))
                           : e->text->name);
    if (j->call->each)
      buffer_printf(&label, ":%zu", e->text->lines_before + 1);
  }
  for (size_t i = 0; i < e->sweep.count; i++)
    buffer_printf(&label, "%s%s=%" PRId64, label.length ? " " : "", e->sweep.dials[i].name,
                  e->sweep.dials[i].value);
  j->label = label.length ? text_printable(j->task, buffer_text(&label)) : NULL;
  j->sweeping = e->sweep.count > 0;
}

static void add_origin(const entry *e) {
  task *t = e->job.task;
  json_t *object = e->job.out.json;
  if (e->sweep.count) {
    json_t *set = json_put(t, object, "set", json_object());
    for (size_t i = 0; i < e->sweep.count; i++)
      json_put(t, set, text_printable(t, e->sweep.dials[i].name),
               json_of_number(t, number_of(e->sweep.dials[i].value)));
  }
  if (e->text && e->batch->several) {
    json_t *place = json_put(t, object, "source", json_object());
    json_put(t, place, "file", json_string(text_printable(t, e->text->name)));
    json_put(t, place, "line", json_of_count(t, e->text->lines_before + 1));
  }
}

static void act(task *t, void *argument) {
  entry *e = argument;
  if (e->unreadable)
    fail_with(t, e->unreadable);
  source_check(t, e->text);
  e->kind = puzzle_kind(t, e->text);
  e->job.puzzle = puzzle_load(t, e->text, &e->settings);
  e->code = e->batch->action(&e->job);
}

static void report_failure(entry *e, diagnostic failure) {
  job *j = &e->job;
  if (failure.fault == FAULT_OUTPUT)
    fail_with(j->task, &failure);
  e->code = fault_exit_code(failure.fault);
  job_complain(j, &failure);
  bool list_open = j->out.list_open;
  j->out = report_new(j->task, j->call->json, PAGE_PLAIN);
  j->out.list_open = list_open;
  if (j->out.json && fault_cuts_short(failure.fault))
    report_verdict(e->kind, &(findings){0}, &j->out);
  else
    report_error(&failure, &j->out);
}

static void note_warning(void *listener, const diagnostic *warning) {
  const entry *e = listener;
  if (e->starts_sweep)
    terminal_diagnose(e->job.task, warning, e->job.notes);
}

static void work_on_entry(const void *context, task *own, void *item) {
  const batch *b = context;
  entry *e = item;
  job *j = &e->job;
  label_entry(e);
  e->held_results.task = e->held_notes.task = own;
  bool held = b->threaded || j->sweeping;
  j->results = held ? sink_to_buffer(&e->held_results) : b->results;
  j->notes = sink_to_buffer(&e->held_notes);
  j->method = b->call->method;
  j->method.jobs = b->threaded ? 1 : j->method.jobs;
  j->out = report_new(own, b->call->json, b->format);

  task_terms *terms = task_terms_of(own);
  task_terms usual = *terms;
  terms->deadline = e->deadline > 0 ? e->deadline : deadline_from_now(b->call);
  terms->warn = note_warning;
  terms->listener = e;
  bool done = task_try(own, act, e);
  *terms = usual;
  if (!done)
    report_failure(e, *task_failure(own));
  if (j->out.json)
    add_origin(e);
  report_send(&j->out, j->results);
}

// Delivering it

static void mark_change(batch *b, entry *e) {
  const char *before = e->starts_sweep ? NULL : b->last_verdict;
  const char *now = b->last_verdict = e->job.verdict;
  if (!before || !now || strcmp(before, now) == 0 || !e->held_results.length)
    return;
  e->held_results.length--; // the line end
  buffer_printf(&e->held_results, "  <- changes from %s to %s\n", before, now);
}

static bool deliver_entry(void *context, void *item) {
  batch *b = context;
  entry *e = item;
  if (e->job.sweeping && !b->call->json)
    mark_change(b, e);
  sink_write(b->task, b->results, e->held_results.bytes, e->held_results.length);
  terminal_flush(b->task);
  sink_write(b->task, standard_error, e->held_notes.bytes, e->held_notes.length);
  if (e->code > b->code)
    b->code = e->code;
  task_progress(b->task, "puzzles done", ++b->delivered, 0);

  // Ctrl-C ends everything, and so does the time limit of a sweep that is all there is to do.
  bool out_of_time = !b->several && e->deadline > 0 && task_clock() >= e->deadline;
  return !(e->code == EXIT_CUT_SHORT && (out_of_time || task_must_stop(b->task)));
}

int batch_run(task *t, const invocation *call, int (*action)(job *j)) {
  draft *file = call->output && strcmp(call->output, "-") != 0 ? draft_open(t, call->output) : NULL;
  batch b = {
      .task = t,
      .call = call,
      .action = action,
      .results = file ? draft_sink(file) : standard_output,
      .format = call->markdown ? PAGE_MARKDOWN
                : file         ? PAGE_PLAIN
                               : terminal_format(),
      .several = call->each || call->operand_count > 1,
      .part_task = task_open(t),
      .sweep = sweep_start(t, &call->settings),
  };
  b.threaded = call->method.jobs > 1 && (b.several || b.sweep.count);
  pipeline_run(t, &(pipeline){&b, next_entry, work_on_entry, deliver_entry},
               b.threaded ? call->method.jobs : 1);
  if (file && b.code <= EXIT_NO)
    draft_commit(file);
  return b.code;
}

// Runs an operation over its puzzles. A job on its own writes straight to the output and may use
// all the threads. Among several, each has one thread, and what it writes is held until its turn.

#include "engine/operations/job.h"

#include "base/os/pipeline.h"
#include "base/text.h"
#include "engine/operations/split.h"
#include "engine/operations/sweep.h"

#include <inttypes.h>
#include <string.h>

typedef struct batch {
  task *task;
  const job *first;
  sink results;
  page_format format;
  bool each, several, threaded;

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
  const diagnostic *unreadable; // why the job has no text
  sink results;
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
    } else if (b->inputs_read == b->first->request->operand_count) {
      return;
    } else {
      const source *whole =
          b->first->console->read_input(t, b->first->request->operands[b->inputs_read++]);
      if (b->each)
        b->parts = split_start(t, whole);
      else
        b->text = split_only(t, whole);
    }
  }
}

static const source *copy_source(task *t, const source *text) {
  source *copy = task_copy(t, text, 1, sizeof *text);
  copy->text = text_copy(t, text->text, text->length);
  return copy;
}

static void *next_entry(void *context, task *own) {
  batch *b = context;
  entry *e = NEW(own, entry);
  *e = (entry){.job = *b->first, .batch = b, .starts_sweep = !b->text};
  e->job.task = own;
  if (e->starts_sweep) {
    b->sweep_deadline = task_terms_of(b->task)->deadline = job_deadline(b->first);
    if (!task_try(b->task, next_puzzle, b))
      e->unreadable = task_copy(own, task_failure(b->task), 1, sizeof(diagnostic));
    task_terms_of(b->task)->deadline = 0;
    if (!b->text)
      return e->unreadable ? e : NULL;
  }
  e->job.text = b->each ? copy_source(own, b->text) : b->text;
  e->job.settings = sweep_settings(own, &b->sweep, &b->first->settings);
  e->sweep =
      (sweep){task_copy(own, b->sweep.ranges, b->sweep.count, sizeof(param_range)), b->sweep.count};
  e->deadline = b->sweep.count || !b->several ? b->sweep_deadline : 0;
  if (!sweep_advance(&b->sweep))
    b->text = NULL;
  return e;
}

// Doing it

static void label_entry(entry *e) {
  job *j = &e->job;
  buffer label = {.task = j->task};
  if (e->job.text && e->batch->several) {
    buffer_add(&label, strcmp(e->job.text->name, "<argument>") == 0 && !e->batch->each
                           ? text_copy(j->task, e->job.text->text, strcspn(e->job.text->text, "\n"))
                           : e->job.text->name);
    if (e->batch->each)
      buffer_printf(&label, ":%zu", e->job.text->lines_before + 1);
  }
  for (size_t i = 0; i < e->sweep.count; i++)
    buffer_printf(&label, "%s%s=%" PRId64, label.length ? " " : "", e->sweep.ranges[i].name,
                  e->sweep.ranges[i].value);
  j->label = label.length ? text_printable(j->task, buffer_text(&label)) : NULL;
  j->sweeping = e->sweep.count > 0;
}

static void add_origin(const entry *e) {
  task *t = e->job.task;
  json_t *object = e->job.out.json;
  if (e->sweep.count) {
    json_t *set = json_put(t, object, "set", json_object());
    for (size_t i = 0; i < e->sweep.count; i++)
      json_put(t, set, text_printable(t, e->sweep.ranges[i].name),
               json_of_number(t, number_of(e->sweep.ranges[i].value)));
  }
  if (e->job.text && e->batch->several) {
    json_t *place = json_put(t, object, "source", json_object());
    json_put(t, place, "file", json_string(text_printable(t, e->job.text->name)));
    json_put(t, place, "line", json_of_count(t, e->job.text->lines_before + 1));
  }
}

static void act(task *t, void *argument) {
  entry *e = argument;
  if (e->unreadable)
    fail_with(t, e->unreadable);
  e->code = job_perform(&e->job);
}

static void report_failure(entry *e, diagnostic failure) {
  job *j = &e->job;
  if (failure.fault == FAULT_OUTPUT)
    fail_with(j->task, &failure);
  e->code = fault_exit_code(failure.fault);
  job_complain(j, &failure);
  bool list_open = j->out.list_open;
  j->out = report_new(j->task, j->out.json, PAGE_PLAIN);
  j->out.list_open = list_open;
  if (j->out.json && fault_cuts_short(failure.fault))
    report_verdict(j->kind, &(findings){0}, &j->out);
  else
    report_error(&failure, &j->out);
}

static void note_warning(void *listener, const diagnostic *warning) {
  const entry *e = listener;
  if (e->starts_sweep)
    sink_diagnose(e->job.task, e->job.notes, warning);
}

static void work_on_entry(const void *context, task *own, void *item) {
  const batch *b = context;
  entry *e = item;
  job *j = &e->job;
  label_entry(e);
  e->held_results.task = e->held_notes.task = own;
  bool held = b->threaded || j->sweeping;
  e->results = held ? sink_to_buffer(&e->held_results) : b->results;
  j->results = &e->results;
  j->notes = sink_to_buffer(&e->held_notes);
  j->method.jobs = b->threaded ? 1 : j->method.jobs;
  j->out = report_new(own, b->first->out.json, b->format);

  task_terms *terms = task_terms_of(own);
  task_terms usual = *terms;
  terms->deadline = e->deadline > 0 ? e->deadline : job_deadline(b->first);
  terms->warn = note_warning;
  terms->listener = e;
  bool done = task_try(own, act, e);
  *terms = usual;
  if (!done)
    report_failure(e, *task_failure(own));
  if (j->out.json)
    add_origin(e);
  report_send(&j->out, e->results);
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
  if (e->job.sweeping && !b->first->out.json)
    mark_change(b, e);
  sink_write(b->task, b->results, e->held_results.bytes, e->held_results.length);
  b->first->console->flush(b->task);
  sink_write(b->task, b->first->notes, e->held_notes.bytes, e->held_notes.length);
  if (e->code > b->code)
    b->code = e->code;
  task_progress(b->task, "puzzles done", ++b->delivered, 0);

  // Ctrl-C ends everything, and so does the time limit of a sweep that is all there is to do.
  bool out_of_time = !b->several && e->deadline > 0 && task_clock() >= e->deadline;
  return !(e->code == EXIT_CUT_SHORT && (out_of_time || task_must_stop(b->task)));
}

int batch_run(const job *first) {
  task *t = first->task;
  draft *file = job_open_output(first);
  batch b = {
      .task = t,
      .first = first,
      .results = file ? draft_sink(file) : *first->results,
      .format = file ? PAGE_PLAIN : first->console->format,
      .each = job_has(first, "each"),
      .part_task = task_open(t),
      .sweep = sweep_start(t, &first->settings),
  };
  b.several = b.each || first->request->operand_count > 1;
  b.threaded = first->method.jobs > 1 && (b.several || b.sweep.count);
  if (b.threaded)
    task_progress(t, "puzzles done", 0, 0);
  pipeline_run(t, &(pipeline){&b, next_entry, work_on_entry, deliver_entry},
               b.threaded ? first->method.jobs : 1);
  if (file && b.code <= EXIT_NO)
    draft_commit(file);
  return b.code;
}

// From a request to its job, and what a job says besides its results: complaints and --stats.

#include "engine/operations/job.h"

#include "base/text.h"
#include "engine/operations/sweep.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// Starting

static const char *const conflicts[][2] = {
    {"all", "limit"},       {"presolve", "no_presolve"}, {"markdown", "json"},
    {"markdown", "graph"},  {"latex", "json"},           {"latex", "graph"},
    {"latex", "markdown"},  {"latex", "each"},           {"competition", "json"},
    {"competition", "all"}, {"competition", "limit"},    {"competition", "each"},
    {"counter", "solver"}};

const char *job_spelling(const job *j, const char *field) {
  if (!j->console)
    return text_format(j->task, "'%s'", field);
  return text_format(j->task, "--%s", option_flag(j->task, &(option){.field = field}));
}

static void check_options(const job *j) {
  for (size_t i = 0; i < COUNT_OF(conflicts); i++)
    if (job_has(j, conflicts[i][0]) && job_has(j, conflicts[i][1]))
      fail(j->task, FAULT_INPUT, "give %s or %s, not both", job_spelling(j, conflicts[i][0]),
           job_spelling(j, conflicts[i][1]));
  if (j->request->operation == CONVERT && !job_has(j, "to"))
    fail(j->task, FAULT_INPUT, "convert needs %s pzl or %s link", job_spelling(j, "to"),
         job_spelling(j, "to"));
}

double job_deadline(const job *j) {
  const char *seconds = option_string(j->options, "timeout");
  return seconds ? task_clock() + strtod(seconds, NULL) : 0;
}

static void set_terms(const job *j) {
  task_terms *terms = task_terms_of(j->task);
  if (job_has(j, "timeout"))
    terms->deadline = job_deadline(j);
  for (size_t i = 0; i < j->options->count; i++) {
    const option_value *given = &j->options->items[i];
    for (size_t k = 0; given->row->type == OPTION_LIMIT && k < LIMIT_COUNT; k++)
      if (strcmp(given->name, limit_rules[k].name) == 0)
        terms->limits[k] = given->numbers.least;
  }
}

static job job_new(task *t, const request *r, const console *io) {
  job j = {.task = t, .request = r, .options = &r->options, .console = io, .text = r->text};
  check_options(&j);
  set_terms(&j);
  for (size_t i = 0; i < r->options.count; i++) {
    option_value *given = &r->options.items[i];
    if (given->row->type == OPTION_FILE && !given->content)
      given->content = file_read_source(t, given->text);
  }
  j.settings = settings_from(t, j.options);
  j.method = (method){.no_presolve = job_has(&j, "no_presolve"),
                      .encoding = option_string(j.options, "encoding"),
                      .solver = option_string(j.options, "solver"),
                      .counter = option_string(j.options, "counter"),
                      .jobs = (int)option_number(j.options, "jobs")};
  j.out = report_new(t, !io || job_has(&j, "json"), io ? io->format : PAGE_PLAIN);
  return j;
}

// The page of solve or explain has the pieces beside its verdict. Other output is read by programs
// too, and stays clean.
int job_perform(job *j) {
  operation which = j->request->operation;
  int code = operation_table[which].perform(j);
  if (j->puzzle && j->out.json) {
    report_ignored(j->puzzle, &j->out);
  } else if (j->puzzle && which != SOLVE && which != EXPLAIN) {
    report aside = report_new(j->task, false, PAGE_PLAIN);
    report_ignored(j->puzzle, &aside);
    report_send(&aside, j->notes);
  }
  return code;
}

int request_run(task *t, const request *r, const console *io) {
  job j = job_new(t, r, io);
  const operation_row *row = &operation_table[r->operation];
  j.results = &io->results;
  j.notes = io->notes;
  if (row->batched)
    return batch_run(&j);
  if (sweep_start(t, &j.settings).count)
    fail(t, FAULT_INPUT, "%s takes one value for each param, not a range", row->name);
  int code = job_perform(&j);
  if (j.out.page || json_object_size(j.out.json))
    report_send(&j.out, io->results);
  return code;
}

job job_for_object(task *t, const request *r, const sink *results) {
  job j = job_new(t, r, NULL);
  j.results = results;
  job_perform(&j);
  return j;
}

json_t *request_object(task *t, const request *r, const diagnostic **cut_short) {
  job j = job_for_object(t, r, NULL);
  *cut_short = j.cut_short;
  return j.out.json;
}

void request_report_failure(task *t, const diagnostic *failure, sink to) {
  report out = report_new(t, true, PAGE_PLAIN);
  report_error(failure, &out);
  report_send(&out, to);
}

// Input and output

const source *job_text(job *j) {
  if (!j->text)
    j->text = j->console->read_input(j->task, j->request->operands[0]);
  j->text = puzzle_checked_text(j->task, j->text);
  return j->text;
}

const puzzle *job_puzzle(job *j) {
  j->kind = puzzle_kind(j->task, job_text(j));
  j->puzzle = puzzle_load(j->task, j->text, &j->settings);
  return j->puzzle;
}

draft *job_open_output(const job *j) {
  const char *path = option_string(j->options, "output");
  return path && strcmp(path, "-") != 0 ? draft_open(j->task, path) : NULL;
}

void job_put_text(job *j, const char *field, const char *text) {
  if (!j->out.json) {
    sink_print(j->task, *j->results, text);
    return;
  }
  json_put(j->task, j->out.json, "kind", json_string(j->kind->kind));
  json_put(j->task, j->out.json, field, json_string(text));
}

void job_open_section(job *j) {
  if (!j->label || !j->out.page)
    return;
  page_heading(j->out.page, "== %s ==", j->label);
  page_gap(j->out.page);
}

void job_close_section(job *j) {
  if (!j->label || !j->out.page)
    return;
  report_send(&j->out, *j->results);
  sink_print(j->task, *j->results, "\n");
}

// Notes

void job_complain(job *j, const diagnostic *failure) {
  diagnostic labelled = *failure;
  if (j->label && (!failure->at.line || j->sweeping))
    (void)snprintf(labelled.message, sizeof labelled.message, "%s",
                   text_format(j->task, "%s: %s", j->label, failure->message));
  sink_diagnose(j->task, j->notes, &labelled);
}

void job_stats(job *j, const char *lines) {
  if (job_has(j, "stats"))
    sink_print(j->task, j->notes, lines);
}

void job_formula_stats(job *j, const cnf *formula) {
  job_stats(j, text_format(j->task, "variables: %d\nclauses:   %zu\n", formula->variable_count,
                           formula->clause_count));
}

static void note_stats(job *j, const outcome *result) {
  buffer text = {.task = j->task};
  if (j->label)
    buffer_printf(&text, "%s\n", j->label);
  if (result->problem) {
    const encoded *code = result->problem->code;
    const char *settled[] = {result->problem->frontend_presolve,
                             result->problem->presolved.summary};
    for (size_t i = 0; i < COUNT_OF(settled); i++)
      if (settled[i] || (i > 0 && !settled[0]))
        buffer_printf(&text, "presolve:  %s\n",
                      settled[i]              ? text_printable(j->task, settled[i])
                      : j->method.no_presolve ? "off"
                                              : "nothing settled");
    if (code)
      buffer_printf(&text, "variables: %d\nclauses:   %zu\n", code->formula->variable_count,
                    code->formula->clause_count);
  }
  buffer_printf(&text, "encoding:  %.3f ms\nsearch:    %.3f ms\n", 1e3 * result->encode_seconds,
                1e3 * result->search_seconds);
  sink_print(j->task, j->notes, buffer_text(&text));
}

int job_finish(job *j, const outcome *result, int code) {
  if (job_has(j, "stats"))
    note_stats(j, result);
  j->cut_short = result->cut_short;
  if (!j->cut_short || !j->console)
    return code;
  diagnostic why = *result->cut_short;
  uint64_t count = result->found.count;
  if (count && !result->found.complete)
    (void)snprintf(why.message, sizeof why.message, "%s",
                   text_format(j->task, "%s, with at least %" PRIu64 " answer%s",
                               result->cut_short->message, count, text_plural(count)));
  job_complain(j, &why);
  return EXIT_CUT_SHORT;
}

// What the actions of a batch say besides their results: headings, complaints and --stats.

#include "tools/cli/cli.h"

#include "base/text.h"

#include <inttypes.h>

void job_complain(job *j, const diagnostic *failure) {
  diagnostic labelled = *failure;
  if (j->label && (!failure->at.line || j->sweeping))
    (void)snprintf(labelled.message, sizeof labelled.message, "%s",
                   text_format(j->task, "%s: %s", j->label, failure->message));
  terminal_diagnose(j->task, &labelled, j->notes);
}

void job_heading(job *j) {
  if (!j->label || !j->out.page)
    return;
  page_heading(j->out.page, "== %s ==", j->label);
  page_gap(j->out.page);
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
  if (j->call->stats)
    note_stats(j, result);
  if (!result->cut_short)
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

// explain: the reasoning as text, Markdown, LaTeX or JSON, or a knowledge puzzle's worlds as a
// graph.

#include "engine/operations/job.h"

#include "engine/explain/explain.h"

// The options that ask for a document, and the field that holds it when the result is an object.
typedef struct document {
  const char *option, *field;
  page_format format;
} document;

static const document documents[] = {{"markdown", "markdown", PAGE_MARKDOWN},
                                     {"latex", "latex", PAGE_LATEX},
                                     {"display", "text", PAGE_PLAIN},
                                     {0}};

int perform_explain(job *j) {
  const puzzle *p = job_puzzle(j);
  explain_options wanted = {
      .why = option_string(j->options, "why"), .cases = job_has(j, "cases"), .method = &j->method};
  if (job_has(j, "graph")) {
    job_put_text(j, "graph", explain_graph(j->task, p, &wanted));
    return EXIT_DONE;
  }
  if (j->label && job_has(j, "latex"))
    fail(j->task, FAULT_INPUT, "a LaTeX document explains one puzzle at a time");
  report object = j->out;
  const document *form = documents;
  while (form->option && !job_has(j, form->option))
    form++;
  if (form->option)
    j->out = report_new(j->task, false, form->format);
  job_open_section(j);
  outcome result = explain(p, &wanted, &j->out);
  job_close_section(j);
  if (object.json && j->out.page) {
    const char *whole = page_take(j->out.page);
    j->out = object;
    job_put_text(j, form->field, whole);
  }
  return job_finish(j, &result, result.found.count ? EXIT_DONE : EXIT_NO);
}

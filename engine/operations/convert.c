// read and convert: what a puzzle is, and the puzzle as a .pzl file or a share link.

#include "engine/operations/job.h"

#include <string.h>

int perform_read(job *j) {
  const frontend *kind = puzzle_kind(j->task, job_text(j));
  j->out = report_new(j->task, true, PAGE_PLAIN);
  json_put(j->task, j->out.json, "kind", json_string(kind->kind));
  json_put(j->task, j->out.json, "params", json_object());
  if (kind->outline)
    kind->outline(j->text, &j->out);
  return EXIT_DONE;
}

int perform_convert(job *j) {
  const puzzle *p = job_puzzle(j);
  const char *form = option_string(j->options, "to");
  bool to_link = strcmp(form, "link") == 0;
  const char *(*rewrite)(void *, task *) = to_link ? p->kind->to_link : p->kind->to_pzl;
  if (!rewrite)
    fail(j->task, FAULT_INPUT, "input of the kind '%s' cannot become a %s", p->kind->kind,
         to_link ? "link; only a box puzzle can" : ".pzl file");
  const char *text = rewrite(p->parsed, j->task);
  job_put_text(j, form, text);
  if (j->out.page && (!*text || text[strlen(text) - 1] != '\n'))
    sink_print(j->task, *j->results, "\n");
  if (j->out.page && j->label && !to_link)
    sink_print(j->task, *j->results, "%%\n");
  return EXIT_DONE;
}

// convert: a puzzle as a .pzl file or a share link.

#include "tools/cli/cli.h"

#include <string.h>

static int convert(job *j) {
  const puzzle *p = j->puzzle;
  bool to_link = strcmp(j->call->to, "link") == 0;
  const char *(*rewrite)(void *, task *) = to_link ? p->kind->to_link : p->kind->to_pzl;
  if (!rewrite)
    fail(j->task, FAULT_INPUT, "input of the kind '%s' cannot become a %s", p->kind->kind,
         to_link ? "link; only a box puzzle can" : ".pzl file");
  const char *text = rewrite(p->parsed, j->task);
  if (j->out.json) {
    json_put(j->task, j->out.json, "kind", json_string(p->kind->kind));
    json_put(j->task, j->out.json, j->call->to, json_string(text));
    return EXIT_DONE;
  }
  sink_print(j->task, j->results, text);
  if (!*text || text[strlen(text) - 1] != '\n')
    sink_print(j->task, j->results, "\n");
  if (j->label && !to_link)
    sink_print(j->task, j->results, "%%\n");
  return EXIT_DONE;
}

int run_convert(task *t, const invocation *call) {
  if (!call->to)
    fail(t, FAULT_INPUT, "convert needs --to pzl or --to link");
  return batch_run(t, call, convert);
}

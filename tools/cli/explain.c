// explain: the reasoning as text, Markdown or JSON, or a knowledge puzzle's worlds as a graph.

#include "tools/cli/cli.h"

#include "engine/explain/explain.h"

static int draw(job *j, const explain_options *options) {
  const char *dot = explain_graph(j->task, j->puzzle, options);
  if (j->out.json) {
    json_put(j->task, j->out.json, "kind", json_string(j->puzzle->kind->kind));
    json_put(j->task, j->out.json, "graph", json_string(dot));
  } else {
    sink_print(j->task, j->results, dot);
  }
  return EXIT_DONE;
}

static int explain_one(job *j) {
  explain_options options = {.why = j->call->why, .cases = j->call->cases, .method = &j->method};
  if (j->call->graph)
    return draw(j, &options);
  job_heading(j);
  outcome result = explain(j->puzzle, &options, &j->out);
  if (j->label && j->out.page) {
    report_send(&j->out, j->results);
    sink_print(j->task, j->results, "\n");
  }
  return job_finish(j, &result, result.found.count ? EXIT_DONE : EXIT_NO);
}

int run_explain(task *t, const invocation *call) {
  if (call->markdown && (call->json || call->graph))
    fail(t, FAULT_INPUT, "--markdown does not go with --%s", call->json ? "json" : "graph");
  return batch_run(t, call, explain_one);
}

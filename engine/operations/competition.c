// --competition: solve and count as the SAT and model counting competitions want them, so that
// scripts written for other solvers can run pzlsat.

#include "engine/operations/job.h"

#include "backends/enumerate.h"
#include "base/text.h"
#include "engine/dimacs_input.h"
#include "engine/emit/emit.h"

#include <string.h>

enum { EXIT_UNKNOWN = 0, EXIT_SATISFIABLE = 10, EXIT_UNSATISFIABLE = 20, LINE_WIDTH = 68 };

typedef struct contest {
  job *job;
  buffer lines;
  const problem *problem;
  outcome result;
} contest;

static void write_model(void *context, const bool *model) {
  contest *c = context;
  problem_case(c->problem, c->job->task, model);
  buffer_add(&c->lines, "s SATISFIABLE\nv");
  size_t line_start = c->lines.length;
  for (int variable = 1; variable <= c->problem->code->formula->variable_count; variable++) {
    buffer_printf(&c->lines, " %d", model[variable] ? variable : -variable);
    if (c->lines.length - line_start >= LINE_WIDTH) {
      buffer_add(&c->lines, "\nv");
      line_start = c->lines.length;
    }
  }
  buffer_add(&c->lines, " 0\n");
  c->result.found.count = 1;
}

// A puzzle's model is one of the CNF that `emit` writes, so `decode` reads it.
static void find_model(task *t, void *argument) {
  contest *c = argument;
  double start = task_clock();
  bool is_dimacs = puzzle_kind(t, job_text(c->job)) == &dimacs_frontend;
  c->result.problem = c->problem =
      is_dimacs ? puzzle_compile(t, job_puzzle(c->job), &(compile_options){0}, false)
                : job_emission(c->job)->problem;
  c->result.encode_seconds = task_clock() - start;
  task_progress(t, "solving", 0, 0);
  enumerate(t, &(enumeration){.formula = c->problem->code->formula,
                              .most = 1,
                              .solver = c->job->method.solver,
                              .found = write_model,
                              .context = c});
  c->result.search_seconds = task_clock() - start - c->result.encode_seconds;
  if (c->result.found.count == 0)
    buffer_add(&c->lines, "s UNSATISFIABLE\n");
}

// Squaring a number from 1 to 10 brings the next bit of its logarithm before the point. It saves
// linking the whole of libm.
static double log10_of(const char *digits) {
  enum { PRECISION = 40 };
  double logarithm = (double)strlen(digits) - 1, leading = 0, place = 1, bit = 1;
  for (size_t i = 0; i < PRECISION && digits[i]; i++, place /= 10)
    leading += place * (digits[i] - '0');
  for (int i = 0; i < PRECISION; i++) {
    leading *= leading;
    bit /= 2;
    if (leading >= 10) {
      leading /= 10;
      logarithm += bit;
    }
  }
  return logarithm;
}

static void find_count(task *t, void *argument) {
  contest *c = argument;
  const puzzle *p = job_puzzle(c->job);
  bool by_case = job_has(c->job, "cases");
  c->result = search(t, p, &(query){.method = c->job->method, .by_case = by_case});
  if (c->result.cut_short)
    fail_with(t, c->result.cut_short);
  const char *digits = number_text(t, findings_count(&c->result.found), 10);
  bool any = c->result.found.count > 0;
  buffer_printf(&c->lines, "s %s\nc s type %s\nc s log10-estimate %s\nc s exact arb int %s\n",
                any ? "SATISFIABLE" : "UNSATISFIABLE",
                !by_case && dimacs_input_is_projected(p) ? "pmc" : "mc",
                any ? text_format(t, "%.6f", log10_of(digits)) : "-inf", digits);
}

int perform_competition(job *j) {
  task *t = j->task;
  bool solving = j->request->operation == SOLVE;
  if (j->sweeping)
    fail(t, FAULT_INPUT, "--competition takes one value for each param, not a range");
  if (solving && job_has(j, "cases"))
    fail(t, FAULT_INPUT, "give --competition or --cases, not both");
  contest c = {.job = j, .lines = {.task = t}};
  if (!task_try(t, solving ? find_model : find_count, &c)) {
    c.result.cut_short = task_copy(t, task_failure(t), 1, sizeof(diagnostic));
    if (!fault_cuts_short(c.result.cut_short->fault))
      fail_with(t, c.result.cut_short);
  }
  sink_print(t, *j->results, c.result.cut_short ? "s UNKNOWN\n" : buffer_text(&c.lines));
  int code = job_finish(j, &c.result, EXIT_DONE);
  if (!solving)
    return code;
  if (c.result.cut_short)
    return c.result.cut_short->fault == FAULT_TIME || task_must_stop(t) ? EXIT_UNKNOWN : code;
  return c.result.found.count ? EXIT_SATISFIABLE : EXIT_UNSATISFIABLE;
}

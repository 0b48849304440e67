// The pzlsat command: parses the command line, runs the command under its limits, and turns a
// failure into a message and an exit code.

#include "tools/cli/cli.h"

#include <signal.h>
#include <string.h>

static command_body *const bodies[NO_COMMAND] = {
    [SOLVE] = run_solve,       [COUNT] = run_count,   [CHECK] = run_check,
    [EXPLAIN] = run_explain,   [EMIT] = run_emit,     [DECODE] = run_decode,
    [PROVE] = run_prove,       [VERIFY] = run_verify, [CONVERT] = run_convert,
    [GENERATE] = run_generate, [SERVE] = run_serve,
};

typedef struct run {
  int argc;
  char **argv;
  invocation call;
  diagnostic failure;
  int code;
} run;

static atomic_int interrupted;

static void note_interrupt(int signal_number) {
  (void)signal_number;
  interrupted = 1;
}

static void let_the_write_fail(int signal_number) {
  (void)signal_number;
}

// No signal ends the process on the spot, so that solvers are stopped and drafts removed. Handlers
// are used rather than SIG_IGN, which child processes would inherit.
static void catch_signals(void) {
  struct sigaction stop = {.sa_handler = note_interrupt};
  struct sigaction go_on = {.sa_handler = let_the_write_fail};
  struct sigaction hang_up;
  sigaction(SIGINT, &stop, NULL);
  sigaction(SIGTERM, &stop, NULL);
  if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN) // as under nohup
    sigaction(SIGHUP, &stop, NULL);
  sigaction(SIGPIPE, &go_on, NULL);
  sigaction(SIGXFSZ, &go_on, NULL);
  (void)signal(SIGCHLD, SIG_DFL); // if it came ignored, a solver's exit code would be lost
}

static void run_command(task *t, void *argument) {
  run *r = argument;
  invocation *call = &r->call;
  options_parse(t, r->argc, r->argv, call);
  if (call->help) {
    report help = report_new(t, false, terminal_format());
    options_help(call->command, help.page);
    report_send(&help, standard_output);
  } else if (call->version) {
    sink_print(t, standard_output, "pzlsat " PZLSAT_RELEASE "\n");
  } else {
    task_terms *terms = task_terms_of(t);
    memcpy(terms->limits, call->limits, sizeof terms->limits);
    terms->deadline = call->timeout > 0 ? task_clock() + call->timeout : 0;
    terms->interrupt = &interrupted;
    terminal_listen(terms);
    catch_signals();
    r->code = bodies[call->command](t, call);
  }
  terminal_flush(t);
}

static void report_as_json(task *t, void *argument) {
  const run *r = argument;
  report out = report_new(t, true, PAGE_PLAIN);
  report_error(&r->failure, &out);
  report_send(&out, standard_output);
}

int main(int argc, char **argv) {
  run r = {.argc = argc, .argv = argv};
  task *t = task_new(NULL);
  if (!t) {
    (void)fputs("pzlsat: out of memory\n", stderr);
    return EXIT_CUT_SHORT;
  }
  if (!task_try(t, run_command, &r)) {
    r.failure = *task_failure(t);
    r.code = fault_exit_code(r.failure.fault);
    task_reset(t);
    if (r.call.json && r.failure.fault != FAULT_OUTPUT)
      task_try(t, report_as_json, &r);
    if (!terminal_pipe_closed())
      terminal_diagnose(t, &r.failure, standard_error);
  }
  terminal_clear_progress();
  task_close(t);
  if (terminal_pipe_closed()) { // end as any filter does, now that all is tidy
    (void)signal(SIGPIPE, SIG_DFL);
    (void)raise(SIGPIPE);
  }
  return r.code;
}

// The pzlsat command: parses the command line, hands the request to the engine, and turns a
// failure into a message and an exit code.

#include "tools/cli/cli.h"

#include <signal.h>

typedef struct run {
  int argc;
  char **argv;
  request request;
  int code;
} run;

static atomic_int interrupted;

static void note_interrupt(int signal_number UNUSED) {
  interrupted = 1;
}

static void let_the_write_fail(int signal_number UNUSED) {}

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
  const options *given = &r->request.options;
  arguments_parse(t, r->argc, r->argv, &r->request);
  if (option_given(given, "help")) {
    page *help = page_new(t, terminal_format());
    help_write(t, r->request.operation, help);
    sink_print(t, standard_output, page_take(help));
  } else if (option_given(given, "version")) {
    sink_print(t, standard_output, "pzlsat " PZLSAT_RELEASE "\n");
  } else {
    task_terms_of(t)->interrupt = &interrupted;
    terminal_listen(task_terms_of(t));
    catch_signals();
    if (r->request.operation == SERVE)
      serve(t, option_string(given, "port"));
    console io = {standard_output, standard_error, terminal_format(), terminal_flush, input_read};
    r->code = request_run(t, &r->request, &io);
  }
  terminal_flush(t);
}

static void report_as_json(task *t, void *failure) {
  request_report_failure(t, failure, standard_output);
}

int main(int argc, char **argv) {
  run r = {.argc = argc, .argv = argv};
  task *t = task_new(NULL);
  if (!t) {
    (void)fputs("pzlsat: out of memory\n", stderr);
    return EXIT_CUT_SHORT;
  }
  if (!task_try(t, run_command, &r)) {
    diagnostic failure = *task_failure(t);
    bool as_json = option_given(&r.request.options, "json");
    r.code = fault_exit_code(failure.fault);
    task_reset(t);
    if (as_json && failure.fault != FAULT_OUTPUT)
      task_try(t, report_as_json, &failure);
    if (!terminal_pipe_closed())
      sink_diagnose(t, standard_error, &failure);
  }
  terminal_clear_progress();
  task_close(t);
  if (terminal_pipe_closed()) { // end as any filter does, now that all is tidy
    (void)signal(SIGPIPE, SIG_DFL);
    (void)raise(SIGPIPE);
  }
  return r.code;
}

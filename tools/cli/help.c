// --help, written from the tables.

#include "tools/cli/cli.h"

#include <string.h>

static void list_flags(task *t, operation which, page *out) {
  for (const option *row = option_table(t, DOOR_COMMAND); row->field; row++) {
    if (!row->help || !option_suits(row, which == NO_OPERATION ? SOLVE : which))
      continue;
    char letter[] = {'-', row->letter, ',', ' ', '\0'};
    page_cell(out, TONE_PLAIN, "  %s--%s %s", row->letter ? letter : "", option_flag(t, row),
              row->argument ? row->argument : "");
    page_cell(out, TONE_PLAIN, "%s", row->help);
    page_end_row(out);
  }
}

static void list_commands(page *out) {
  for (const operation_row *row = operation_table; row < operation_table + NO_OPERATION; row++) {
    page_cell(out, TONE_PLAIN, "  %s %s", row->name, row->operands);
    page_cell(out, TONE_PLAIN, "%s", row->help);
    page_end_row(out);
  }
}

void help_write(task *t, operation which, page *out) {
  bool general = which == NO_OPERATION;
  const operation_row *row =
      general ? &(operation_row){"COMMAND", "INPUT",
                                 .help = "Solve, count, explain and prove cryptarithms, "
                                         "knowledge puzzles, logic puzzles and box puzzles"}
              : &operation_table[which];
  page_say(out, TONE_STRONG, "Usage: pzlsat %s [FLAGS] %s", row->name, row->operands);
  page_say(out, TONE_PLAIN, "%s.", row->help);
  if (strstr(row->operands, "INPUT")) {
    page_gap(out);
    page_say(
        out, TONE_PLAIN,
        "INPUT is a file, - for standard input, or the puzzle itself: pzlsat %s 'SEND+MORE=MONEY'",
        general ? "solve" : row->name);
  }
  if (general) {
    page_heading(out, "Commands");
    list_commands(out);
  }
  page_heading(out, general ? "Flags of solve ('pzlsat COMMAND --help' lists those of another)"
                            : "Flags");
  list_flags(t, which, out);
  page_heading(out, "Exit codes");
  page_say(out, TONE_PLAIN, "  0 done, 1 the answer is no, 2 bad input or usage, 3 cut short");
}

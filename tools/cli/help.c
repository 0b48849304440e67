// --help, written from the tables.

#include "tools/cli/options.h"

#include <string.h>

enum { NAME_COLUMN_MOST = 14 }; // a longer list of values goes with the flag's help

static void list_flags(command which, page *out) {
  for (const flag_row *flag = flag_table; flag->name; flag++) {
    bool is_shared = flag_suits(flag, SOLVE);
    if (!flag->help || !(which == NO_COMMAND ? is_shared : flag_suits(flag, which)))
      continue;
    const char *argument = flag->argument ? flag->argument : "";
    bool is_long = strlen(argument) > NAME_COLUMN_MOST;
    char letter[] = {'-', flag->letter, ',', ' ', '\0'};
    page_cell(out, TONE_PLAIN, "  %s--%s %s", flag->letter ? letter : "", flag->name,
              is_long ? "RULE" : argument);
    page_cell(out, TONE_PLAIN, is_long ? "%s (%s)" : "%s%.0s", flag->help, argument);
    page_end_row(out);
  }
}

static void list_commands(page *out) {
  for (const command_row *row = command_table; row < command_table + NO_COMMAND; row++) {
    page_cell(out, TONE_PLAIN, "  %s %s", row->name, row->operands);
    page_cell(out, TONE_PLAIN, "%s", row->help);
    page_end_row(out);
  }
}

void options_help(command which, page *out) {
  bool general = which == NO_COMMAND;
  const command_row *row =
      general ? &(command_row){"COMMAND", "INPUT",
                               .help = "Solve, count, explain and prove cryptarithms, "
                                       "knowledge puzzles, logic puzzles and box puzzles"}
              : &command_table[which];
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
  list_flags(which, out);
  page_heading(out, "Exit codes");
  page_say(out, TONE_PLAIN, "  0 done, 1 the answer is no, 2 bad input or usage, 3 cut short");
}

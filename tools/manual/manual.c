// Run while building: writes the man page, the completions for bash or zsh, or the manual's table
// of options, from the engine's own tables, so that they cannot fall out of step with it.

#include "engine/request.h"

#include <stdio.h>
#include <string.h>

static task *memory;

#define FOR_EACH_COMMAND(which) for (operation which = SOLVE; (which) < NO_OPERATION; (which)++)
#define FOR_EACH_FLAG(flag)                                                                        \
  for (const option *(flag) = option_table(memory, DOOR_COMMAND); (flag)->field; (flag)++)         \
    if ((flag)->help)

// Prints `text` with each `from` replaced by `to`.
static void print_replacing(const char *text, char from, const char *to) {
  for (; *text; text++)
    if (*text == from)
      fputs(to, stdout);
    else
      putchar(*text);
}

// Arguments that stand for something else are in capitals.
static bool lists_choices(const char *argument) {
  return *argument >= 'a' && *argument <= 'z';
}

static bool takes_path(const option *flag) {
  return strcmp(flag->argument, "FILE") == 0 || strcmp(flag->argument, "PATH") == 0;
}

static void print_operations(const option *row) {
  const char *separator = "";
  FOR_EACH_COMMAND (which)
    if (option_suits(row, which)) {
      printf("%s%s", separator, operation_table[which].name);
      separator = ", ";
    }
}

// docs/options.md

static void write_options(void) {
  puts("# Options\n\nEach is a flag of [the command](commands.md), a field of a "
       "[JSON request](requests.md), or both.\n`build/manual options` writes this page from the "
       "engine's table.\n");
  puts("| Flag | Field | Does | For |\n|---|---|---|---|");
  for (const option *row = option_table(memory, DOOR_COMMAND | DOOR_JSON); row->field; row++) {
    unsigned doors = row->doors ? row->doors : DOOR_COMMAND | DOOR_JSON;
    if (!row->help || option_suits(row, NO_OPERATION))
      continue;
    fputs("| ", stdout);
    if (doors & DOOR_COMMAND) {
      printf("`--%s%s", option_flag(memory, row), row->argument ? " " : "");
      print_replacing(row->argument ? row->argument : "", '|', "\\|");
      printf(row->letter ? "`, `-%c` " : "` ", row->letter);
    }
    fputs("| ", stdout);
    if (doors & DOOR_JSON)
      printf("`%s`%s ", row->field, doors & DOOR_HTTP ? "" : ", not by HTTP");
    printf("| %s | ", row->help);
    if (option_suits(row, VERIFY))
      fputs("all but serve", stdout);
    else
      print_operations(row);
    puts(" |");
  }
}

// The man page

static void print_roff(const char *before, const char *text, const char *after) {
  fputs(before, stdout);
  print_replacing(text, '-', "\\-");
  fputs(after, stdout);
}

static void write_man_flag(const option *flag) {
  puts(".TP");
  if (flag->letter)
    printf("\\fB\\-%c\\fR, ", flag->letter);
  print_roff("\\fB\\-\\-", option_flag(memory, flag), "\\fR");
  if (flag->argument)
    print_roff(" \\fI", flag->argument, "\\fR");
  print_roff("\n", flag->help, ".\n");
  if (option_suits(flag, NO_OPERATION))
    return;
  putchar('(');
  print_operations(flag);
  puts(")");
}

static void write_man(void) {
  puts(".TH PZLSAT 1 \"\" \"pzlsat " PZLSAT_RELEASE "\" \"User Commands\"\n"
       ".SH NAME\npzlsat \\- solve, explain and prove logic puzzles with a SAT solver\n"
       ".SH SYNOPSIS\n.B pzlsat\n.I COMMAND\n.RI [ FLAGS ]\n.I INPUT\n"
       ".SH DESCRIPTION\npzlsat reads cryptarithms, knowledge puzzles, finite logic puzzles and "
       "box\n"
       "puzzles, finds their answers, and shows that there are no others.\n.I INPUT\n"
       "is a file, \\- for standard input, or the puzzle's own text.\n.SH COMMANDS");
  FOR_EACH_COMMAND (which) {
    printf(".TP\n\\fB%s\\fR", operation_table[which].name);
    print_roff(" ", operation_table[which].operands, "\n");
    print_roff("", operation_table[which].help, ".\n");
  }
  puts(".SH OPTIONS");
  FOR_EACH_FLAG (flag)
    write_man_flag(flag);
  puts(
      ".SH EXIT STATUS\n"
      ".TP\n0\nDone.\n"
      ".TP\n1\nThe answer is no: there is no solution, the puzzle is not well-posed, or the\n"
      "certificate is wrong.\n"
      ".TP\n2\nBad input or usage, or a size limit was passed.\n"
      ".TP\n3\nCut short: time or memory ran out, or a solver, a write or an internal check "
      "failed.\n"
      ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nWhen set and not empty, turns colour off.\n"
      ".SH EXAMPLES\n.nf\npzlsat solve \\(aqSEND + MORE = MONEY\\(aq\n"
      "pzlsat explain \\(aqBASE + BALL = GAMES\\(aq\n"
      "pzlsat check sum\\-product.pzl \\-\\-set bound=60..70\n.fi\n"
      ".SH SEE ALSO\nThe manual, in share/doc/pzlsat, and the examples, in share/pzlsat/examples.");
}

// Completions

static void write_bash_values(void) {
  puts("  case $previous in");
  FOR_EACH_FLAG (flag) {
    if (!flag->argument)
      continue;
    printf("    --%s", option_flag(memory, flag));
    if (flag->letter)
      printf(" | -%c", flag->letter);
    printf(") %s words='", takes_path(flag) ? "return;" : "compopt +o default 2>/dev/null;");
    print_replacing(lists_choices(flag->argument) ? flag->argument : "", '|', " ");
    puts("' ;;");
  }
  puts("  esac");
}

static void write_bash(void) {
  puts("_pzlsat() {\n  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - "
       "1]}\n"
       "  local words='' operands=''\n  COMPREPLY=()\n  case ${COMP_WORDS[1]} in");
  FOR_EACH_COMMAND (which) {
    const char *operands = operation_table[which].operands;
    printf("    %s) operands='", operation_table[which].name);
    print_replacing(lists_choices(operands) ? operands : "", '|', " ");
    fputs("' words='", stdout);
    FOR_EACH_FLAG (flag)
      if (option_suits(flag, which))
        printf(" --%s", option_flag(memory, flag));
    puts("' ;;");
  }
  fputs("  esac\n  [[ $current == -* ]] || words=$operands\n"
        "  [ \"$COMP_CWORD\" -gt 1 ] || words='--help --version",
        stdout);
  FOR_EACH_COMMAND (which)
    printf(" %s", operation_table[which].name);
  puts("'");
  write_bash_values();
  puts("  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n}\n"
       "complete -o default -F _pzlsat pzlsat");
}

static void write_zsh_action(const char *argument, bool is_path) {
  if (lists_choices(argument)) {
    putchar('(');
    print_replacing(argument, '|', " ");
    putchar(')');
  } else if (is_path) {
    fputs("_files", stdout);
  }
}

static void write_zsh_flag(const option *flag) {
  printf(" \\\n      '*--%s[", option_flag(memory, flag));
  print_replacing(flag->help, '\'', "'\\''");
  putchar(']');
  if (flag->argument) {
    printf(":%s:", flag->argument);
    write_zsh_action(flag->argument, takes_path(flag));
  }
  putchar('\'');
}

static void write_zsh(void) {
  puts("#compdef pzlsat\n\nif (( CURRENT == 2 )); then\n  local -a choices=(");
  FOR_EACH_COMMAND (which)
    printf("    \"%s:%s\"\n", operation_table[which].name, operation_table[which].help);
  puts("  )\n  _describe command choices\n  return\nfi\nshift words\n(( CURRENT-- ))\ncase "
       "$words[1] in");
  FOR_EACH_COMMAND (which) {
    printf("  %s)\n    _arguments", operation_table[which].name);
    FOR_EACH_FLAG (flag)
      if (option_suits(flag, which))
        write_zsh_flag(flag);
    fputs(" \\\n      '*:input:", stdout);
    write_zsh_action(operation_table[which].operands, true);
    puts("' ;;");
  }
  puts("esac");
}

int main(int argc, char **argv) {
  static const struct {
    const char *name;
    void (*write)(void);
  } forms[] = {
      {"man", write_man}, {"bash", write_bash}, {"zsh", write_zsh}, {"options", write_options}};
  memory = task_new(NULL);
  for (size_t i = 0; memory && argc == 2 && i < COUNT_OF(forms); i++)
    if (strcmp(argv[1], forms[i].name) == 0) {
      forms[i].write();
      return fflush(stdout) != 0;
    }
  fputs("usage: manual man|bash|zsh|options\n", stderr);
  return 2;
}

// Parses the command line by the tables of tables.c. Flags may come anywhere.

#include "tools/cli/options.h"

#include "base/text.h"
#include "base/vec.h"

#include <getopt.h>
#include <string.h>

enum { FIRST_FLAG_CODE = 256, OPERAND_CODE = 1 };

typedef VEC(const flag_row *) flag_list;

typedef struct getopt_tables {
  struct option *names;
  const char *letters;
} getopt_tables;

static getopt_tables make_getopt_tables(task *t) {
  VEC(struct option) names = {0};
  buffer letters = {.task = t};
  buffer_add(&letters, "-:"); // give operands in their place, and tell a missing argument apart
  for (const flag_row *flag = flag_table; flag->name; flag++) {
    int code = FIRST_FLAG_CODE + (int)(flag - flag_table);
    vec_push(t, &names, (struct option){flag->name, flag->argument != NULL, NULL, code});
    if (flag->letter)
      buffer_append(&letters, (char[]){flag->letter, ':'}, flag->argument ? 2 : 1);
  }
  vec_push(t, &names, (struct option){0});
  return (getopt_tables){names.items, buffer_text(&letters)};
}

static const flag_row *flag_with_code(int code) {
  for (const flag_row *flag = flag_table; code && flag->name; flag++)
    if (code == flag->letter || code == FIRST_FLAG_CODE + (flag - flag_table))
      return flag;
  return NULL;
}

_Noreturn static void refuse_flag(task *t, const char *word) {
  if (strncmp(word, "--", 2) != 0)
    fail(t, FAULT_INPUT, "there is no flag '%s'; put -- before a puzzle that starts with a minus",
         word);
  nearest meant = {.word = text_copy(t, word, strcspn(word, "="))};
  for (const flag_row *flag = flag_table; flag->name; flag++)
    nearest_offer(&meant, text_format(t, "--%s", flag->name));
  fail(t, FAULT_INPUT, "there is no flag '%s'%s", meant.word, nearest_hint(t, &meant));
}

// getopt_long() takes any unambiguous start of a name, which a flag added later could take away.
static const flag_row *flag_for(task *t, int code, const char *word) {
  bool misused = code == ':' || code == '?';
  const flag_row *flag = flag_with_code(misused ? optopt : code);
  if (!flag || (word[1] == '-' && strcspn(word + 2, "=") != strlen(flag->name)))
    refuse_flag(t, word);
  if (misused && flag->argument)
    fail(t, FAULT_INPUT, "--%s needs a value: --%s %s", flag->name, flag->name, flag->argument);
  if (misused)
    fail(t, FAULT_INPUT, "--%s takes no value", flag->name);
  return flag;
}

static command command_named(task *t, const char *word) {
  nearest meant = {.word = word};
  for (command which = SOLVE; which < NO_COMMAND; which++) {
    if (strcmp(word, command_table[which].name) == 0)
      return which;
    nearest_offer(&meant, command_table[which].name);
  }
  const char *hint = nearest_hint(t, &meant);
  fail(t, FAULT_INPUT, "there is no command '%s'%s", word,
       *hint ? hint : "; try 'pzlsat solve INPUT' or 'pzlsat --help'");
}

static void check_usage(task *t, const invocation *call, flag_list given) {
  if (call->command == NO_COMMAND)
    fail(t, FAULT_INPUT, "a command is needed; try 'pzlsat solve INPUT' or 'pzlsat --help'");
  const command_row *row = &command_table[call->command];
  for (size_t i = 0; i < given.count; i++)
    if (!flag_suits(given.items[i], call->command))
      fail(t, FAULT_INPUT, "%s does not take --%s; see 'pzlsat %s --help'", row->name,
           given.items[i]->name, row->name);
  bool too_many = call->operand_count > row->most_operands;
  if (too_many || call->operand_count < row->least_operands)
    fail(t, FAULT_INPUT, "usage: pzlsat %s %s%s", row->name, row->operands,
         too_many && strstr(row->operands, "INPUT") ? "; put quotes round a puzzle with spaces"
                                                    : "");
  if (call->all && call->limit)
    fail(t, FAULT_INPUT, "give --all or --limit, not both");
  if (call->presolve && call->method.no_presolve)
    fail(t, FAULT_INPUT, "give --presolve or --no-presolve, not both");
}

void options_parse(task *t, int argc, char **argv, invocation *call) {
  *call = (invocation){.command = NO_COMMAND};
  getopt_tables tables = make_getopt_tables(t);
  VEC(char *) words = {0};
  flag_list given = {0};
  for (int code, at = 1; (code = getopt_long(argc, argv, tables.letters, tables.names, NULL)) != -1;
       at = optind) {
    if (code == OPERAND_CODE) {
      vec_push(t, &words, optarg);
      continue;
    }
    const flag_row *flag = flag_for(t, code, argv[at]);
    flag->read(t, flag, optarg, (char *)call + flag->field);
    call->port_given |= flag->field == offsetof(invocation, port);
    vec_push(t, &given, flag);
  }
  for (int i = optind; i < argc; i++)
    vec_push(t, &words, argv[i]);

  size_t first = 0;
  if (words.count && strcmp(words.items[0], "help") == 0) {
    call->help = true;
    first++;
  }
  if (first < words.count) {
    call->command = command_named(t, words.items[first]);
    call->operands = words.items + first + 1;
    call->operand_count = words.count - first - 1;
  }
  if (!call->help && !call->version)
    check_usage(t, call, given);
}

// Parses the command line by the engine's tables. Flags may come anywhere.

#include "tools/cli/cli.h"

#include "base/text.h"

#include <getopt.h>
#include <string.h>

enum { FIRST_FLAG_CODE = 256, OPERAND_CODE = 1 };

typedef struct flags {
  const option *rows;
  VEC(struct option) names; // one for each row
  buffer letters;
} flags;

static flags make_flags(task *t) {
  flags all = {.rows = option_table(t, DOOR_COMMAND), .letters.task = t};
  buffer_add(&all.letters, "-:"); // give operands in their place, and tell a missing argument apart
  for (const option *row = all.rows; row->field; row++) {
    int code = FIRST_FLAG_CODE + (int)(row - all.rows);
    vec_push(t, &all.names,
             (struct option){option_flag(t, row), row->argument != NULL, NULL, code});
    if (row->letter)
      buffer_append(&all.letters, (char[]){row->letter, ':'}, row->argument ? 2 : 1);
  }
  vec_push(t, &all.names, (struct option){0});
  return all;
}

_Noreturn static void refuse_flag(task *t, const flags *all, const char *word) {
  if (strncmp(word, "--", 2) != 0)
    fail(t, FAULT_INPUT, "there is no flag '%s'; put -- before a puzzle that starts with a minus",
         word);
  nearest meant = {.word = text_copy(t, word, strcspn(word, "="))};
  for (const struct option *flag = all->names.items; flag->name; flag++)
    nearest_offer(&meant, text_format(t, "--%s", flag->name));
  fail(t, FAULT_INPUT, "there is no flag '%s'%s", meant.word, nearest_hint(t, &meant));
}

// getopt_long() takes any unambiguous start of a name, which a flag added later could take away.
static const option *row_for(task *t, const flags *all, int code, const char *word) {
  bool misused = code == ':' || code == '?';
  code = misused ? optopt : code;
  const option *row = all->rows;
  while (row->field && !(code && code == row->letter) &&
         code != FIRST_FLAG_CODE + (row - all->rows))
    row++;
  const char *name = all->names.items[row - all->rows].name;
  if (!name || (word[1] == '-' && strcspn(word + 2, "=") != strlen(name)))
    refuse_flag(t, all, word);
  if (misused && row->argument)
    fail(t, FAULT_INPUT, "--%s needs a value: --%s %s", name, name, row->argument);
  if (misused)
    fail(t, FAULT_INPUT, "--%s takes no value", name);
  return row;
}

static void read_flag(task *t, const flags *all, const option *row, options *into) {
  const char *name = all->names.items[row - all->rows].name;
  option_value *value = option_read(t, into, row, text_format(t, "--%s", name), optarg);
  if (row->type != OPTION_PREFIX)
    return;
  name = text_format(t, "%s-%s", name, optarg);
  for (size_t i = 0; all->rows[i].field; i++)
    if (strcmp(all->names.items[i].name, name) == 0)
      value->row = &all->rows[i];
}

static void check_usage(task *t, const request *r) {
  if (r->operation == NO_OPERATION)
    fail(t, FAULT_INPUT, "a command is needed; try 'pzlsat solve INPUT' or 'pzlsat --help'");
  const operation_row *row = &operation_table[r->operation];
  for (size_t i = 0; i < r->options.count; i++)
    if (!option_suits(r->options.items[i].row, r->operation))
      fail(t, FAULT_INPUT, "%s does not take --%s; see 'pzlsat %s --help'", row->name,
           option_flag(t, r->options.items[i].row), row->name);
  bool too_many = r->operand_count > row->most_operands;
  if (too_many || r->operand_count < row->least_operands)
    fail(t, FAULT_INPUT, "usage: pzlsat %s %s%s", row->name, row->operands,
         too_many && strstr(row->operands, "INPUT") ? "; put quotes round a puzzle with spaces"
                                                    : "");
}

void arguments_parse(task *t, int argc, char **argv, request *into) {
  *into = (request){.operation = NO_OPERATION};
  flags all = make_flags(t);
  VEC(const char *) words = {0};
  for (int code, at = 1;
       (code = getopt_long(argc, argv, buffer_text(&all.letters), all.names.items, NULL)) != -1;
       at = optind)
    if (code == OPERAND_CODE)
      vec_push(t, &words, optarg);
    else
      read_flag(t, &all, row_for(t, &all, code, argv[at]), &into->options);
  for (int i = optind; i < argc; i++)
    vec_push(t, &words, argv[i]);

  size_t first = words.count && strcmp(words.items[0], "help") == 0;
  if (first)
    vec_push(t, &into->options, (option_value){.row = option_named(all.rows, "help")});
  if (first < words.count) {
    into->operation = operation_named(t, DOOR_COMMAND, words.items[first]);
    into->operands = words.items + first + 1;
    into->operand_count = words.count - first - 1;
  }
  if (!option_given(&into->options, "help") && !option_given(&into->options, "version"))
    check_usage(t, into);
}

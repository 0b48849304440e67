// The command line: its commands, its flags, and what a parsed one says. The two tables drive the
// parser, --help, the man page and the shells' completions.

#ifndef TOOLS_CLI_OPTIONS_H
#define TOOLS_CLI_OPTIONS_H

#include "engine/search.h"

typedef enum command {
  SOLVE,
  COUNT,
  CHECK,
  EXPLAIN,
  EMIT,
  DECODE,
  PROVE,
  VERIFY,
  CONVERT,
  GENERATE,
  SERVE,
  NO_COMMAND
} command;

typedef struct count_range {
  uint64_t least, most;
} count_range;

typedef struct shard_choice {
  uint64_t index, count; // `index` counts from 1
} shard_choice;

// A flag that was not given leaves its field zero.
typedef struct invocation {
  command command;
  char *const *operands; // as many as the command takes
  size_t operand_count;
  settings settings;
  method method;
  uint64_t limits[LIMIT_COUNT];
  double timeout;
  bool presolve; // asked for; `method` has the opposite
  bool help, version, json, each, stats, all, cases;
  uint64_t limit;
  const char *output;

  const char *why; // explain
  bool markdown, graph;
  bool exclude_known; // emit
  uint64_t cubes;
  const char *to;             // convert
  const char *words, *result; // generate
  count_range addends, statements;
  bool repeats, all_digits, rate;
  uint64_t doubly_true, seed, count;
  shard_choice shard;
  uint64_t port; // serve
  bool port_given;
} invocation;

typedef struct command_row {
  const char *name;
  const char *operands; // as --help shows them
  size_t least_operands, most_operands;
  const char *help;
} command_row;

typedef struct flag_row flag_row;

// Stores the flag's argument, if it has one, in `field`.
typedef void flag_reader(task *t, const flag_row *flag, const char *argument, void *field);

struct flag_row {
  const char *name;
  const char
      *argument; // as --help shows it; NULL if it takes none. Bars part the only values allowed.
  unsigned commands; // a bit for each command that takes it
  flag_reader *read;
  size_t field;      // the offset in an invocation
  const char *help;  // NULL for another spelling of a flag that has it
  count_range range; // of a number
  char letter;       // its short form, or 0
};

extern const command_row command_table[NO_COMMAND];
extern const flag_row flag_table[]; // ends with a row that has no name

static inline bool flag_suits(const flag_row *flag, command which) {
  return flag->commands >> which & 1U;
}

// Bad usage fails as bad input, having filled in what came before it.
void options_parse(task *t, int argc, char **argv, invocation *call);

// The help for one command, or with NO_COMMAND for all.
void options_help(command which, page *out);

#endif

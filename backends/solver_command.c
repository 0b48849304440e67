// A known solver is recognised by its program's name, with or without a folder and flags, so that
// `/opt/bin/minisat -no-pre` is spoken to as minisat.

#include "backends/solver_command.h"
#include "base/text.h"

#include <string.h>
#include <unistd.h>

typedef struct dialect {
  const char *name;
  const char *program; // what the bare name starts, if not itself
  const char *flag;    // always passed, or NULL
  bool result_file;
} dialect;

// The rest, cadical, clasp, kissat and picosat among them, need nothing special.
static const dialect dialects[] = {
    {.name = "cryptominisat", .program = "cryptominisat5"},
    {.name = "minisat", .result_file = true},
    {.name = "z3", .flag = "-dimacs"},
};

static const char SPACES[] = " \t\n";

static const char *read_word(task *t, const char **cursor) {
  buffer word = {.task = t};
  const char *at = *cursor;
  char quote = 0;
  for (; *at && (quote || !strchr(SPACES, *at)); at++) {
    if (*at == quote) {
      quote = 0;
    } else if (!quote && (*at == '\'' || *at == '"')) {
      quote = *at;
    } else {
      if (*at == '\\' && quote != '\'' && at[1])
        at++;
      buffer_append(&word, at, 1);
    }
  }
  if (quote)
    fail_at(t, NOWHERE, "the solver's command has a %c that is not closed", quote);
  *cursor = at;
  return buffer_text(&word);
}

solver_command solver_command_parse(task *t, const char *text) {
  solver_command command = {0};
  if (strchr(text, '/') && access(text, X_OK) == 0)
    vec_push(t, &command.words, text); // a path, even if it has spaces
  else
    while (*(text += strspn(text, SPACES)))
      vec_push(t, &command.words, read_word(t, &text));
  if (command.words.count == 0)
    fail_at(t, NOWHERE, "the solver's command is empty");
  const char *slash = strrchr(command.words.items[0], '/');
  const char *name = slash ? slash + 1 : command.words.items[0];
  for (const dialect *known = dialects; known < dialects + COUNT_OF(dialects); known++) {
    if (strcmp(name, known->name) != 0)
      continue;
    if (known->program && !slash)
      command.words.items[0] = known->program;
    if (known->flag)
      vec_push(t, &command.words, known->flag);
    command.result_file = known->result_file;
  }
  return command;
}

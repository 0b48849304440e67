// Every operation and option. The tables drive the command's parser, --help, the manual, the
// completions and the reader of JSON requests. A kind lists its own options in its frontend's
// table. What is here is a promise to users: add, but never change or remove.

#include "engine/request.h"

#include "base/text.h"
#include "engine/operations/job.h"
#include "frontends/generator.h"

#include <string.h>

#define IN(operation) (1U << (operation))

enum {
  SEARCHING = IN(SOLVE) | IN(COUNT) | IN(CHECK),
  ENCODING = SEARCHING | IN(EXPLAIN) | IN(EMIT) | IN(PROVE),
  READING = ENCODING | IN(READ) | IN(CONVERT),
  WORKING = READING | IN(DECODE) | IN(VERIFY) | IN(GENERATE),
  ANY = WORKING | IN(SERVE) | IN(NO_OPERATION),
};

// clang-format off
const operation_row operation_table[NO_OPERATION] = {
  [SOLVE] = {"solve", "INPUT", 1, 1, "Show the answers and the verdict",
             .perform = perform_solve, .batched = true},
  [COUNT] = {"count", "INPUT", 1, 1, "Print the number of answers",
             .perform = perform_count, .batched = true},
  [CHECK] = {"check", "INPUT...", 1, SIZE_MAX, "Say whether each puzzle has exactly one answer",
             .perform = perform_check, .batched = true},
  [EXPLAIN] = {"explain", "INPUT", 1, 1, "Show the reasoning, step by step",
               .perform = perform_explain, .batched = true},
  [EMIT] = {"emit", "INPUT", 1, 1, "Write the puzzle as DIMACS CNF", .perform = perform_emit},
  [DECODE] = {"decode", "CNF RESULT", 2, 2, "Turn another solver's output into the answer",
              .doors = DOOR_COMMAND, .perform = perform_decode},
  [PROVE] = {"prove", "INPUT -o DIR", 1, 1, "Write a certificate that there are no other answers",
             .doors = DOOR_COMMAND, .perform = perform_prove},
  [VERIFY] = {"verify", "DIR", 1, 1, "Check a certificate",
              .doors = DOOR_COMMAND, .perform = perform_verify},
  [READ] = {"read", "INPUT", 1, 1, "Give a puzzle's kind and params as JSON, without solving it",
            .perform = perform_read},
  [CONVERT] = {"convert", "INPUT --to pzl|link", 1, 1,
               "Rewrite a puzzle as a .pzl file or a share link", .perform = perform_convert, .batched = true},
  [GENERATE] = {"generate", "sums|boxes", 1, 1, "Find new puzzles that have exactly one answer",
                .perform = perform_generate},
  [SERVE] = {"serve", "", 0, 0, "Serve the web page on 127.0.0.1", .doors = DOOR_COMMAND},
};

// What one operation or a few are to do.
static const option aims[] = {
  {"text", OPTION_TEXT, "TEXT", "The puzzle, in any form that the command reads",
   .operations = READING, .doors = DOOR_JSON},
  {"all", OPTION_SWITCH, NULL, "Show every answer, not just the first 10",
   .operations = IN(SOLVE)},
  {"limit", OPTION_NUMBER, "N", "Stop after N answers, or N new puzzles",
   .operations = IN(SOLVE) | IN(GENERATE), .range = {1, INT64_MAX}},
  {"cases", OPTION_SWITCH, NULL, "Count the cases; in explain, go through them all",
   .operations = SEARCHING | IN(EXPLAIN)},
  {"display", OPTION_SWITCH, NULL, "Add what a page needs to show; in explain, give plain text",
   .operations = IN(SOLVE) | IN(EXPLAIN), .doors = DOOR_JSON},
  {"why", OPTION_TEXT, "CANDIDATE", "Follow one candidate, such as x=4,y=12",
   .operations = IN(EXPLAIN)},
  {"markdown", OPTION_SWITCH, NULL, "Write Markdown",
   .operations = IN(EXPLAIN)},
  {"latex", OPTION_SWITCH, NULL, "Write a LaTeX document",
   .operations = IN(EXPLAIN)},
  {"graph", OPTION_SWITCH, NULL, "Draw a knowledge puzzle's worlds, as Graphviz DOT",
   .operations = IN(EXPLAIN)},
  {"exclude_known", OPTION_SWITCH, NULL, "Block the answers found, so that UNSAT confirms their number",
   .operations = IN(EMIT)},
  {"cubes", OPTION_NUMBER, "N", "Split into N files, in the folder of -o, whose counts add up",
   .operations = IN(EMIT), .range = {1, 1000000}, .doors = DOOR_COMMAND},
  {"to", OPTION_CHOICE, "pzl|link", "What to convert to",
   .operations = IN(CONVERT)},
  {"output", OPTION_TEXT, "PATH", "Write here instead of to standard output",
   .operations = IN(EXPLAIN) | IN(EMIT) | IN(PROVE) | IN(CONVERT), .doors = DOOR_COMMAND,
   .letter = 'o'},
  {"kind", OPTION_TEXT, "sums|boxes", "What to generate",
   .operations = IN(GENERATE), .doors = DOOR_JSON},
  {"count", OPTION_NUMBER, "N", "How many puzzles to make, in all the shards together",
   .operations = IN(GENERATE), .range = {1, INT64_MAX}},
  {"rate", OPTION_SWITCH, NULL, "Add each puzzle's difficulty",
   .operations = IN(CHECK) | IN(GENERATE)},
  {"clues", OPTION_SWITCH, NULL, "List the clues that can be dropped, and a minimal set of them",
   .operations = IN(CHECK)},
  {"shard", OPTION_PART, "I/N", "Do only part I of N of the search",
   .operations = IN(GENERATE), .range = {1, INT32_MAX}},
  {"port", OPTION_NUMBER, "N", "Listen on this port; 0 takes any that is free",
   .operations = IN(SERVE), .range = {0, 65535}, .doors = DOOR_COMMAND},
  {"set", OPTION_PARAM, "NAME=VALUE", "Override a param; a range such as n=4..9 tries each value",
   .operations = READING},
  {"data", OPTION_FILE, "FILE", "Override params with the fields of a JSON object",
   .operations = READING},
  {0},
};

// How the work is done and reported.
static const option means[] = {
  {"json", OPTION_SWITCH, NULL, "Print one JSON object per puzzle",
   .operations = WORKING, .doors = DOOR_COMMAND},
  {"competition", OPTION_SWITCH, NULL, "Print and exit as in the SAT or model counting competition",
   .operations = IN(SOLVE) | IN(COUNT), .doors = DOOR_COMMAND},
  {"each", OPTION_SWITCH, NULL, "Read a puzzle per line, or between lines of %%",
   .operations = SEARCHING | IN(EXPLAIN) | IN(CONVERT), .doors = DOOR_COMMAND},
  {"jobs", OPTION_NUMBER, "N", "Use N threads; the output stays the same",
   .operations = WORKING, .range = {1, 1024}, .doors = DOOR_COMMAND | DOOR_LIBRARY, .letter = 'j'},
  {"timeout", OPTION_SECONDS, "SECONDS", "Give up on a puzzle after so long, and report what was found",
   .operations = WORKING},
  {"solver", OPTION_TEXT, "NAME", "Use cadical, minisat, cryptominisat, clasp, z3, kissat or a command",
   .operations = SEARCHING | IN(EMIT), .doors = DOOR_COMMAND},
  {"counter", OPTION_TEXT, "COMMAND", "Use a model counter that prints the competition's lines",
   .operations = IN(COUNT), .doors = DOOR_COMMAND},
  {"encoding", OPTION_TEXT, "NAME", "Encode sums as order, binary or diagram, not by their size",
   .operations = ENCODING},
  {"presolve", OPTION_SWITCH, NULL, "Settle what can be settled first (usual, but for emit and prove)",
   .operations = ENCODING},
  {"no_presolve", OPTION_SWITCH, NULL, "Leave all the reasoning to the SAT solver",
   .operations = ENCODING},
  {"stats", OPTION_SWITCH, NULL, "Report sizes, times and what presolve settled, on standard error",
   .operations = WORKING, .doors = DOOR_COMMAND},
  {"max", OPTION_LIMIT, "LIMIT=N", "Set a limit: input, nesting, domain, expansion, bits, worlds, clauses, nodes, rounds",
   .operations = WORKING},
  {"help", OPTION_SWITCH, NULL, "Show this help",
   .operations = ANY, .doors = DOOR_COMMAND, .letter = 'h'},
  {"version", OPTION_SWITCH, NULL, "Show the version",
   .operations = ANY, .doors = DOOR_COMMAND},
  {0},
};
// clang-format on

typedef struct table {
  task *task;
  unsigned doors;
  VEC(option) rows;
} table;

// A kind's setting may serve its generator too, and is then one row.
static void add_rows(table *to, const option *rows, unsigned operations) {
  for (const option *row = rows; row && row->field; row++) {
    if (row->doors && !(row->doors & to->doors))
      continue;
    size_t i = 0;
    while (i < to->rows.count && strcmp(to->rows.items[i].field, row->field) != 0)
      i++;
    if (i == to->rows.count)
      vec_push(to->task, &to->rows, *row);
    to->rows.items[i].operations |= operations;
  }
}

const option *option_table(task *t, unsigned doors) {
  table all = {.task = t, .doors = doors};
  add_rows(&all, aims, 0);
  for (const frontend *const *kind = frontend_kinds; *kind; kind++) {
    add_rows(&all, (*kind)->settings, READING);
    if ((*kind)->generator)
      add_rows(&all, (*kind)->generator->options, IN(GENERATE));
  }
  add_rows(&all, means, 0);
  vec_push(t, &all.rows, (option){0});
  return all.rows.items;
}

const option *option_named(const option *table, const char *field) {
  for (const option *row = table; row && row->field; row++)
    if (strcmp(row->field, field) == 0)
      return row;
  return NULL;
}

operation operation_named(task *t, door way, const char *name) {
  nearest meant = {.word = name};
  const char *names[NO_OPERATION];
  size_t count = 0;
  for (operation which = SOLVE; which < NO_OPERATION; which++) {
    const operation_row *row = &operation_table[which];
    if (row->doors && !(row->doors & way))
      continue;
    if (strcmp(name, row->name) == 0)
      return which;
    nearest_offer(&meant, names[count++] = row->name);
  }
  const char *hint = nearest_hint(t, &meant);
  if (way != DOOR_COMMAND)
    fail(t, FAULT_INPUT, "the request's 'do' must be %s, not '%s'%s",
         text_list(t, names, count, "or"), name, hint);
  fail(t, FAULT_INPUT, "there is no command '%s'%s", name,
       *hint ? hint : "; try 'pzlsat solve INPUT' or 'pzlsat --help'");
}

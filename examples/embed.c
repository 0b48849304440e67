// Solves the puzzle given as an argument through libpzlsat.
//
//   cc embed.c $(pkg-config --cflags --libs pzlsat) -o embed
//   ./embed 'SEND + MORE = MONEY'

#include <pzlsat.h>

#include <stdio.h>
#include <string.h>

static pzlsat_status solve(pzlsat *puzzle, const char *text) {
  pzlsat_status status = pzlsat_load(puzzle, text, strlen(text));
  if (status == PZLSAT_OK)
    status = pzlsat_solve(puzzle, 10);

  for (size_t i = 0; i < pzlsat_answer_count(puzzle); i++)
    puts(pzlsat_answer(puzzle, i));
  if (status == PZLSAT_OK) {
    puts(pzlsat_get_verdict(puzzle) == PZLSAT_UNIQUE ? "well-posed" : "not well-posed");
  } else {
    size_t line = 0;
    size_t column = 0;
    const char *message = pzlsat_error(puzzle, &line, &column);
    fprintf(stderr, "%zu:%zu: %s\n", line, column, message);
  }
  return status;
}

int main(int argc, char **argv) {
  if (argc != 2) {
    fputs("usage: embed PUZZLE\n", stderr);
    return PZLSAT_BAD_INPUT;
  }
  pzlsat *puzzle = pzlsat_new();
  pzlsat_status status = puzzle ? solve(puzzle, argv[1]) : PZLSAT_CUT_SHORT;
  pzlsat_free(puzzle);
  return (int)status;
}

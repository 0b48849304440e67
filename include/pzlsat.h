// pzlsat: solves cryptarithms, knowledge puzzles, logic puzzles and box puzzles with a SAT solver.
//
//   pzlsat *p = pzlsat_new();
//   if (p && pzlsat_load(p, text, strlen(text)) == PZLSAT_OK && pzlsat_solve(p, 10) == PZLSAT_OK)
//     for (size_t i = 0; i < pzlsat_answer_count(p); i++)
//       puts(pzlsat_answer(p, i));
//   pzlsat_free(p);
//
// The library has no global state, never prints and never exits. Handles are independent: use each
// from one thread at a time, and any number at once. Strings are UTF-8. Those that it returns
// belong to the handle, and last until the next request, or call that loads, sets, solves, counts
// or emits.

#ifndef PZLSAT_H
#define PZLSAT_H

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#ifdef __GNUC__
#define PZLSAT_API __attribute__((visibility("default")))
#else
#define PZLSAT_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct pzlsat pzlsat;

// The values are the command's exit codes. After a failure the handle can still be used.
typedef enum pzlsat_status {
  PZLSAT_OK = 0,
  PZLSAT_BAD_INPUT = 2, // or past a size limit
  PZLSAT_CUT_SHORT = 3  // time or memory ran out, a write failed, or an internal check did
} pzlsat_status;

typedef enum pzlsat_verdict {
  PZLSAT_UNKNOWN = 0, // not solved yet, or cut short before a second answer
  PZLSAT_NONE = 1,
  PZLSAT_UNIQUE = 2,
  PZLSAT_AMBIGUOUS = 3
} pzlsat_verdict;

// The release, such as "1.0.0".
PZLSAT_API const char *pzlsat_version(void);

// NULL when memory has run out. Freeing NULL does nothing.
PZLSAT_API pzlsat *pzlsat_new(void);
PZLSAT_API void pzlsat_free(pzlsat *handle);

// Gives each later call so many seconds. 0, as at first, is no limit.
PZLSAT_API void pzlsat_set_timeout(pzlsat *handle, double seconds);

// Cuts short the call that is running, or else the next one. Safe from any thread, and from a
// signal handler.
PZLSAT_API void pzlsat_interrupt(pzlsat *handle);

// Does any operation, with any option that names no file or program. The request is a JSON object,
// such as {"do":"explain","text":"TWO+TWO=FOUR","ask":"O"}; the manual's page on requests has the
// fields. The reply is the object that `pzlsat --json` prints, with `warnings` if there are any, or
// {"error":{...}}. It is never NULL. The loaded puzzle plays no part, and stays as it was.
PZLSAT_API const char *pzlsat_request(pzlsat *handle, const char *json);

// Reads a puzzle in any form that the command takes, in place of the last one and its params.
// The text is copied. On failure the last puzzle stays.
PZLSAT_API pzlsat_status pzlsat_load(pzlsat *handle, const char *text, size_t length);

// Overrides a `param` of the loaded puzzle, as `--set name=value` does. On failure nothing changes.
PZLSAT_API pzlsat_status pzlsat_set(pzlsat *handle, const char *name, const char *value);

// Finds up to `limit` answers, or all of them if it is 0, and the verdict. If it is cut short, the
// answers found so far can still be read. Having no solution is PZLSAT_OK.
PZLSAT_API pzlsat_status pzlsat_solve(pzlsat *handle, size_t limit);

// Counts all the answers without keeping them. `*count` is set only on PZLSAT_OK.
PZLSAT_API pzlsat_status pzlsat_count(pzlsat *handle, uint64_t *count);

// Writes the puzzle as DIMACS CNF, as `pzlsat emit` does, and flushes the stream.
PZLSAT_API pzlsat_status pzlsat_emit(pzlsat *handle, FILE *stream);

// How the last call ended, be it pzlsat_request() or one that returns a status.
PZLSAT_API pzlsat_status pzlsat_get_status(const pzlsat *handle);

// The results of the last call, if that was pzlsat_solve(); pzlsat_count() gives a verdict too.
PZLSAT_API pzlsat_verdict pzlsat_get_verdict(const pzlsat *handle);
PZLSAT_API size_t pzlsat_answer_count(const pzlsat *handle);

// An answer as a JSON object, such as {"x":4,"y":13}. NULL if there is no such answer.
PZLSAT_API const char *pzlsat_answer(const pzlsat *handle, size_t index);

// One of its values: a string as it is ("black"), and anything else as JSON ("13", "[2,4,1,3]").
// NULL if there is no such answer or name.
PZLSAT_API const char *pzlsat_value(const pzlsat *handle, size_t index, const char *name);

// Why the last call failed, or NULL if it did not. The line and the column count from 1, and are 0
// when the failure has no place in the text; either pointer may be NULL.
PZLSAT_API const char *pzlsat_error(const pzlsat *handle, size_t *line, size_t *column);

#ifdef __cplusplus
}
#endif

#endif

// A few layouts have two readings that only a solver can tell apart. The usual one stands if it has
// a solution. Otherwise its rival is taken, if that has one; the result shows which it was.

#include "frontends/cryptarithm/puzzle.h"

#include "base/budget.h"

// Past the budget, nothing is known.
static findings first_solution(const cryptarithm *puzzle, oracle *ask) {
  cryptarithm plain = *puzzle;
  plain.asks.count = 0;
  plain.objective = NULL;
  task *scratch = task_open(puzzle->task);
  ir *g = ir_new(scratch);
  crypt_lower(&plain, g);
  findings found = ask(g, 1, BUDGET_RELAXED_RULE);
  task_close(scratch);
  return (findings){.count = found.count, .complete = found.complete};
}

cryptarithm *crypt_settle(cryptarithm *puzzle, const source *text, const settings *changes,
                          oracle *ask) {
  if (!puzzle->doubts)
    return puzzle;
  findings usual = first_solution(puzzle, ask);
  if (usual.count || !usual.complete)
    return puzzle;
  for (unsigned doubt = 1; doubt <= puzzle->doubts; doubt *= 2) {
    cryptarithm *rival = NULL;
    if (puzzle->doubts & doubt)
      rival = crypt_try_read(puzzle->task, text, changes, doubt);
    if (rival && first_solution(rival, ask).count)
      return rival;
  }
  return puzzle;
}

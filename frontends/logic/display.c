// The grid of a logic puzzle: every pair of values, with the number of clues that it passes.

#include "frontends/lang/display.h"
#include "frontends/logic/logic.h"
#include "ir/domain.h"

static size_t clues_passed(task *scratch, const logic_puzzle *logic, const int64_t *values) {
  evaluator *ev = eval_case(logic->program, scratch, values);
  for (size_t i = 0; i < logic->clues.count; i++) {
    const clue *c = &logic->clues.items[i];
    if (eval_condition(ev, c->condition, c->step->scope) != &term_true)
      return i;
  }
  return logic->clues.count;
}

void logic_display(void *puzzle, bool cut_short, const report *out) {
  const logic_puzzle *logic = puzzle;
  task *t = out->task;
  const program *p = logic->program;
  grid g = {0};
  if (cut_short || !grid_find_axes(&g, p))
    return;
  uint64_t count = 1;
  for (size_t i = 0; i < p->variables.count; i++)
    count = capped_product(count, values_count(&p->variables.items[i].about));
  if (!grid_has_room(count, out))
    return;
  grid_open(&g, out);
  for (size_t i = 0; i < logic->clues.count; i++)
    grid_add_line(&g, logic->clues.items[i].name, logic->clues.items[i].sentence);
  task *scratch = task_open(t);
  for (size_t world = 0; world < count; world++) {
    int64_t values[GRID_AXES] = {0};
    for (size_t i = p->variables.count, rest = world; i-- > 0;) {
      const ir_variable *v = &p->variables.items[i].about;
      size_t size = (size_t)values_count(v);
      values[i] = values_at(v, rest % size);
      rest /= size;
    }
    grid_add_world(&g, scratch, values, clues_passed(scratch, logic, values));
    task_reset(scratch);
  }
  task_close(scratch);
}

// The grid of a knowledge puzzle: each world, with the number of lines that it survives.

#include "frontends/lang/display.h"
#include "frontends/knowledge/knowledge.h"

void knowledge_display(void *puzzle, bool cut_short, const report *out) {
  knowledge *k = puzzle;
  task *t = out->task;
  grid g = {0};
  if (cut_short || !grid_find_axes(&g, k->program))
    return;
  const worlds *all = knowledge_story(k)->model->all;
  if (all->count > GRID_WORLDS)
    return;
  grid_open(&g, out);
  for (size_t i = 0; i < knowledge_line_count(k); i++)
    grid_add_line(&g, line_name(t, knowledge_line(k, i)), line_text(t, knowledge_line(k, i)));
  task *scratch = task_open(t);
  for (size_t i = 0; i < all->count; i++) {
    grid_add_world(&g, scratch, worlds_case(scratch, all, i), knowledge_lifetime(k, i));
    task_reset(scratch);
  }
  task_close(scratch);
}

// The grid of a knowledge puzzle: each world, with the number of lines that it survives.

#include "frontends/lang/display.h"
#include "frontends/knowledge/knowledge.h"

void knowledge_display(void *puzzle, bool cut_short, const report *out) {
  knowledge *k = puzzle;
  task *t = out->task;
  grid g = {0};
  if (cut_short || !grid_find_axes(&g, k->program))
    return;
  const story *s = knowledge_story(k);
  const survivors start = s->left.items[0];
  if (!grid_has_room(count_capped(start.count), out))
    return;
  grid_open(&g, out);
  for (size_t i = 0; i < s->lines.count; i++)
    grid_add_line(&g, line_name(t, &s->lines.items[i]), line_text(t, &s->lines.items[i]));
  const world_list all = survivors_list(t, start);
  task *scratch = task_open(t);
  for (size_t i = 0; i < all.count; i++) {
    grid_add_world(&g, scratch, world_at(all, i), story_lifetime(s, world_at(all, i)));
    task_reset(scratch);
  }
  task_close(scratch);
}

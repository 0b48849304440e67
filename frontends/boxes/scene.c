// Puts a scene's words together.

#include "frontends/boxes/scene.h"

#include "base/text.h"

#include <ctype.h>

const scene parlor_scene = {"gems", "are", "in", "box", false};

const char *scene_boxes(task *t, const scene *s, const char *const *names, size_t count) {
  const char **shown = task_copy(t, names, count, sizeof *names);
  for (size_t i = 0; s->noun_first && i < count; i++)
    shown[i] = text_format(t, "%c%s", toupper((unsigned char)*names[i]), names[i] + 1);
  const char *list = text_list(t, shown, count, "or");
  return s->noun_first ? text_format(t, "%s %s", s->noun, list)
                       : text_format(t, "the %s %s", list, s->noun);
}

const char *scene_place(task *t, const scene *s, const char *verb, const char *boxes) {
  return text_format(t, "%s %s %s %s", s->prize, verb ? verb : s->is, s->in, boxes);
}

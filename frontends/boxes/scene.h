// A puzzle's own words for what is hidden where: "the gems are in the blue box", "the car is behind
// door 3".

#ifndef FRONTENDS_BOXES_SCENE_H
#define FRONTENDS_BOXES_SCENE_H

#include "base/task.h"

typedef struct scene {
  const char *prize, *is, *in, *noun;
  bool noun_first;
} scene;

extern const scene parlor_scene;

// "the gold or silver casket", "door 3"
const char *scene_boxes(task *t, const scene *s, const char *const *names, size_t count) NEVER_NULL;

// "car VERB behind door 3", to follow "the". With no `verb`, the scene's own.
const char *scene_place(task *t, const scene *s, const char *verb, const char *boxes) NEVER_NULL;

#endif

// A puzzle's difficulty, as people and programs read it.

#include "engine/operations/job.h"

#include "base/text.h"
#include "engine/explain/explain.h"

#include <inttypes.h>

const char *difficulty_text(task *t, const difficulty *d) {
  return text_format(t, "%s (score %" PRIu64 ", %zu step%s, %zu case%s)", d->grade, d->score,
                     d->steps, text_plural(d->steps), d->cases, text_plural(d->cases));
}

void difficulty_put(task *t, const difficulty *d, json_t *object) {
  json_t *rating = json_put(t, object, "difficulty", json_object());
  json_put(t, rating, "grade", json_string(d->grade));
  json_put(t, rating, "score", json_of_count(t, d->score));
  json_put(t, rating, "steps", json_of_count(t, d->steps));
  json_put(t, rating, "cases", json_of_count(t, d->cases));
}

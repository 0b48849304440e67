// What is said of a room besides its answers, on a page or in JSON.

#ifndef FRONTENDS_BOXES_SHOW_H
#define FRONTENDS_BOXES_SHOW_H

#include "frontends/boxes/explain/survey.h"

// The JSON's `statements`: each one's label and formula, box by box.
void room_statements_json(const room *r, const report *out);

// Which statements are true, which boxes remain if not all were shown, and which of them is likely.
void room_show_survey(const room *r, const survey *cases, size_t boxes_shown, const report *out);

#endif

// Helpers for the tests of box puzzles. Each takes a puzzle's text, in any of its forms.

#ifndef TESTS_FRONTENDS_BOXES_ROOMS_H
#define TESTS_FRONTENDS_BOXES_ROOMS_H

#include "base/task.h"

// Every case in order, as in "F/T/TF:blue T/F/FF:black".
const char *rooms_cases(task *t, const char *text);

// A field of the JSON that the frontend adds to a solved puzzle, or "absent".
const char *rooms_field(task *t, const char *text, const char *field);

const char *rooms_to_pzl(task *t, const char *text);
const char *rooms_to_link(task *t, const char *text);

// A link of the newest generation around any JSON, and one in which blue alone has a condition.
const char *rooms_link_of_json(task *t, const char *json);
const char *rooms_link_of_condition(task *t, const char *condition);

// Why the puzzle is refused, or why it cannot become a link.
const char *rooms_refusal(task *t, const char *text);
const char *rooms_link_refusal(task *t, const char *text);

#endif

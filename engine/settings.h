// What a user changes from outside a puzzle's text: params, and the options of its kind.

#ifndef ENGINE_SETTINGS_H
#define ENGINE_SETTINGS_H

#include "frontends/frontend.h"

// Of a param that is given twice, the last value counts.
settings settings_from(task *t, const options *given);

// A setting of another kind is bad input.
void settings_check(task *t, const settings *changes, const frontend *kind, const source *text);

// As they are stored with emitted CNF and in certificates: {"set":{"n":"4"},"base":16}.
json_t *settings_json(task *t, const settings *changes) NEVER_NULL;

// False if one is malformed or not known, since passing over it would change the puzzle.
bool settings_read(task *t, json_t *object, settings *changes);

#endif

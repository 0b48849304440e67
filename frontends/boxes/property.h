// What a condition may ask of a box and of the `context`.

#ifndef FRONTENDS_BOXES_PROPERTY_H
#define FRONTENDS_BOXES_PROPERTY_H

#include "frontends/lang/eval/eval.h"

typedef enum property_sort { SORT_BOOLEAN, SORT_NUMBER, SORT_TEXT, SORT_BOX } property_sort;

typedef struct property_type {
  property_sort sort;
  bool is_list; // of that sort
} property_type;

// The property of a box or of the context, or NULL if it has none of that name. The evaluator's
// program must have the room as its host.
const value *property_value(evaluator *ev, const value *object, const char *name);

// NULL if nothing has such a property.
const property_type *property_type_of(const char *name);

// Every name, aliases included, or only those of lists. They end with NULL.
const char *const *property_names(task *t, bool only_lists) NEVER_NULL;

#endif

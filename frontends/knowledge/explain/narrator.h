// What the parts of an explanation share: the puzzle's story, names for its unknowns and worlds,
// and a way to say a sentence to a page or into JSON alike.

#ifndef FRONTENDS_KNOWLEDGE_EXPLAIN_NARRATOR_H
#define FRONTENDS_KNOWLEDGE_EXPLAIN_NARRATOR_H

#include "base/text.h"
#include "frontends/knowledge/knowledge.h"

// Something that has a value in each world, and that people have a name for.
typedef struct quantity {
  const char *name;
  const value *value;
  term_list keys;
} quantity;

typedef VEC(quantity) quantity_list;
typedef VEC(const char *) text_vector;

// Everything that a function of a narrator returns lives in the narrator's task.
typedef struct narrator {
  task *task;
  const knowledge *k;
  const story *story;
  const stage *start;
  quantity_list unknowns; // as declared: x, muddy
  quantity_list scalars;  // with arrays taken apart: x, muddy[0], muddy[1]
  page *page;             // at most one of these two is set
  json_t *json;
} narrator;

narrator narrator_new(knowledge *k, const report *out);

// The same narrator with memory of its own, for one turn of a loop. Close its task afterwards.
narrator narrator_aside(const narrator *n);

// A paragraph on the page, or one more item of the JSON's array `field`.
void narrate(const narrator *n, const char *field, const char *sentence);

// The JSON's array `field`, made if need be.
json_t *narrator_array(const narrator *n, const char *field) NEVER_NULL;

// A value that speaks of knowledge is read after the last announcement.
const value *narrator_value(const narrator *n, const value *v, const int64_t *world) NEVER_NULL;

// As value_text(), but a list has no spaces, and one of booleans is a word such as TFFT.
// An item that is NULL shows as a question mark.
const char *brief_text(const narrator *n, const value *fixed) NEVER_NULL;

// "(4,13)", or with one unknown just its value. With no space in it, it stays on one line.
const char *world_text(const narrator *n, const int64_t *world) NEVER_NULL;

// "a, b and c", or past `most` items "a, b and 5 others". There are `count`, of which `items` need
// hold only the first `most`.
const char *some_text(const narrator *n, const char *const *items, size_t count, size_t most,
                      const char *conjunction) NEVER_NULL;
const char *many_text(const narrator *n, const char *const *items, number count, size_t most,
                      const char *conjunction) NEVER_NULL;
const char *worlds_text(const narrator *n, world_set some, size_t most) NEVER_NULL;

// "A and B".
const char *team_text(const narrator *n, team agents) NEVER_NULL;

// The worlds of `among` that agree with one of them on the terms, as judged at the stage.
world_set worlds_agreeing(const narrator *n, world_set among, term_list terms, const stage *at,
                          const int64_t *world);

// What the quantities are in a world: "x = 4 and y = 13", and as the facts of explain's JSON.
const char *facts_text(const narrator *n, quantity_list some, const int64_t *world) NEVER_NULL;
void facts_put(const narrator *n, json_t *object, const char *field, quantity_list some,
               const int64_t *world);

// The parts of an explanation, each in a file of its own.
void narrate_setting(const narrator *n);
void narrate_steps(const narrator *n);
void narrate_views(const narrator *n, const int64_t *world);
void narrate_ending(const narrator *n);
void narrate_why(const narrator *n, const char *candidate);

// The world that lasts longest of those that fit a candidate, or NULL if none does.
const int64_t *candidate_world(const narrator *n, const char *candidate);

// The same among any worlds.
const int64_t *longest_lived(const narrator *n, world_set some);

#endif

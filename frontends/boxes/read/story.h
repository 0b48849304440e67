// A puzzle as people paste it: statements on boxes or from islanders, and prose around them.
//
//   A key is in one of three chests. Only one label is true.
//   Oak: The key is here.
//   ...
//   Thanks!
//
// Every piece of the text is used, or listed as ignored, or refused. piece.h has the stages.

#ifndef FRONTENDS_BOXES_READ_STORY_H
#define FRONTENDS_BOXES_READ_STORY_H

#include "frontends/boxes/english/english.h"
#include "frontends/boxes/scene.h"
#include "frontends/ignored.h"

// A box or a person. A statement that is not English is a formula, perhaps after its label.
typedef struct speaker {
  const char *name;   // as an answer gives it: "silver", "3", "Ann"
  const char *symbol; // as a formula spells it: "silver", "door3", "Ann"
  VEC(english_statement) statements;
} speaker;

typedef struct story {
  VEC(speaker) cast;
  bool has_parlor_boxes; // the cast is blue, white and black
  bool parlor_rules;
  scene scene;
  VEC(english_statement) rules;
  VEC(english_synonym) synonyms;
  const char *prize_word; // NULL for gems
  const char *roles[ISLAND_ROLES];
  size_t role_count; // 0 unless it is an island
  ignored_list ignored;
} story;

typedef enum story_kind { STORY_NONE, STORY_BOXES, STORY_ISLAND } story_kind;

// Whether it has a `puzzle KIND` line, and so is no story.
bool story_is_file(const source *text);

// Does not fail on bad input.
story_kind story_recognise(task *t, const source *text);

// An island's text may also start with the line `puzzle knights`.
const story *story_read(task *t, const source *text, story_kind kind) NEVER_NULL;

// All but the boxes, their count and `is_whole`.
english_puzzle story_english(const story *s);

// The script of a room, in which each rule is a `given` with its words as a text.
const struct script *story_script(task *t, const story *s) NEVER_NULL;

#endif

// Knights, knaves and spies. The text is read as a story, its statements as English, and the whole
// is then stated in the puzzle language, with an unknown for each person's role.

#ifndef FRONTENDS_BOXES_ISLAND_ISLAND_H
#define FRONTENDS_BOXES_ISLAND_ISLAND_H

#include "frontends/boxes/read/story.h"
#include "frontends/lang/program.h"

// A statement or a rule. Each is one step of the program and one constraint, in the same order.
typedef struct utterance {
  const speaker *speaker; // NULL for a rule
  const english_statement *said;
  const char *name; // "Ann's statement", "the rule"
  english_reading reading;
  const term *holds;
} utterance;

// A case starts with each person's role. The truth of each statement that is cited comes after.
typedef struct island {
  const story *story;
  VEC(utterance) utterances;
  program *program;
} island;

// "a knight", "an outlaw"
const char *island_role_name(task *t, const island *here, int64_t role) NEVER_NULL;

extern const struct wording island_wording;

#endif

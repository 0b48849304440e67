// A box puzzle as it was read: a row of boxes, the statements on them, and the rules of the room.
// A .pzl file, a share link and a pasted story all come to this.

#ifndef FRONTENDS_BOXES_ROOM_H
#define FRONTENDS_BOXES_ROOM_H

#include "frontends/boxes/read/story.h"
#include "frontends/lang/program.h"

// The Parlor's boxes, from left to right, and the most statements that the game puts on one.
enum { PARLOR_BOXES = 3, PARLOR_STATEMENTS = 3 };
extern const char *const parlor_colours[PARLOR_BOXES];

// A statement on a box. ("Statement" alone is a line of a .pzl file.)
typedef struct claim {
  size_t box, place;    // both count from 0
  const char *name;     // "blue 2", or "blue" for a box's only statement
  const char *label;    // its words; "" if it has none
  const expr *if_true;  // what holds if it is true
  const expr *if_false; // and if it is false; NULL for the negation of `if_true`
  bool is_english;      // `if_true` was read from the label
  bool is_opinion;      // and is `true` either way
  size_t variable;      // where its truth is in a case
  const step *step;     // where it was written

  // The two conditions, from the program's own evaluator.
  const term *when_true, *when_false;
} claim;

typedef struct box {
  const char *name;  // as an answer gives it: "silver", "3"
  const char *title; // as a heading does: "silver", "door 3"
  const value *object;
  claim *claims;
  size_t count;
} box;

// A `given` or `where` line, or a story's rule.
typedef struct premise {
  const step *step;
  const char *name;
  const expr *condition;
  const term *holds;
} premise;

// A case starts with the number of the box that holds the gems. The puzzle's own unknowns, if it
// has any, come next, and then the truth of each claim.
enum { GEMS_VARIABLE = 0 };

typedef struct room {
  program *program;
  const story *story; // NULL unless it was pasted
  const settings *changes;
  const scene *scene;
  VEC(box) boxes;
  claim *claims; // of all the boxes, the first box's first
  size_t claim_count;
  VEC(premise) premises;
  bool parlor_rules; // some box is all true, and some box all false
} room;

// The `role` of each constraint in the IR, and what its `index` counts.
typedef enum room_role {
  ROLE_CLAIM = 1, // claims
  ROLE_SOME_BOX_TRUE,
  ROLE_SOME_BOX_FALSE,
  ROLE_PREMISE,    // premises
  ROLE_ASSUMPTION, // only in side questions
} room_role;

// `told` is the story that the script was made from, or NULL.
room *room_read(task *t, const script *text, const story *told, const settings *changes) NEVER_NULL;

// Whether it has the Parlor's boxes, rules and words, and no others.
bool room_is_parlor(const room *r);

// "the gold casket", "door 3"
const char *room_box_text(task *t, const room *r, const box *b) NEVER_NULL;

// The `define` of that name, or NULL.
const statement *room_definition(const room *r, const char *name);

// Declares the variables and requires the rules, but asks nothing.
struct lowering *room_lower(const room *r, ir *g) NEVER_NULL;

// The same, and asks what the puzzle does.
void room_ask(const room *r, ir *g);

// Whether a case meets the rules, judged without the IR.
bool room_recheck(void *puzzle, task *scratch, const int64_t *values);

// One of a claim's conditions as .pzl text.
const char *claim_condition_text(task *t, const claim *c, const expr *condition) NEVER_NULL;

// All that it means: "black.hasGems", "false otherwise true".
const char *claim_formula(task *t, const claim *c) NEVER_NULL;

// Its label in quotes, or else its formula.
const char *claim_words(task *t, const claim *c) NEVER_NULL;

// The text of a .pzl file that states the same puzzle.
const char *room_to_pzl(void *puzzle, task *t) NEVER_NULL;

#endif

// What can be said of all of a room's cases together.

#ifndef FRONTENDS_BOXES_EXPLAIN_SURVEY_H
#define FRONTENDS_BOXES_EXPLAIN_SURVEY_H

#include "frontends/boxes/room.h"

// The most cases that are listed. A Parlor puzzle has at most 126.
enum { SURVEY_CASES = 1000 };

typedef struct truth_range {
  bool can_be_false, can_be_true;
} truth_range;

typedef struct survey {
  findings all;            // the cases themselves, if they are `complete`
  truth_range *truth;      // of each claim
  const int64_t **witness; // for each box, a case that puts the gems there, or NULL
  size_t box_count;        // how many such boxes there are
} survey;

// `truth` and `witness` are exact however many cases there are.
survey survey_room(task *t, const room *r, oracle *ask);

// Where logic leaves several boxes, an assumption about the puzzle's author may leave one.
typedef struct likely {
  const box *box;         // NULL if none does
  const char *assumption; // completes "assuming that ..."
} likely;

likely survey_likely(task *t, const room *r, const survey *cases);

// The JSON's `statements`: each one's label and formula, box by box.
void room_statements_json(const room *r, const report *out);

// Which statements are true, which boxes remain if not all were shown, and which of them is likely.
void room_conclude(void *puzzle, const findings *found, oracle *ask, const report *out);
bool room_show_possibilities(void *puzzle, task *scratch, const findings *found, page *out);

#endif

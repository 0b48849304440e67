// What the answer would be if some statements had other words.

#ifndef FRONTENDS_BOXES_EXPLAIN_VARIANT_H
#define FRONTENDS_BOXES_EXPLAIN_VARIANT_H

#include "frontends/boxes/room.h"

// English in place of a claim: one statement, or two.
typedef struct rewording {
  const claim *claim;
  const char *words[2]; // the second may be NULL
} rewording;

// A bit for each of the Parlor's boxes.
enum { VARIANT_UNREAD = 1 << PARLOR_BOXES };

// For a room of the Parlor, the boxes that could then hold the gems, or VARIANT_UNREAD.
unsigned variant_boxes(task *t, const room *r, const rewording *changes, size_t count, oracle *ask);

// slips.c. For a room of the Parlor that has no one answer, the smallest slips that would explain
// it.
void slips_report(const room *r, oracle *ask, const report *out);

#endif

// What went wrong with a puzzle that has no solution. Each needs the puzzle's story.

#ifndef FRONTENDS_KNOWLEDGE_DIAGNOSIS_H
#define FRONTENDS_KNOWLEDGE_DIAGNOSIS_H

#include "frontends/knowledge/knowledge.h"

// Names the line that left no world, and one that may be in the wrong tense.
void diagnosis_report(const knowledge *k, const report *out);

// The announcement that removed nothing but would have removed worlds one line earlier, if any.
void diagnosis_report_tense(const knowledge *k, const report *out);

// Lines that leave no world even with the others unsaid. These are givens, if no world meets those.
typedef struct conflict {
  line_list lines;
  bool minimal; // leaving out any one lets a world through; false if that took too long to settle
} conflict;

conflict diagnosis_conflict(task *t, const knowledge *k);

#endif

// Drafts a Parlor puzzle that is worth solving. The drafter works out its statements' meanings for
// itself, so reading its English back is a check on both it and the reader.

#ifndef FRONTENDS_BOXES_GENERATE_DRAFT_H
#define FRONTENDS_BOXES_GENERATE_DRAFT_H

#include "base/random.h"
#include "base/task.h"

typedef struct draft {
  const char *text;     // `Blue: ...` lines
  int gems;             // the one box that can hold them
  uint64_t fingerprint; // the same for puzzles with the same statements on each box, in any order
} draft;

// Each box gets from `fewest` to `most` statements. No statement is always true or always false,
// and the answer needs what every box says.
draft draft_puzzle(task *t, random_state *random, int fewest, int most);

#endif

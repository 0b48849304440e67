// What a kind of puzzle supplies so that engine/explain/ can reason about it in its own words.
// The reasoning itself comes from the names and sentences in the IR.

#ifndef FRONTENDS_WORDING_H
#define FRONTENDS_WORDING_H

#include "frontends/frontend.h"

typedef struct wording {
  // Optional. What comes before the steps: the problem as a student would set it out.
  void (*set_out)(void *puzzle, const ir *g, const report *out);
} wording;

extern const wording boxes_wording, cryptarithm_wording, logic_wording;

#endif

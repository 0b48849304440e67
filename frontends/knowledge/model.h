// The possible-worlds model, and how announcements change it.
//
// A stage is the model as it stands after some announcements: which worlds are left, and what has
// been revealed. Stages form a tree. The lines of a puzzle are one path down it, `after` takes a
// step aside, `before` a step up and `initially` goes to the root. Worlds only ever go, so each of
// these leads to a stage that has the world in hand, and no term is judged at a world that has
// gone.
//
// Everything is worked out when first asked for, and remembered in the model's task.

#ifndef FRONTENDS_KNOWLEDGE_MODEL_H
#define FRONTENDS_KNOWLEDGE_MODEL_H

#include "base/intern.h"
#include "frontends/knowledge/listed/partition.h"

typedef struct model model;
struct model {
  task *task;
  const worlds *all;
  const term_list *sights; // for each agent, what it sees
  const stage *start;

  // The rest is the model's own.
  model *original; // itself, unless it is a sketch
  intern *questions, *subjects;
  VEC(const void *) answers;
  uint64_t bytes;
};

struct stage {
  model *model;
  const stage *parent; // the start is its own
  const set_word *alive;
  size_t count;

  const term *announced;    // what was said at the parent; NULL at the start and for a `reveal`
  term_list revealed;       // or else what was shown
  const stage *last_reveal; // this stage or one above it; NULL if there has been none
  const partition *shown;   // of a `reveal`: by all that has been revealed so far
};

model *model_of_worlds(task *t, const worlds *all, const term_list *sights) NEVER_NULL;

// A model of the same worlds and agents for trying other announcements, whose stages go with `t`.
model *model_sketch(task *t, model *original) NEVER_NULL;

const stage *stage_announce(const stage *at, const term *condition) NEVER_NULL;
const stage *stage_reveal(const stage *at, term_list keys) NEVER_NULL;

// The worlds of the stage in which a condition holds.
const set_word *stage_truth(const stage *at, const term *condition) NEVER_NULL;

// What one or more agents together cannot tell apart, over the worlds of the stage at least.
const partition *stage_view(const stage *at, const size_t *agents, size_t count) NEVER_NULL;

// The stage's worlds by the values of some terms.
const partition *stage_partition(const stage *at, term_list terms) NEVER_NULL;

// For a TERM_COMMON, how often "everyone knows that" must be put before its operand to mean the
// same.
size_t stage_common_depth(const stage *at, const term *common);

// A term at a stage, with its outer tenses applied. The stage is NULL if the term is not modal.
typedef struct moment {
  const term *term;
  const stage *stage;
} moment;

static inline moment moment_of(const term *a, const stage *at) {
  for (; at && (a->kind == TERM_BEFORE || a->kind == TERM_INITIALLY); a = a->operands[0])
    at = a->kind == TERM_BEFORE ? at->parent : at->model->start;
  return (moment){a, a->modal ? at : NULL};
}

static inline bool moment_is_knowledge(moment now) {
  return now.term->kind >= TERM_KNOWS;
}

static inline term_list operands_of(const term *a) {
  return (term_list){a->operands, a->count};
}

static inline bool terms_are_modal(term_list terms) {
  for (size_t i = 0; i < terms.count; i++)
    if (terms.items[i]->modal)
      return true;
  return false;
}

#endif

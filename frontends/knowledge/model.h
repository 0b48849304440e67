// The possible-worlds model, and how announcements change it.
//
// A stage is the model as it stands after some announcements: which worlds are left, and what has
// been revealed to whom. Stages form a tree. The lines of a puzzle are one path down it, `after`
// takes a step aside, `before` a step up and `initially` goes to the root. Worlds only ever go, so
// each of these leads to a stage that has the world in hand, and no term is judged at a world that
// has gone.
//
// Everything is worked out when first asked for, and remembered in the model's task.

#ifndef FRONTENDS_KNOWLEDGE_MODEL_H
#define FRONTENDS_KNOWLEDGE_MODEL_H

#include "base/intern.h"
#include "frontends/knowledge/worlds.h"

typedef struct model model;
struct model {
  task *task;
  universe *universe;
  const term_list *sights; // for each agent, what it sees
  const stage *start;
  uint64_t bytes; // that the representation has kept for it, if it counts them

  // The rest is the model's own.
  model *original; // itself, unless it is a sketch
  intern *questions, *subjects;
  VEC(const void **) answers;
};

// Agents by their numbers.
typedef struct team {
  const size_t *agents;
  size_t count;
} team;

// Some agents learn the values of the keys, and everyone knows that they do.
typedef struct revelation {
  term_list keys;
  team audience; // empty for everyone
} revelation;

struct stage {
  model *model;
  const stage *parent; // the start is its own
  world_set alive;
  number count;

  const term *announced; // what was said at the parent; NULL at the start and for a revelation
  revelation revealed;   // or else what was shown
  const grouping *told;  // by a private revelation
  const grouping *shown; // by all the public ones so far, or NULL

  // This stage or one above it; NULL if there has been no revelation, or no private one.
  const stage *last_reveal, *last_private;
};

model *model_of_worlds(task *t, universe *u, const term_list *sights) NEVER_NULL;

// A model of the same worlds and agents for trying other announcements, whose stages go with `t`.
model *model_sketch(task *t, model *original) NEVER_NULL;

const stage *stage_announce(const stage *at, const term *condition) NEVER_NULL;
const stage *stage_reveal(const stage *at, revelation shown) NEVER_NULL;

// The worlds of the stage in which a condition holds.
world_set stage_truth(const stage *at, const term *condition);

// What one or more agents together cannot tell apart, over the worlds of the stage at least.
const grouping *stage_view(const stage *at, team agents) NEVER_NULL;

// The stage's worlds by the values of some terms.
const grouping *stage_grouping(const stage *at, term_list terms) NEVER_NULL;

// Whether any of the agents is in the audience.
bool revelation_reaches(const revelation *shown, team agents);

// Where the model keeps the answer to a question about a stage and some terms or agents. It is NULL
// until the asker fills it in.
typedef enum question {
  QUESTION_ANNOUNCE,
  QUESTION_TRUTH,
  QUESTION_VIEW,
  QUESTION_GROUPING,
  QUESTION_JUDGED_AT, // these two are for listed worlds
  QUESTION_LINKS
} question;

const void **stage_answer(const stage *at, question about, const void *subject,
                          size_t size) NEVER_NULL;

static inline bool stage_is_empty(const stage *at) {
  return count_capped(at->count) == 0;
}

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

static inline team team_of(const term *a) {
  return (team){a->agents, a->agent_count};
}

static inline bool terms_are_modal(term_list terms) {
  for (size_t i = 0; i < terms.count; i++)
    if (terms.items[i]->modal)
      return true;
  return false;
}

#endif

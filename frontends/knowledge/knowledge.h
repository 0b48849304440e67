// A knowledge puzzle as it was read, and the story of what its lines do to its worlds.

#ifndef FRONTENDS_KNOWLEDGE_KNOWLEDGE_H
#define FRONTENDS_KNOWLEDGE_KNOWLEDGE_H

#include "frontends/knowledge/model.h"

// One turn of a `given`, `announce`, `says`, `reveal`, `where` or `repeat until`.
//
// An announcement to some makes two lines of a story. The first reveals whether it is true. The
// second, which comes before the `where`s, drops the worlds in which it was not.
typedef struct line {
  const step *step;
  size_t part; // from 1 if several share a line of the file and a turn of its loop, else 0
  const term *condition; // NULL for a line that only reveals
  const value *revealed; // these two are for such a line
  revelation shown;
  const term *claim; // what an announcement to some says
  size_t made_at;    // of the second of its lines: the number of the first, plus 1; else 0
  size_t body;       // of `repeat until`: how many lines follow within it
} line;

typedef VEC(line) line_list;

// One item after `sees`.
typedef struct sighting {
  const step *step;
  const expr *expr;
  const value *value;
} sighting;

typedef VEC(sighting) sighting_list;

// How often a `repeat until` went round.
typedef struct repetition {
  const line *loop;
  uint64_t rounds;
} repetition;

typedef struct survivors {
  world_set worlds;
  number count;
} survivors;

// All of them, so the caller must have bounded their count.
static inline world_list survivors_list(task *t, survivors some) {
  return worlds_list(t, some.worlds, (excerpt){.most = (size_t)count_capped(some.count)});
}

typedef struct story {
  model *model;
  line_list lines;           // the announcements as they were made, and then the filters
  size_t spoken;             // how many of them are announcements
  VEC(const stage *) stages; // the start, then one after each announcement
  const stage *end;          // the last of those
  VEC(survivors) left;       // at the start, then after each line
  survivors solutions;       // the last of those
  VEC(repetition) repetitions;
} story;

typedef struct knowledge {
  task *task;
  program *program;
  line_list givens, announcements, wheres; // as they are written
  sighting_list *sightings;                // for each agent
  term_list *sights;                       // and the keys of them all
  term_list asked;                         // the keys of all the asks
  const representation *how;               // NULL if it is to be picked by the puzzle
  const story *story;                      // NULL until it is first asked for
  struct definitions *definitions;         // recheck.c's own
} knowledge;

knowledge *knowledge_read(task *t, const source *text, const settings *changes) NEVER_NULL;

// Picks a representation and follows the lines, once.
const story *knowledge_story(knowledge *k) NEVER_NULL;

// Follows the lines from all the worlds of a universe, in its task.
const story *story_follow(const knowledge *k, universe *u) NEVER_NULL;

// The solutions, grouped by the answer that they give.
const grouping *story_answers(task *t, const knowledge *k, const story *s) NEVER_NULL;

// Where a line is judged.
const stage *story_stage(const story *s, size_t index) NEVER_NULL;

// How many lines there are until no world is left; all of them if some world is.
size_t story_lines_heard(const story *s);

// How many lines a world passes before one removes it; all of them for a solution.
size_t story_lifetime(const story *s, const int64_t *world);

const stage *line_apply(const line *announcement, const stage *at) NEVER_NULL;

// "line 7", "line 8, part 2 (round 3)"; and `P says "I don't know"`, or with no label the formula.
const char *line_name(task *t, const line *l) NEVER_NULL;
const char *line_text(task *t, const line *l) NEVER_NULL;
const char *line_words(task *t, const line *l) NEVER_NULL; // just the label, or the formula

// {"name":...,"text":...,"line":7}, which `t` keeps.
json_t *line_json(task *t, const line *l) NEVER_NULL;

// Says how many rounds each `repeat until` took.
void knowledge_report_rounds(const story *s, const report *out);

// "1 world", "2 worlds".
const char *world_count_text(task *t, number count) NEVER_NULL;

static inline const char *count_text(task *t, number count) {
  return number_text(t, count, 10);
}

// The members of the frontend's table that have files of their own.
const char *knowledge_lower(void *puzzle, ir *g, bool presolve);
bool knowledge_lowers_diagram(void *puzzle);
bool knowledge_recheck(void *puzzle, task *scratch, const int64_t *values);
void knowledge_introduce(void *puzzle, const report *out);
void knowledge_conclude(void *puzzle, const findings *found, oracle *solver, const report *out);
void knowledge_display(void *puzzle, bool cut_short, const report *out);
void knowledge_explain(void *puzzle, const explain_options *options, const report *out);
const char *knowledge_graph(void *puzzle, task *t, const explain_options *options);

#endif

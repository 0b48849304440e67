// A knowledge puzzle as it was read, and the story of what its lines do to its worlds.

#ifndef FRONTENDS_KNOWLEDGE_KNOWLEDGE_H
#define FRONTENDS_KNOWLEDGE_KNOWLEDGE_H

#include "frontends/knowledge/model.h"

// One turn of a `given`, `announce`, `says`, `reveal` or `where`.
typedef struct line {
  const step *step;
  size_t part; // from 1 if several share a line of the file and a turn of its loop, else 0
  const term *condition; // NULL for `reveal`
  const term *content;   // the same, but for `says` it is what the speaker claims to know
  const value *revealed; // these two are for `reveal`
  term_list keys;
} line;

typedef VEC(line) line_list;

// One item after `sees`.
typedef struct sighting {
  const step *step;
  const expr *expr;
  const value *value;
} sighting;

typedef VEC(sighting) sighting_list;

typedef struct story {
  model *model;
  const stage *const *stages;     // the start, then one after each announcement
  const stage *end;               // the last of those
  const set_word *const *filters; // the worlds of `end`, then those left after each `where`
  const set_word *solutions;      // the last of those
  size_t solution_count;
} story;

typedef struct knowledge {
  task *task;
  program *program;
  line_list givens, announcements, wheres;
  sighting_list *sightings; // for each agent
  term_list *sights;        // and the keys of them all
  const story *story;       // NULL until it is first asked for
} knowledge;

knowledge *knowledge_read(task *t, const source *text, const settings *changes) NEVER_NULL;

// Lists the worlds and follows the lines, once. Reading an answer then changes nothing.
const story *knowledge_story(knowledge *k) NEVER_NULL;

// The solutions, grouped by the answer that they give.
const partition *knowledge_answers(task *t, const knowledge *k) NEVER_NULL;

// The lines that can remove a world are the announcements and then the `where`s. These number
// them together, from 0.
size_t knowledge_line_count(const knowledge *k);
const line *knowledge_line(const knowledge *k, size_t index) NEVER_NULL;

// The worlds left once `passed` of those lines have been applied.
const set_word *knowledge_left(const knowledge *k, size_t passed) NEVER_NULL;
size_t knowledge_left_count(const knowledge *k, size_t passed);

// How many of those lines there are until no world is left; all of them if some world is.
size_t knowledge_lines_heard(const knowledge *k);

// How many of those lines a world passes before one removes it; all of them for a solution.
size_t knowledge_lifetime(const knowledge *k, size_t world);

const stage *line_apply(const line *announcement, const stage *at) NEVER_NULL;

// "line 7", "line 8, part 2 (round 3)"; and `P says "I don't know"`, or with no label the formula.
const char *line_name(task *t, const line *l) NEVER_NULL;
const char *line_text(task *t, const line *l) NEVER_NULL;
const char *line_words(task *t, const line *l) NEVER_NULL; // just the label, or the formula

// {"name":...,"text":...,"line":7}, which `t` keeps.
json_t *line_json(task *t, const line *l) NEVER_NULL;

// The members of the frontend's table that have files of their own.
const char *knowledge_lower(void *puzzle, ir *g, bool presolve);
void knowledge_introduce(void *puzzle, const report *out);
void knowledge_conclude(void *puzzle, const findings *found, oracle *solver, const report *out);
void knowledge_display(void *puzzle, bool cut_short, const report *out);
void knowledge_explain(void *puzzle, const explain_options *options, const report *out);
const char *knowledge_graph(void *puzzle, task *t, const explain_options *options);

#endif

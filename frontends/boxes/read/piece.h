// The stages of reading a story. The first three cut the text into pieces and find out who and what
// it is about; the last two give each remaining piece its role, and build the story from them.

#ifndef FRONTENDS_BOXES_READ_PIECE_H
#define FRONTENDS_BOXES_READ_PIECE_H

#include "frontends/boxes/read/pattern.h"
#include "frontends/boxes/read/story.h"

typedef enum piece_role {
  PIECE_HEADING,   // says who speaks next
  PIECE_STATEMENT, // of that speaker
  PIECE_UNKNOWN,   // a sentence that may be another, or may be prose
  PIECE_PROSE,     // a sentence of the setting, a rule, a question or a remark
  PIECE_REMARK,    // marked as one
} piece_role;

typedef struct piece {
  piece_role role;
  slice text;
  run words;
  word *name, *noun; // of a heading; the noun may be NULL
  size_t speaker;    // of a heading, once the cast is known
  bool has_verb;     // of a heading: "says"
  bool is_reported;  // of a heading: "Ann says that ..."
  bool starts_line;  //
  bool after_gap;    // it is the first after an empty line
  bool is_indented;  // or bulleted, further than its heading
  bool runs_on;      // only a full stop parts it from the piece before
} piece;

typedef struct reading {
  task *task;
  const source *source;
  run words;
  VEC(piece) pieces;
  story *story;
  bool only_colours; // no heading has another name than the Parlor's

  // What the prose has said so far
  bool has_rule;     // about what is true; or that there is none
  bool other_rules;  // the usual ones do not apply
  bool some_true;    // the Parlor's two rules
  bool some_false;   //
  bool by_sentence;  // each sentence is a statement
  bool by_semicolon; // and so is each clause
  bool is_over;      // a question or a title has followed the statements
  bool under_rules;  // a heading has announced rules
  bool has_one_each; // of the roles
  run parlor_rule;   // the last of those two
  bool may_be_free;  // any statement may be true or false
  span so_many;      // "each box has two statements"
  size_t per_box;    //

  // prose.c's own
  run sentence;
  bool may_ask; // a question may start inside it
  int last_use;
} reading;

static inline span reading_span(const reading *r, slice s) {
  return (span){r->source, (size_t)(s.from - r->source->text), (size_t)(s.end - s.from)};
}

static inline bool reading_has(const reading *r, const char *pattern) {
  return pattern_find(r->words, pattern).end != NULL;
}

// Whether it is prose, or may turn out to be.
static inline bool piece_is_open(const piece *p) {
  return p->role == PIECE_UNKNOWN || p->role == PIECE_PROSE;
}

static inline bool piece_has(const piece *p, const char *pattern) {
  return pattern_find(p->words, pattern).end != NULL;
}

// roles.c. Whether the text tells of knights and knaves, by these or other names. If so, or if
// `anyway`, it gives the story its roles, and their words their keys.
bool read_roles(reading *r, bool anyway);

// Refuses roles that are at odds with each other, or that only a speaker defines.
void check_roles(const reading *r);

// heading.c. From the least sure to the surest. After a loose heading, as in "Blue says", a
// statement may follow; but such words may also be the start of one.
typedef enum heading_kind {
  HEADING_NONE,
  HEADING_LOOSE,
  HEADING_SET_OFF,
  HEADING_COLON
} heading_kind;

typedef struct heading {
  heading_kind kind;
  run words;
  word *name, *noun;
  bool has_verb;  // "says"
  bool is_silent; // "says nothing"
  word *partner;  // the first name in "Ann and Bo both say"
} heading;

heading heading_before(const reading *r, run words); // "Ann says" at the start of the words
heading heading_after(const reading *r, run words);  // "said Ann", where they follow a statement

// line.c
typedef struct line {
  slice whole;  // with those after it that a sentence was wrapped on to
  slice text;   // without its bullet and its remark
  slice remark; // after "#"
} line;

line line_take(const reading *r, const char **cursor);

// cut.c
void cut_pieces(reading *r);
bool is_formula(task *t, slice s);

// cast.c and prize.c
void read_cast(reading *r);
void read_prize(reading *r);

// The words say what the boxes without the prize hold, so that "a goat" means nothing.
void license_duds(reading *r, run said);

// attach.c. Goes through the pieces in order, and hands those that are prose to the next.
void attach_pieces(reading *r);

// prose.c
void read_prose(reading *r, const piece *sentence, bool follows_speech);
bool prose_is_setting(const reading *r, const piece *sentence);
_Noreturn void refuse_stray(const reading *r, slice text);

// A statement or rule with these words. Line ends in them become spaces.
english_statement reading_statement(const reading *r, slice words);

#endif

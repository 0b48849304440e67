// Gives each speaker its statements. A sentence with no heading of its own joins the speaker above
// it only on evidence: it stands between two headings, or is laid out as other statements are, or
// could not be a rule. Where it could be either, it is refused.

#include "base/text.h"
#include "frontends/boxes/read/piece.h"

#include <string.h>

typedef struct attacher {
  reading *reading;
  const piece *heading, *first_heading, *last_heading;
  speaker *speaker;  // NULL before the first heading, and after any prose
  bool was_quoted;   // the last statement
  bool was_indented; //
  bool seen_lines;   // a statement has had a line to itself,
  bool seen_gaps;    // or even an empty one above it,
  slice run_on;      // or has followed another after a mere full stop or semicolon
} attacher;

english_statement reading_statement(const reading *r, slice words) {
  char *text = text_copy(r->task, words.from, (size_t)(words.end - words.from));
  for (char *c = strchr(text, '\n'); c; c = strchr(c, '\n'))
    *c = ' ';
  return (english_statement){.text = text, .where = reading_span(r, words), .is_english = true};
}

static void add_statement(attacher *a, const piece *p) {
  reading *r = a->reading;
  slice text = markup_unquoted(p->text);
  if (markup_is_blank(text))
    return;
  if (r->is_over)
    fail_at(r->task, reading_span(r, text),
            "this seems to belong to another puzzle: for several, put a line of %%%% between them "
            "and use --each");
  a->was_quoted = text.from != p->text.from;
  bool is_english = r->story->role_count || !is_formula(r->task, p->text);
  text = is_english ? text : p->text;
  bool may_divide =
      is_english && (r->by_semicolon || (!a->was_quoted && r->story->has_parlor_boxes));
  while (text.from < text.end) {
    slice part = text;
    if (is_english && r->by_sentence)
      part = markup_take_sentence(&text);
    else
      text.from = text.end;
    const char *stop = may_divide ? markup_find(part, "; ") : NULL;
    if (stop) {
      part.end = stop;
      text.from = stop + 2;
    }
    if (stop && !r->by_semicolon && !a->run_on.from)
      a->run_on = text;
    english_statement said = reading_statement(r, is_english ? markup_trimmed(part) : part);
    said.is_english = is_english;
    said.is_reported = a->heading->is_reported && !a->was_quoted;
    vec_push(r->task, &a->speaker->statements, said);
    task_poll(r->task);
  }
}

// Evidence

static bool parses(const reading *r, const piece *p) {
  return !piece_has(p, "\"") && english_is_statement(r->task, reading_statement(r, p->text).text);
}

static bool is_parlor_rule(const reading *r, const piece *p) {
  bool is_true = pattern_match(p->words, "<all-true>").end;
  if (!is_true && !pattern_match(p->words, "<all-false>").end)
    return false;
  return piece_has(p, "always") || reading_has(r, is_true ? "<all-false>" : "<all-true>");
}

static bool is_aside(const reading *r, const piece *p) {
  return word_is(p->words.end - 1, "?") || is_parlor_rule(r, p) ||
         (pattern_match(p->words, "<aside>").end && !parses(r, p));
}

static bool shares_line_with_aside(const reading *r, const piece *p) {
  const piece *next = p + 1;
  return p->starts_line && next < vec_end(&r->pieces) && next->runs_on &&
         (is_aside(r, next) || prose_is_setting(r, next));
}

static bool has_fewer_than_another(const attacher *a) {
  const story *s = a->reading->story;
  for (size_t i = 0; i < s->cast.count; i++)
    if (s->cast.items[i].statements.count > a->speaker->statements.count)
      return true;
  return false;
}

static bool all_have_as_many(const attacher *a) {
  const story *s = a->reading->story;
  for (size_t i = 0; i < s->cast.count; i++)
    if (s->cast.items[i].statements.count != a->speaker->statements.count)
      return false;
  return true;
}

_Noreturn static bool refuse_doubt(const attacher *a, const piece *p) {
  const reading *r = a->reading;
  fail_at(r->task, reading_span(r, p->text),
          "this could be another statement or %s: start its line with '%s:' if it is a statement, "
          "with 'Rule:' if it is known to be true, or with '#' if it is a remark",
          piece_has(p, "<topic>") ? "a rule" : "a remark",
          word_as_typed(r->task, a->heading->name));
}

static bool is_hindsight(const attacher *a, const piece *p) {
  return a->speaker->statements.count && !word_is(p->words.from, "\"") &&
         piece_has(p, "<hindsight>");
}

// A player's own conclusion reads like a statement. It shows by its wording, or by a line of its
// own under a text that has given each box one line.
static bool may_be_comment(const attacher *a, const piece *p) {
  return is_hindsight(a, p) ||
         (p->starts_line && !p->is_indented && !a->seen_lines && a->speaker->statements.count &&
          a->heading != a->first_heading && !has_fewer_than_another(a));
}

// After the last heading come the last statements, and then whatever else the text has to say.
static bool belongs_at_end(const attacher *a, const piece *p) {
  const reading *r = a->reading;
  if (p->after_gap && !a->seen_gaps)
    return false;
  if (!a->speaker->statements.count && p[-1].role == PIECE_HEADING && p->is_indented)
    return true;
  bool is_laid_out = (p->is_indented && has_fewer_than_another(a)) ||
                     (p->runs_on ? a->run_on.from || r->by_sentence : a->seen_lines);
  if (is_laid_out && has_fewer_than_another(a))
    return true;
  bool is_particular = piece_has(p, "<particular>");
  if (!piece_has(p, "<topic>"))
    return parses(r, p) && (is_laid_out || refuse_doubt(a, p));
  bool is_quoted = markup_unquoted(p->text).from != p->text.from;
  if (!is_particular && ((a->was_quoted && !is_quoted) || shares_line_with_aside(r, p)))
    return false;
  bool is_parlor = r->story->has_parlor_boxes && !r->story->prize_word;
  if (is_particular && !is_quoted && may_be_comment(a, p))
    refuse_doubt(a, p);
  if (is_particular)
    return is_parlor || is_laid_out || p->runs_on || is_quoted || refuse_doubt(a, p);
  bool is_setting = prose_is_setting(r, p);
  if (piece_has(p, "SIZE LABELS") && all_have_as_many(a) &&
      a->speaker->statements.count == 1) // as a statement, it would make one more
    return false;
  if (is_setting && (!is_laid_out || all_have_as_many(a)))
    return false;
  bool is_listed = p->is_indented && a->was_indented && !p->runs_on;
  if (is_laid_out && !is_setting && (is_listed || (is_parlor && !all_have_as_many(a))))
    return true;
  if (is_parlor || (r->has_rule && !is_setting))
    refuse_doubt(a, p);
  return false;
}

// Whether the line stands where the next box's would, and may say that this has no words.
static bool may_tell_of_blank(const attacher *a, const piece *p) {
  return p->starts_line && !p->is_indented && !a->seen_lines && a->speaker->statements.count &&
         p[1].role == PIECE_HEADING && p[1].speaker == a->heading->speaker + 2 &&
         !word_is(p->words.from, "\"") && piece_has(p, "<wordless>");
}

static bool belongs(const attacher *a, const piece *p) {
  const reading *r = a->reading;
  if (p->role != PIECE_UNKNOWN)
    return false;
  if (!r->story->role_count && is_formula(r->task, p->text))
    return true;
  if (is_aside(r, p))
    return false;
  bool is_narrated = a->heading->has_verb && a->speaker->statements.count && !p->is_indented &&
                     !r->story->has_parlor_boxes && !p->runs_on && !word_is(p->words.from, "\"");
  if (is_narrated || a->heading == a->last_heading)
    return !is_narrated && belongs_at_end(a, p);
  if (may_tell_of_blank(a, p) || is_hindsight(a, p))
    refuse_doubt(a, p);
  return true;
}

// A statement is true only if all its sentences are, which is not what two statements mean. They
// are parted if the text says so, or in the Parlor if that gives every box the same number.
static void check_counts(const attacher *a) {
  const reading *r = a->reading;
  size_t count = r->per_box;
  bool is_even = r->story->cast.count > 1;
  for (size_t i = 0; i < r->story->cast.count; i++) {
    size_t own = r->story->cast.items[i].statements.count;
    count = count ? count : own;
    is_even &= own == count && own > 0;
  }
  if (r->per_box && !is_even)
    fail_at(r->task, r->so_many, "not each was found to have %zu: give each statement its own line",
            r->per_box);
  if (a->run_on.from && !r->by_sentence && !(is_even && (r->per_box || r->story->has_parlor_boxes)))
    fail_at(r->task, reading_span(r, a->run_on),
            "if this is another statement, give it its own line; if it is part of the same one, "
            "put quotes around the whole");
}

// What the text says of how to divide statements holds for those before it too.
static void find_divisions(reading *r) {
  r->by_sentence = r->story->role_count;
  for (const piece *p = r->pieces.items; p < vec_end(&r->pieces); p++) {
    bool is_intro = piece_is_open(p);
    r->by_sentence |= is_intro && piece_has(p, "sentence/sentences/separate/separately") &&
                      piece_has(p, "~ <by-sentence>");
    r->by_semicolon |= is_intro && piece_has(p, "semicolon/semicolons");
  }
}

// The Parlor's boxes have their places, which a heading cannot change.
static void check_place(const reading *r, const piece *p) {
  if (r->story->has_parlor_boxes && ((piece_has(p, "left") && !word_is(p->name, "blue")) ||
                                     (piece_has(p, "right") && !word_is(p->name, "black"))))
    fail_at(r->task, reading_span(r, p->text),
            "blue, white and black stand in that order from the left: for another order, call the "
            "boxes 1, 2 and 3");
}

void attach_pieces(reading *r) {
  attacher a = {.reading = r};
  const piece *end = vec_end(&r->pieces);
  for (const piece *p = r->pieces.items; p < end; p++)
    if (p->role == PIECE_HEADING) {
      a.first_heading = a.first_heading ? a.first_heading : p;
      a.last_heading = p;
    }
  find_divisions(r);
  for (const piece *p = r->pieces.items; p < end; p++) {
    task_poll(r->task);
    if (p->role == PIECE_REMARK) {
      ignored_add(r->task, &r->story->ignored, reading_span(r, p->text));
    } else if (p->role == PIECE_HEADING) {
      check_place(r, p);
      a.heading = p;
      r->last_use = 0;
      r->under_rules = false;
    }
    if (a.heading && (p->role == PIECE_HEADING || p->role == PIECE_STATEMENT))
      a.speaker = &r->story->cast.items[a.heading->speaker];
    if (a.speaker && (p->role == PIECE_STATEMENT || belongs(&a, p))) {
      a.seen_lines |= p->starts_line && p->role == PIECE_UNKNOWN;
      a.seen_gaps |= p->after_gap && p->role == PIECE_UNKNOWN;
      a.run_on = p->runs_on && !a.run_on.from ? p->text : a.run_on;
      a.was_indented = p->is_indented;
      add_statement(&a, p);
    } else if (piece_is_open(p)) {
      a.speaker = NULL;
      read_prose(r, p, a.heading != NULL);
    }
  }
  check_counts(&a);
}

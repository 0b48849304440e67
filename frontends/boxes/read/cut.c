// Cuts the text into pieces, line by line: headings, the statements that plainly go with them, and
// sentences whose role is still unknown.

#include "base/intern.h"
#include "base/text.h"
#include "frontends/boxes/property.h"
#include "frontends/boxes/read/piece.h"

#include <ctype.h>
#include <string.h>

typedef struct cutter {
  reading *reading;
  piece next;           // the layout of the next piece
  heading last;         // of kind NONE until there has been one
  heading_kind least;   // on boxes, loose headings count only in a text that starts with them
  size_t indent, depth; // of this line, and of the last heading's
  VEC(heading) columns; // of a table with a column for each box
  const intern *headed; // the names in the first cut's headings; NULL during that cut
  bool may_have_missed;
} cutter;

static run words_in(const cutter *c, slice s) {
  return words_within(c->reading->words, s);
}

// A formula gives itself away by a property, as in `black.hasGems`, or by a label before it.
bool is_formula(task *t, slice s) {
  for (const char *c = s.from + 1; c < s.end; c++) {
    size_t length = 0;
    while (c[-1] == '.' && c + length < s.end && isalpha((unsigned char)c[length]))
      length++;
    if ((length && property_type_of(text_copy(t, c, length))) || strncmp(c - 1, "\":", 2) == 0)
      return true;
  }
  return false;
}

// Marks alone, or a list's number, make no piece.
static void add(cutter *c, piece_role role, slice text) {
  run words = words_in(c, text);
  if (role != PIECE_STATEMENT && role != PIECE_HEADING &&
      pattern_covers(words, "<marks>* ONE/NUMBER? <marks>*"))
    return;
  c->next.role = role;
  c->next.text = text;
  c->next.words = words;
  vec_push(c->reading->task, &c->reading->pieces, c->next);
  c->next = (piece){.is_indented = c->next.is_indented && role != PIECE_HEADING};
}

static void add_heading(cutter *c, heading h) {
  if (!c->last.kind && h.kind > HEADING_LOOSE && !h.has_verb && !c->reading->story->role_count)
    c->least = HEADING_SET_OFF;
  c->last = h;
  c->depth = c->indent;
  c->next.name = h.name;
  c->next.noun = h.noun;
  c->next.has_verb = h.has_verb;
  c->next.is_reported = h.has_verb && h.kind == HEADING_LOOSE;
  add(c, PIECE_HEADING, words_slice(h.words));
}

// The first sentence of each cell has the role.
static void add_sentences(cutter *c, piece_role role, slice s) {
  if (role != PIECE_PROSE && is_formula(c->reading->task, s)) {
    add(c, role, markup_trimmed(s));
    return;
  }
  for (markup_skip_symbols(&s); s.from < s.end;) {
    slice cell = markup_trimmed(markup_take_cell(&s));
    for (bool first = true; cell.from < cell.end; first = false) {
      task_poll(c->reading->task);
      c->next.runs_on = !first;
      slice sentence = markup_take_sentence(&cell);
      if (role == PIECE_STATEMENT && pattern_match(words_in(c, cell), "they/theyre").end &&
          (sentence.end[-1] == '?' ||
           pattern_match(words_in(c, sentence), "look/consider/take").end))
        sentence.end = markup_take_sentence(&cell).end;
      add(c, first || role == PIECE_PROSE ? role : PIECE_UNKNOWN, markup_trimmed(sentence));
    }
  }
}

// What a speaker says

// Where the quotations that start the slice end, if they are all that the speaker says.
static const char *quotations_end(const cutter *c, heading h, slice s) {
  const char *end = NULL;
  for (;;) {
    run rest = words_in(c, (slice){end ? end : s.from, s.end});
    match before = pattern_match(rest, "./,/;/-/BAR* and? also? <list-label>? \"");
    const char *close =
        before.end ? markup_quotation_end((slice){before.end[-1].at.from, s.end}) : NULL;
    if (close && !(end && heading_after(c->reading, words_in(c, (slice){close, s.end})).kind)) {
      end = close;
      continue;
    }
    bool is_over = end && (rest.from == rest.end || h.has_verb || word_is(rest.from, "./,/;") ||
                           word_is(rest.from - 2, ".") || heading_before(c->reading, rest).kind);
    return is_over && *end != ':' ? end : NULL;
  }
}

// With no mark before it, a heading has no more words than it needs: "BOX" in "... THIS BOX White:"
// ends the statement.
static bool starts_cleanly(heading h, heading before) {
  if (h.words.from[-1].is_mark)
    return true;
  bool has_noun_first = before.noun && before.noun < before.name;
  return pattern_covers((run){h.words.from, h.name}, has_noun_first ? "the? BOX #?" : "on? the?") ||
         pattern_covers((run){h.words.from, h.name}, "and the?");
}

static bool has_colon_soon(run words) {
  enum { LONGEST_HEADING = 10 };
  for (word *w = words.from; w < words.end && w - words.from < LONGEST_HEADING; w++)
    if (*w->text == ':')
      return true;
  return false;
}

// Where the words go on with another heading, or NULL. Inside a statement it needs a colon, or else
// to start a clause and be like the heading `before`.
static word *next_heading(const cutter *c, run words, const heading *before) {
  for (word *w = words.from; w + 1 < words.end;) {
    task_poll(c->reading->task);
    const char *close = word_is(w, "\"") && w[1].at.from == w->at.end
                            ? markup_quotation_end((slice){w->at.from, words.end[-1].at.end})
                            : NULL;
    if (close && !before && w > words.from &&
        heading_after(c->reading, words_within(words, (slice){close, words.end[-1].at.end})).kind)
      return w;
    w = close ? words_within(words, (slice){close, close}).from : w + 1;
    bool starts_sentence = word_is(w - 1, "./?/;/:/\"/BAR");
    bool starts_clause = starts_sentence || word_is(w - 1, ",") ||
                         (w < words.end && word_is(w, "and/but/while/whereas"));
    starts_clause |=
        !before && !c->last.kind && c->reading->story->role_count && word_is(w - 1, "if") &&
        pattern_find((run){words.from, w}, "what is/are? WORD/a ,? WORD? ,? and WORD is/are? if")
                .end == w;
    bool may_be_narrated =
        !before && w < words.end && word_is(w, "the/HUE") && !word_is(w - 1, "on/of/the");
    if (w == words.end ||
        !(starts_clause || may_be_narrated || (before && has_colon_soon((run){w, words.end}))))
      continue;
    heading h = heading_before(c->reading, (run){w, words.end});
    if (h.kind == HEADING_COLON && !h.has_verb
            ? (before ? starts_cleanly(h, *before) : starts_sentence)
        : h.has_verb ? (starts_clause && (!before || before->has_verb)) ||
                           ((starts_clause || may_be_narrated) && h.kind > HEADING_LOOSE)
                     : h.kind == HEADING_SET_OFF && starts_sentence && h.words.end < words.end)
      return w;
  }
  return NULL;
}

static const char *add_speech(cutter *c, heading h, slice s) {
  const char *end = quotations_end(c, h, s);
  if (!end) {
    // `p ? blue : white` has no heading in it
    bool is_choice =
        memchr(s.from, '?', (size_t)(s.end - s.from)) && is_formula(c->reading->task, s);
    word *next = is_choice ? NULL : next_heading(c, (run){h.words.end - 1, words_in(c, s).end}, &h);
    end = next ? next->at.from : s.end;
    slice rest = {s.from, end};
    if (h.has_verb && h.kind != HEADING_COLON)
      end = markup_take_sentence(&rest).end;
  }
  add_sentences(c, PIECE_STATEMENT, (slice){s.from, end});
  return end;
}

// `"..." said Ann`, or in a text of such lines, `... (blue)`.
static const char *add_signed(cutter *c, slice s) {
  run words = words_in(c, s);
  const char *end =
      word_is(words.from, "\"") ? markup_quotation_end((slice){words.from->at.from, s.end}) : NULL;
  heading h = end ? heading_after(c->reading, words_in(c, (slice){end, s.end})) : (heading){0};
  bool may_be_bare = !end && (!c->last.kind || c->last.words.from[0].is_mark);
  for (word *w = words.end - 1; may_be_bare && !h.kind && w > words.from + 2 && words.end - w < 6;
       w--)
    if (pattern_covers((run){w, words.end}, "(/- <speaker>") &&
        pattern_match((run){w + 1, words.end}, "the? <familiar>").end) {
      h = heading_after(c->reading, (run){w, words.end});
      end = w->at.from;
    }
  if (!h.kind)
    return NULL;
  add_heading(c, h);
  add(c, PIECE_STATEMENT, markup_trimmed((slice){s.from, end}));
  return h.words.end[-1].at.end;
}

// Among headings that are set off, "White says ..." or "White is blank" is one only if White has no
// other. Else it is what the box above says of White.
static bool is_only_heading(cutter *c, heading h) {
  if (!h.has_verb || !c->last.name || !c->next.starts_line || c->next.is_indented)
    return false;
  if (h.name->key && !c->last.name->key) // "one box" or "the middle box", among names
    return false;
  c->may_have_missed = true;
  return c->headed && intern_find(c->headed, h.name->text, strlen(h.name->text)) == INTERN_ABSENT;
}

static void cut_line(cutter *c, slice line) {
  piece_role role = PIECE_UNKNOWN;
  for (run words; words = words_in(c, line), words.from < words.end; role = PIECE_PROSE) {
    if (role == PIECE_PROSE)
      words.from = pattern_match(words, "./,/;/BAR*").end;
    if (words.from == words.end)
      return;
    heading h = heading_before(c->reading, words);
    const char *end = NULL;
    if (h.kind >= c->least || is_only_heading(c, h)) {
      if (h.partner) {
        heading first = h;
        first.name = h.partner;
        add_heading(c, first);
        add_speech(c, h, (slice){h.words.end[-1].at.end, line.end});
      }
      add_heading(c, h);
      end = h.words.end[-1].at.end;
      end = h.is_silent ? end : add_speech(c, h, (slice){end, line.end});
    } else {
      line.from = role == PIECE_PROSE ? words.from->at.from : line.from;
      end = add_signed(c, line);
    }
    if (!end) {
      word *next = next_heading(
          c, words, role == PIECE_UNKNOWN && c->least > HEADING_LOOSE ? &c->last : NULL);
      end = next ? next->at.from : line.end;
      add_sentences(c, role, (slice){line.from, end});
    }
    line.from = end;
  }
}

// Tables

// Takes a line such as "Blue | White | Black" as the head of a table, whose first column may be for
// the rows' numbers.
static bool take_columns(cutter *c, slice line) {
  size_t named = 0;
  while (line.from < line.end) {
    run cell = words_in(c, markup_take_cell(&line));
    heading h = heading_before(c->reading, cell);
    if ((h.kind < HEADING_SET_OFF || h.words.end != cell.end) && c->columns.count) {
      c->columns.count = 0;
      return false;
    }
    named += h.kind && h.words.end == cell.end;
    vec_push(c->reading->task, &c->columns, h.words.end == cell.end ? h : (heading){0});
  }
  c->columns.count = named < 2 ? 0 : c->columns.count;
  for (size_t i = 0; i < c->columns.count; i++)
    if (c->columns.items[i].kind)
      add_heading(c, c->columns.items[i]);
  return named >= 2;
}

static void cut_row(cutter *c, slice row) {
  for (size_t i = 0; i < c->columns.count; i++) {
    slice cell = markup_take_cell(&row);
    if (c->columns.items[i].kind)
      add_heading(c, c->columns.items[i]);
    add_sentences(c, c->columns.items[i].kind ? PIECE_STATEMENT : PIECE_PROSE, cell);
  }
  add_sentences(c, PIECE_PROSE, row);
}

// A row may start with an empty cell, so it is read from the very start of its line.
static bool take_table_line(cutter *c, slice line) {
  line.from += strspn(line.from, " ");
  markup_take(&line, "|");
  if (!c->columns.count)
    return !c->last.kind && take_columns(c, line);
  if (strcspn(line.from, "|\t\n") < (size_t)(line.end - line.from))
    cut_row(c, line);
  else
    add_sentences(c, PIECE_PROSE, line);
  return true;
}

// Says whether a second cut, which knows who has a heading, may find more.
static bool cut_text(reading *r, const intern *headed) {
  cutter c = {.reading = r, .least = HEADING_LOOSE, .headed = headed};
  bool is_solution = false, has_asked = false;
  r->pieces.count = 0;
  vec_reserve(r->task, &r->pieces, 1);
  for (const char *cursor = r->source->text; *cursor; task_poll(r->task)) {
    line next = line_take(r, &cursor);
    is_solution |= c.last.kind && pattern_match(words_in(&c, next.text), "<solution>").end;
    c.next.after_gap |= markup_is_rule(next.whole) && !c.columns.count;
    c.indent = (size_t)(next.text.from - next.whole.from);
    c.next.starts_line = true;
    c.next.is_indented = c.indent > c.depth;
    if (!r->pieces.count && pattern_covers(words_in(&c, next.text), "puzzle knights"))
      continue;
    run words = words_in(&c, next.whole);
    bool is_choice =
        has_asked
            ? pattern_match(words, "<choice-label>").end && !word_is(words.end - 1, "?")
            : c.last.kind && words.end - words.from > 6 && pattern_covers(words, "<bare-choices>");
    if (is_solution || is_choice)
      add(&c, PIECE_REMARK, is_choice ? words_slice(words) : next.text);
    else if (!markup_is_rule(next.text) &&
             !take_table_line(&c, (slice){next.whole.from, next.text.end}))
      cut_line(&c, next.text);
    if (words.from < words.end && !is_choice)
      has_asked = c.last.kind &&
                  (word_is(words.end - 1, "?") || pattern_find(words, "<bidding> WH/the").end);
    piece layout = c.next;
    add(&c, PIECE_REMARK, next.remark);
    c.next = layout;
  }
  return c.may_have_missed;
}

void cut_pieces(reading *r) {
  if (!cut_text(r, NULL))
    return;
  intern *headed = intern_new(r->task);
  for (const piece *p = r->pieces.items; p < vec_end(&r->pieces); p++)
    if (p->role == PIECE_HEADING)
      intern_add(headed, p->name->text, strlen(p->name->text));
  cut_text(r, headed);
}

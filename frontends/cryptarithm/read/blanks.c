// Marks that may be missing digits. Each has another meaning too: # starts a comment, * and •
// multiply, and ★ or □ may be a symbol that is the same digit each time. A mark is a missing digit
// where the text says so, or where it stands among digits and can be nothing else.

#include "frontends/cryptarithm/read/lexicon.h"
#include "frontends/cryptarithm/reading.h"

#include "base/text.h"

#include <string.h>

static const char STARS[] = "★ ☆ ⭐ ✱ ✳";
enum { MARKS = SHAPE_STAR | SHAPE_DOT | SHAPE_BLANK, CASED = SHAPE_UPPER | SHAPE_LOWER };

// What a whole text shows of its marks.
typedef struct evidence {
  bool hashes;     // one is a missing digit
  bool free, same; // the words say that marks are independent digits, or the same one
  bool denied;     // they have a "not" or a "may"
  bool stars;      // in the arithmetic, as are the next
  bool shapes;     // pictures that are no stars, or boxes of two kinds
  bool letters;    //
  bool box_is_asked;
  const char *box;
} evidence;

static bool is_operator_at(crypt_run line, size_t i) {
  return i < line.count && ((crypt_is_binary(line.items[i].sign) && !line.items[i].shape) ||
                            (crypt_is_x(&line.items[i]) && line.items[i].gap));
}

static bool is_prose_at(crypt_run line, size_t i) {
  return i < line.count && line.items[i].shape & SHAPE_LOWER && !crypt_is_x(&line.items[i]);
}

static bool is_box(const crypt_place *place) {
  return *place->text == '?' && !crypt_is_query(place);
}

// Whether the words speak of the mark at `i`: "each * stands for", "replace the # with".
static bool is_spoken_of(crypt_run line, size_t i) {
  return crypt_says(line, i - 1, "EACH EVERY THE SYMBOL REPLACE") && line.items[i].gap &&
         is_prose_at(line, i - 1) &&
         (i + 1 == line.count || line.items[i + 1].gap || line.items[i + 1].sign >= SIGN_COMMA ||
          crypt_says(line, i + 1, "?"));
}

static bool is_hash_a_digit(crypt_run line, size_t i) {
  bool tight = i > 0 && !line.items[i].gap && line.items[i - 1].sign == SIGN_WORD;
  bool alone = i + 1 == line.count || is_operator_at(line, i + 1);
  bool leads = i + 1 < line.count && crypt_is_number(&line.items[i + 1]) && !line.items[i + 1].gap;
  return tight || is_spoken_of(line, i) ||
         (is_operator_at(line, i - 1) && !is_prose_at(line, i + 1)) ||
         (alone && i > 0 && crypt_is_number(&line.items[i - 1]) && !crypt_compares(line)) ||
         (leads && is_operator_at(line, i + 2) && line.items[i + 2].sign != SIGN_MINUS &&
          crypt_compares(line));
}

static void weigh_places(task *t, evidence *e, const crypt_token *token) {
  for (const crypt_place *p = token->word->places; p < token->word->places + token->word->length;
       p++) {
    if (is_box(p)) {
      e->box = e->box ? e->box : span_text(t, p->where);
      e->shapes |= strncmp(e->box, p->where.source->text + p->where.offset, strlen("□")) != 0;
    }
    bool picture = token->shape & SHAPE_PICTURE && p->digit < 0 && *p->text != '?';
    e->stars |= picture && crypt_listed(p->text, STARS);
    e->shapes |= picture && !crypt_listed(p->text, STARS);
  }
  e->letters |= token->shape & (CASED | SHAPE_CASELESS) && !crypt_is_x(token);
}

static void weigh_line(crypt_reading *r, evidence *e, crypt_run line) {
  bool is_row = true;
  for (size_t i = 0; i < line.count; i++)
    is_row &= !is_prose_at(line, i);
  for (size_t i = 0; i < line.count; i++) {
    task_poll(r->task);
    const crypt_token *token = &line.items[i];
    if (token->sign == SIGN_HASH && !(e->hashes |= is_hash_a_digit(line, i)) &&
        !(i + 1 < line.count && crypt_is_number(token + 1)))
      return;
    if (token->sign != SIGN_WORD) {
      r->blanks |= is_spoken_of(line, i) ? token->shape & MARKS : 0;
      continue;
    }
    if (is_prose_at(line, i)) {
      r->blanks |= crypt_says(line, i, "ASTERISK ASTERISKS STAR STARS") ? SHAPE_STAR : 0;
      r->blanks |= crypt_says(line, i, "DOT DOTS") ? SHAPE_DOT : 0;
      e->free |= crypt_says(line, i, "MISSING BLANK BLANKS NEED NECESSARILY");
      e->same |= crypt_says(line, i, "SAME IDENTICAL");
      e->denied |= crypt_says(line, i, "NOT MAY CAN NEEDNT");
    } else if (is_row || is_operator_at(line, i - 1) || is_operator_at(line, i + 1)) {
      weigh_places(r->task, e, token);
    } else if (!(token->shape & (CASED | SHAPE_DIGIT))) {
      bool each = crypt_says(line, i - 1, "EACH EVERY");
      e->free |= each;
      e->box_is_asked |= !each && is_box(token->word->places) && !crypt_says(line, i - 1, "THE");
    }
  }
}

// Makes stars wildcards, or boxes letters.
static void respell(task *t, crypt_token *token, bool stars) {
  unsigned shape = token->shape & ~(unsigned)(SHAPE_PICTURE | SHAPE_WILDCARD);
  for (crypt_place *p = token->word->places; p < token->word->places + token->word->length; p++) {
    if (stars && crypt_listed(p->text, STARS))
      p->text = "?";
    else if (!stars && is_box(p))
      p->text = text_copy(t, p->where.source->text + p->where.offset, sizeof "□" - 1);
    shape |= *p->text == '?' ? SHAPE_WILDCARD : p->digit < 0 ? SHAPE_PICTURE : 0;
  }
  token->shape = shape;
  token->word = crypt_word_of(t, token->word->places, token->word->length);
}

// Makes a wildcard of each place that the mark covers.
static void make_blank(task *t, crypt_token *mark) {
  crypt_tokens places = {0};
  for (size_t column = mark->column;
       column == mark->column || (mark->sign == SIGN_RULE && column < mark->end); column++)
    vec_push(t, &places, *mark);
  *mark = crypt_join_words(t, crypt_all(&places));
}

// A wildcard is one word with the digits and letters that it touches.
static crypt_run join_blanks(task *t, crypt_run line) {
  size_t kept = 0;
  for (size_t i = 0, end; i < line.count; i = end) {
    for (end = i + 1; end < line.count && line.items[end].sign == SIGN_WORD &&
                      !line.items[end].gap && line.items[end - 1].sign == SIGN_WORD &&
                      !(line.items[end].shape & SHAPE_LOWER) &&
                      !(line.items[end - 1].shape & SHAPE_LOWER) &&
                      (line.items[end].shape | line.items[end - 1].shape) & SHAPE_WILDCARD;)
      end++;
    line.items[kept++] =
        end > i + 1 ? crypt_join_words(t, crypt_slice(line, i, end)) : line.items[i];
  }
  return crypt_slice(line, 0, kept);
}

// "#3" numbers a puzzle, and any other # that is no digit starts a comment.
static crypt_run settle_hashes(crypt_reading *r, crypt_run line, bool digits) {
  bool any = false;
  for (size_t i = 0; (i = crypt_find_sign(line, i, SIGN_HASH)) < line.count; i++) {
    size_t after = i;
    while (crypt_sign_at(line, after) == SIGN_HASH)
      after++;
    bool heads = i == 0 && is_prose_at(line, after) && line.items[after].gap;
    if (digits && !heads && !(i > 0 && crypt_names_label(&line.items[i - 1]))) {
      make_blank(r->task, &line.items[i]);
      any = true;
    } else if (i + 1 == line.count || !(line.items[i + 1].shape & SHAPE_DIGIT) ||
               line.items[i + 1].gap) {
      crypt_ignore(r, crypt_slice(line, i, line.count));
      line.count = i;
    }
  }
  return any ? join_blanks(r->task, line) : line;
}

void crypt_settle_symbols(crypt_reading *r, crypt_lines *lines) {
  evidence e = {0};
  for (size_t i = 0; i < lines->count; i++)
    weigh_line(r, &e, lines->items[i]);
  bool same = e.same && !e.denied;
  bool may_be_blank = e.stars && !e.shapes && !e.box && !same;
  bool stars = may_be_blank && ((e.free && !e.letters) || r->rivals & DOUBT_STARS);
  bool boxes =
      e.box && (e.shapes || e.stars || (!e.letters && (same || (e.box_is_asked && !e.free))));
  r->puzzle->doubts |= may_be_blank && !stars ? DOUBT_STARS : 0;
  for (crypt_run *line = lines->items; line < vec_end(lines); line++) {
    for (crypt_token *token = line->items; (stars || boxes) && token < vec_end(line); token++)
      if (token->sign == SIGN_WORD && token->shape & (SHAPE_PICTURE | SHAPE_WILDCARD) &&
          !(token->shape & CASED))
        respell(r->task, token, stars);
    *line = settle_hashes(r, *line, e.hashes);
  }
}

// Within a line

static bool is_mark_at(crypt_run line, size_t i, unsigned shape) {
  return i < line.count && line.items[i].shape == shape && line.items[i].sign != SIGN_STOP;
}

static bool is_cell_at(crypt_run line, size_t i, unsigned shape) {
  return is_mark_at(line, i, shape) || (crypt_sign_at(line, i) == SIGN_WORD &&
                                        !is_prose_at(line, i) && !crypt_is_x(&line.items[i]));
}

// Whether some number in the arithmetic has a mark of the shape that cannot be times.
static bool has_loose_mark(crypt_run line, unsigned shape) {
  for (size_t first = 0, end; first < line.count; first = end + 1) {
    bool loose = false;
    for (end = first; is_cell_at(line, end, shape); end++)
      loose |= is_mark_at(line, end, shape) &&
               (shape == SHAPE_BLANK || end == first || !is_cell_at(line, end + 1, shape));
    bool bullet = first == 0 && end > 1 && line.items[1].gap && shape != SHAPE_BLANK;
    bool bracketed =
        crypt_sign_at(line, first - 1) == SIGN_CLOSE || crypt_sign_at(line, end) == SIGN_OPEN;
    bool unsized = end == first + 1 && line.items[first].end > line.items[first].column + 1;
    if (loose && !bullet && !bracketed && !unsized &&
        (is_operator_at(line, first - 1) || is_operator_at(line, end)))
      return true;
  }
  return false;
}

static bool has_letter_operand(crypt_run line) {
  for (size_t i = 0; i < line.count; i++)
    if (line.items[i].shape & SHAPE_LETTER && !crypt_is_x(&line.items[i]) &&
        (is_operator_at(line, i - 1) || is_operator_at(line, i + 1)))
      return true;
  return false;
}

// Among numbers that keep together, a mark with a space on each side is still times.
static crypt_run with_blanks(task *t, crypt_run line, unsigned shape) {
  bool together = false;
  for (size_t i = 1; i < line.count; i++)
    together |= !line.items[i].gap && is_cell_at(line, i - 1, shape) && is_cell_at(line, i, shape);
  for (size_t i = 0; i < line.count; i++) {
    bool apart = together && i + 1 < line.count && line.items[i + 1].gap &&
                 is_cell_at(line, i + 1, shape) &&
                 (i == 0 || (line.items[i].gap && is_cell_at(line, i - 1, shape)));
    if (is_mark_at(line, i, shape) && (!apart || shape == SHAPE_BLANK))
      make_blank(t, &line.items[i]);
  }
  return join_blanks(t, line);
}

crypt_run crypt_settle_blanks(const crypt_reading *r, crypt_run line) {
  static const unsigned shapes[] = {SHAPE_BLANK, SHAPE_STAR, SHAPE_DOT};
  if (!r->pasted || !crypt_compares(line))
    return line;
  bool letters = has_letter_operand(line);
  for (size_t i = 0; i < COUNT_OF(shapes); i++)
    if (r->blanks & shapes[i] || (!letters && has_loose_mark(line, shapes[i])))
      line = with_blanks(r->task, line, shapes[i]);
  return line;
}

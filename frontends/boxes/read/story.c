// Tells a story from other text, and runs the stages of reading one.

#include "frontends/boxes/read/story.h"

#include "base/text.h"
#include "frontends/boxes/read/piece.h"

#include <string.h>
#include <strings.h>

// A longer text is refused, so it is recognised by its start alone.
enum { MOST_BYTES = 50000, START_BYTES = 2000 };

typedef struct tally {
  size_t headings, colours; // how many have a colour of the Parlor
  unsigned which_colours;   // a bit for each of the three
  bool has_colon;           // one of those headings ends in a colon
} tally;

static tally count_headings(const reading *r) {
  tally found = {0};
  for (const piece *p = r->pieces.items; p < vec_end(&r->pieces); p++) {
    found.headings += p->role == PIECE_HEADING;
    if (p->role != PIECE_HEADING || !word_is(p->name, "HUE"))
      continue;
    found.colours++;
    found.which_colours |= word_is(p->name, "blue") ? 1U : word_is(p->name, "white") ? 2U : 4U;
    found.has_colon |= word_is(p->words.end - 1, ":");
  }
  return found;
}

// Beside all three of the Parlor's colours, a number, a letter or a bare word names no box.
static bool has_stray_headings(const reading *r) {
  for (const piece *p = r->pieces.items; p < vec_end(&r->pieces); p++)
    if (p->role == PIECE_HEADING &&
        (p->name->key || !p->name->text[1] || word_is(p->name, "parlor/parlour") ||
         (!p->noun && !r->story->role_count && !word_is_in(p->name, "<familiar>"))))
      return count_headings(r).which_colours == 7;
  return false;
}

// Some pages quote `like this'. Elsewhere a backquote is Markdown.
static const source *without_backquotes(task *t, const source *text) {
  if (!strchr(text->text, '`'))
    return text;
  source *plain = task_copy(t, text, 1, sizeof *text);
  char *copy = text_copy(t, text->text, text->length);
  plain->text = copy;
  for (char *c = strchr(copy, '`'); c; c = strchr(c + 1, '`')) {
    const char *next = c + 1 + strcspn(c + 1, "`\n");
    bool is_closed = *next == '`' && next[-1] != ' ';
    if (!is_closed && (c == copy || c[-1] == ' ') && memchr(c, '\'', (size_t)(next - c)))
      *c = '\'';
  }
  return plain;
}

// With nothing hidden and no box in sight, those who speak of lying are people.
static reading cut_story(task *t, const source *text, bool is_island) {
  text = without_backquotes(t, text);
  reading r = {.task = t, .source = text, .words = words_of(t, text), .story = NEW(t, story)};
  r.story->scene = parlor_scene;
  bool has_colours = reading_has(&r, "HUE :/BOX");
  if (is_island || !has_colours || reading_has(&r, "knave/knaves"))
    read_roles(&r, is_island || (reading_has(&r, "TRUTH/knight/knights") &&
                                 !reading_has(&r, "BOX/BOXES/PRIZE/EMPTY/HUE/here")));
  cut_pieces(&r);
  r.only_colours = has_stray_headings(&r);
  if (r.only_colours)
    cut_pieces(&r);
  return r;
}

// Recognising

static bool mentions(const source *text, const char *const *stems) {
  for (const char *at = text->text; *at; at++)
    for (const char *const *stem = stems; *stem; stem++)
      if ((*at | ' ') == **stem && strncasecmp(at, *stem, strlen(*stem)) == 0)
        return true;
  return false;
}

bool story_is_file(const source *text) {
  for (const char *at = text->text; at; at = strchr(at, '\n')) {
    at += strspn(at, " \t\n");
    if (strncasecmp(at, "puzzle", strlen("puzzle")) != 0)
      continue;
    at += strlen("puzzle");
    const char *kind = at + strspn(at, " \t"),
               *end = kind + strspn(kind, "abcdefghijklmnopqrstuvwxyz");
    if (kind > at && (strncasecmp(kind, "boxes", strlen("boxes")) == 0 ||
                      (end > kind && strchr("\n\"#", end[strspn(end, " \t")]))))
      return true;
  }
  return false;
}

static bool has_sum(const source *text) {
  return strpbrk(text->text, "=+") || strstr(text->text, "digit");
}

// Colours and knights are also words of cryptarithms, and so are boxes that stand for digits.
static story_kind kind_of(task *t, const source *text) {
  reading r = cut_story(t, text, false);
  tally found = count_headings(&r);
  bool is_sum = has_sum(text);
  if (r.story->role_count)
    return found.headings >= (reading_has(&r, "ROLE/ROLES/DEFINED") && !is_sum ? 1 : 2) ||
                   (!is_sum && reading_has(&r, "knave/knaves") &&
                    reading_has(&r, "TRUTH/DEFINED/says/said"))
               ? STORY_ISLAND
               : STORY_NONE;
  bool is_sure = reading_has(&r, "this BOX") || reading_has(&r, "the gems") ||
                 reading_has(&r, "<thing> <hidden>");
  bool is_about_boxes = is_sure || (!is_sum && reading_has(&r, "BOX/BOXES/PRIZE/LABEL/LABELS"));
  bool has_speech =
      found.colours || found.headings >= 2 || (is_sure && !is_sum && reading_has(&r, "TRUTH"));
  return found.has_colon || (is_about_boxes && has_speech) ? STORY_BOXES : STORY_NONE;
}

// A first look, which spares most other texts the cutting.
static bool may_be_story(const source *text) {
  static const char *const telling[] = {"blue",  "white", "black", "tru",    "false",
                                        "lying", "liar",  "kna",   "knight", NULL};
  static const char *const common[] = {"lie", " in ", "behind", "under", "empty", "wrong", NULL};
  return strpbrk(text->text, " :") &&
         (mentions(text, telling) || (!has_sum(text) && mentions(text, common)));
}

story_kind story_recognise(task *t, const source *text) {
  task *scratch = task_open(t);
  source start = *text;
  if (text->length > MOST_BYTES) {
    for (start.length = START_BYTES; (text->text[start.length] & 0xC0) == 0x80;)
      start.length--;
    start.text = text_copy(scratch, text->text, start.length);
  }
  story_kind kind =
      may_be_story(&start) && !story_is_file(text) ? kind_of(scratch, &start) : STORY_NONE;
  task_close(scratch);
  return kind;
}

// Reading

// A line that was left out may be the missing box's, mistyped.
static void note_missing_boxes(const reading *r) {
  const story *s = r->story;
  for (size_t i = 0; i < s->cast.count; i++) {
    const piece *stray = NULL, *p = r->pieces.items, *end = vec_end(&r->pieces);
    for (; p < end && !(p->role == PIECE_HEADING && p->speaker == i); p++)
      if (!stray && piece_is_open(p) && (p == r->pieces.items || piece_has(p, ":")) &&
          p->starts_line && !pattern_match(p->words, "<aside>").end && !piece_has(p, "LIST/SIZE"))
        stray = p;
    if (p < end)
      continue;
    if (stray)
      refuse_stray(r, stray->text);
    warn_at(r->task, NOWHERE, "the %s box is not mentioned, so it is taken to be blank",
            s->cast.items[i].name);
  }
}

// A stated rule replaces the Parlor's, and other boxes have no rules but their own.
static void settle_rules(reading *r) {
  story *s = r->story;
  s->parlor_rules = r->some_true && r->some_false;
  if (r->some_true != r->some_false) {
    vec_push(r->task, &s->rules, reading_statement(r, words_slice(r->parlor_rule)));
    r->has_rule = true;
  }
  s->parlor_rules |= s->has_parlor_boxes && !r->has_rule && !r->other_rules;
  if (!s->parlor_rules && !r->has_rule && !r->may_be_free)
    fail_at(r->task, (span){r->source, 0, 0},
            "no rule says which statements are true: add one, such as 'Rule: exactly one statement "
            "is true', or else 'Each statement may be true or false'");
}

// "The spy may do either", said of three people, leaves one of each.
static void check_singular_roles(const reading *r) {
  match m = pattern_find(r->words, "the DEFINED");
  if (m.end && !r->has_one_each && !r->story->rules.count &&
      word_singular(r->task, m.from[1].text) == m.from[1].text)
    fail_at(r->task, reading_span(r, m.from[1].at),
            "if there is just one of each, say 'They are one of each'; if not, write this in the "
            "plural");
}

// Two puzzles would be read as one.
static void refuse_separator(task *t, const source *text) {
  const char *mark = strstr(text->text, "\n%%");
  if (mark)
    fail_at(t, (span){text, (size_t)(mark + 1 - text->text), 2},
            "a text holds one puzzle; for several, put a line of %%%% between them and use --each");
}

const story *story_read(task *t, const source *text, story_kind kind) {
  if (text->length > MOST_BYTES)
    fail_at(t, (span){text, 0, 0}, "a pasted puzzle of boxes or knights may have at most %d bytes",
            MOST_BYTES);
  refuse_separator(t, text);
  reading r = cut_story(t, text, kind == STORY_ISLAND);

  check_roles(&r);
  read_cast(&r);
  if (!r.story->role_count)
    read_prize(&r);
  if (r.story->has_parlor_boxes)
    note_missing_boxes(&r);
  attach_pieces(&r);
  if (r.story->role_count)
    check_singular_roles(&r);
  else
    settle_rules(&r);
  for (size_t i = 0; i < r.story->rules.count; i++)
    r.story->rules.items[i].is_rule = true;
  return r.story;
}

english_puzzle story_english(const story *s) {
  return (english_puzzle){.rules = s->rules.items,
                          .rule_count = s->rules.count,
                          .synonyms = s->synonyms.items,
                          .synonym_count = s->synonyms.count,
                          .prize = s->prize_word,
                          .roles = s->roles,
                          .role_count = s->role_count,
                          .is_classic = !s->parlor_rules && !s->role_count,
                          .parlor_rules = s->parlor_rules};
}

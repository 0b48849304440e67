// Cuts pasted text into statements. A heading such as "Blue:", "**White box** -" or "The black box
// says:" names a box, and each line from there to the next heading is a statement on it.

#include "frontends/boxes/pasted.h"

#include "base/text.h"
#include "frontends/boxes/property.h"
#include "frontends/boxes/room.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

// A part of the text. The functions that take from one move its ends inwards.
typedef struct stretch {
  const char *from, *end;
} stretch;

typedef const char *const word_list[];

static word_list spaces = {" ", "\t", "\u00a0", "\u200b", "\u202f", "\u3000", NULL};
static word_list emphasis = {"*", "_", "`", NULL};
static word_list bullets = {"-", "*", ">", "•", "·", "◦", "▪", "‣", "–", "—", NULL};
static word_list colons = {":", "：", NULL};
static word_list dashes = {"->", "--", "-", "–", "—", NULL};
static word_list quotes = {"\"", "'", "“", "”", "‘", "’", "«", "»", "„", NULL};
static word_list separators = {",", ";", "|", "/", NULL};
static word_list heading_words = {"box",    "statements", "statement", "says",     "reads",
                                  "(left)", "(middle)",   "(centre)",  "(center)", "(right)",
                                  "#",      "1",          "2",         "3",        NULL};
static word_list blank_words = {"blank",         "none",    "nothing", "no statement",
                                "no statements", "no text", "n/a",     NULL};

static bool take(stretch *s, const char *word) {
  size_t length = strlen(word);
  if ((size_t)(s->end - s->from) < length || strncasecmp(s->from, word, length) != 0)
    return false;
  s->from += length;
  return true;
}

static bool take_any(stretch *s, word_list words) {
  for (size_t i = 0; words[i]; i++)
    if (take(s, words[i]))
      return true;
  return false;
}

static bool take_last(stretch *s, word_list words) {
  for (size_t i = 0; words[i]; i++) {
    size_t length = strlen(words[i]);
    if ((size_t)(s->end - s->from) >= length && memcmp(s->end - length, words[i], length) == 0) {
      s->end -= length;
      return true;
    }
  }
  return false;
}

static void skip_decoration(stretch *s) {
  while (take_any(s, spaces) || take_any(s, emphasis))
    continue;
}

// "- ", "1. ", "2) "
static void skip_bullets(stretch *s) {
  do
    skip_decoration(s);
  while (take_any(s, bullets));
  if (s->end - s->from > 2 && isdigit((unsigned char)s->from[0]) && strchr(".):", s->from[1]) &&
      !isdigit((unsigned char)s->from[2]))
    s->from += 2;
  skip_decoration(s);
}

typedef struct heading {
  size_t colour;
  bool found, has_colon;
} heading;

// Whether what `passed` ends with sets the statement off: a spreadsheet's tab, or "says" and a
// quote.
static bool sets_off(stretch passed, stretch rest) {
  size_t length = (size_t)(passed.end - passed.from);
  return memchr(passed.from, '\t', length) ||
         (memmem(passed.from, length, "says", strlen("says")) && take_any(&rest, quotes));
}

// heading = ["the"] colour {heading word} (colon | dash | tab | end of line)
static heading take_heading(stretch *line) {
  stretch s = *line;
  heading h = {0};
  take(&s, "the ");
  while (h.colour < PARLOR_BOXES && !take(&s, parlor_colours[h.colour]))
    h.colour++;
  if (h.colour == PARLOR_BOXES)
    return h;
  const char *after_colour = s.from;
  do
    skip_decoration(&s);
  while (take_any(&s, heading_words));
  h.has_colon = take_any(&s, colons);
  h.found = h.has_colon || take_any(&s, dashes) || s.from == s.end ||
            sets_off((stretch){after_colour, s.from}, s);
  if (h.found)
    *line = s;
  return h;
}

// A remark after a statement starts with " # ", but "statement # 2" has none.
static void drop_remark(stretch *line) {
  const char *mark = memmem(line->from, (size_t)(line->end - line->from), " # ", 3);
  if (mark && !isdigit((unsigned char)mark[3]) && !memchr(mark, '"', (size_t)(line->end - mark)))
    line->end = mark;
}

// The next line that is neither empty nor a comment, without its bullet. A Markdown heading is a
// comment unless it names a box.
static bool next_line(const char **cursor, stretch *line) {
  while (**cursor) {
    *line = (stretch){*cursor, *cursor + strcspn(*cursor, "\n")};
    *cursor = line->end + (*line->end != 0);
    skip_bullets(line);
    if (take(line, "#")) {
      while (take(line, "#") || take_any(line, spaces))
        continue;
      stretch rest = *line;
      if (!take_heading(&rest).found || rest.from != rest.end)
        continue;
    }
    drop_remark(line);
    if (line->from < line->end)
      return true;
  }
  return false;
}

// Colours are also words of cryptarithms, so without a colon it takes talk of boxes to convince.
bool pasted_recognise(const source *text) {
  bool about_boxes = !strchr(text->text, '=') &&
                     (strcasestr(text->text, " box") || strcasestr(text->text, " gems") ||
                      strcasestr(text->text, " statement"));
  bool found = false;
  stretch line;
  for (const char *cursor = text->text; next_line(&cursor, &line);) {
    stretch rest = line;
    if (take(&rest, "puzzle") && take_any(&rest, spaces)) {
      skip_decoration(&rest);
      if (rest.from < rest.end && islower((unsigned char)*rest.from))
        return false;
    }
    heading h = take_heading(&line);
    found |= h.found && (h.has_colon || about_boxes);
  }
  return found;
}

typedef struct reader {
  task *task;
  const source *text;
  size_t colour;
  bool named[PARLOR_BOXES];
  span title; // a line above the first heading
  VEC(statement) statements;
} reader;

static span span_of(const reader *in, stretch s) {
  return (span){in->text, (size_t)(s.from - in->text->text), (size_t)(s.end - s.from)};
}

// Drops quotes around the whole statement, but not those of one that starts with a quoted word.
static stretch unquoted(stretch whole) {
  stretch s = whole;
  if (!take_any(&s, quotes))
    return whole;
  take_last(&s, (word_list){".", NULL});
  if (!take_last(&s, quotes))
    return whole;
  for (stretch rest = s; rest.from < rest.end; rest.from++) {
    stretch after = rest;
    if (!take_any(&after, quotes))
      continue;
    bool opens = rest.from == s.from || rest.from[-1] == ' ';
    bool within_word = after.from < after.end && isalpha((unsigned char)*after.from);
    if (opens)
      break;
    if (!within_word)
      return whole;
  }
  return s;
}

// "(empty)" means a blank box, but "Empty" could be what a box says of itself.
static bool is_blank(stretch s) {
  bool bracketed = take_any(&s, (word_list){"(", "[", "<", NULL});
  while (take_last(&s, (word_list){")", "]", ">", ".", NULL}))
    continue;
  for (size_t i = 0; blank_words[i]; i++) {
    stretch rest = s;
    if (take(&rest, blank_words[i]) && rest.from == rest.end)
      return true;
  }
  if (bracketed)
    take(&s, "empty");
  return s.from == s.end;
}

// A formula gives itself away by a property, as in `black.hasGems`.
static bool is_formula(task *t, stretch s) {
  for (const char *c = s.from + 1; c < s.end; c++) {
    size_t length = 0;
    while (c[-1] == '.' && c + length < s.end && isalpha((unsigned char)c[length]))
      length++;
    if (length && property_type_of(text_copy(t, c, length)))
      return true;
  }
  return false;
}

// Takes `"label":` from before a formula.
static const char *take_label(task *t, stretch *s) {
  const char *close = memmem(s->from, (size_t)(s->end - s->from), "\":", 2);
  if (*s->from != '"' || !close || close == s->from)
    return NULL;
  const char *label = text_copy(t, s->from + 1, (size_t)(close - s->from - 1));
  s->from = close + 2;
  return label;
}

// One statement is true only if all its sentences are, which is not what two statements mean.
static void warn_of_second_sentence(const reader *in, stretch s) {
  const char *stop = memmem(s.from, (size_t)(s.end - s.from), ". ", 2);
  if (stop)
    warn_at(in->task, span_of(in, (stretch){stop + 2, s.end}),
            "this is taken as part of the same statement; if it is another, give it its own line");
}

static void add_statement(reader *in, stretch s) {
  task *t = in->task;
  skip_bullets(&s);
  while (take_last(&s, spaces) || take_last(&s, emphasis) || take_last(&s, separators))
    continue;
  if (is_blank(unquoted(s)))
    return;
  statement said = {.kind = STATEMENT_SAYS, .where = span_of(in, s)};
  said.subject = expr_name(t, parlor_colours[in->colour], said.where);
  said.label = take_label(t, &s);
  if (said.label || is_formula(t, s)) {
    said.label = said.label ? said.label : "";
    said.value = parse_expression(t, span_of(in, s));
    expr_warn_of_jexl_order(t, said.value);
  } else {
    warn_of_second_sentence(in, s);
    span words = span_of(in, unquoted(s));
    said.value = expr_string(t, span_text(t, words), words);
  }
  vec_push(t, &in->statements, said);
}

// Where the line goes on with another heading, or else its end.
static const char *statement_end(stretch line) {
  for (const char *c = line.from + 1; c < line.end; c++) {
    stretch rest = {c, line.end};
    if (strchr(" \t.;,", c[-1]) && take_heading(&rest).has_colon)
      return c;
  }
  return line.end;
}

_Noreturn static void refuse_stray(const reader *in, span line) {
  fail_at(in->task, line,
          "this is on no box: start it with 'Blue:', 'White:' or 'Black:', or with '#' if it "
          "is a remark");
}

static void read_line(reader *in, stretch line) {
  while (line.from < line.end) {
    task_poll(in->task);
    heading h = take_heading(&line);
    if (h.found) {
      in->colour = h.colour;
      in->named[h.colour] = true;
    } else if (in->colour == PARLOR_BOXES) {
      if (in->title.source)
        refuse_stray(in, span_of(in, line));
      in->title = span_of(in, line);
      return;
    }
    const char *end = statement_end(line);
    bool only_condition =
        memchr(line.from, '?', (size_t)(end - line.from)) && is_formula(in->task, line);
    end = only_condition ? line.end : end; // `p ? blue : white` has no heading in it
    add_statement(in, (stretch){line.from, end});
    line.from = end;
  }
}

const script *pasted_read(task *t, const source *text) {
  reader in = {.task = t, .text = text, .colour = PARLOR_BOXES};
  stretch line;
  for (const char *cursor = text->text; next_line(&cursor, &line);)
    read_line(&in, line);
  for (size_t i = 0; i < PARLOR_BOXES; i++) {
    if (!in.named[i] && in.title.source) // then it may be that box's line, mistyped
      refuse_stray(&in, in.title);
    if (!in.named[i])
      warn_at(t, NOWHERE, "the %s box is not mentioned, so it is taken to be blank",
              parlor_colours[i]);
  }
  if (in.title.source)
    warn_at(t, in.title, "this is on no box, so it is taken as a title and left out");
  script *result = NEW(t, script);
  *result =
      (script){.kind = "boxes", .statements = in.statements.items, .count = in.statements.count};
  return result;
}

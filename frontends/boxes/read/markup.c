// The marks are tables, so that another way of typing a room is most often another entry.

#include "frontends/boxes/read/markup.h"

#include "frontends/boxes/room.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

typedef const char *const word_list[];

// clang-format off
static word_list spaces = {" ", "\t", "\u00a0", "\u200b", "\u202f", "\u3000", NULL};
static word_list emphasis = {"*", "_", "`", ">!", "!<", NULL};
static word_list bullets = {"-", "*", ">", "|", "•", "·", "◦", "▪", "‣", "–", "—", "top:", "bottom:",
                            "statement 1:", "statement 2:", "statement 3:", NULL};
static word_list colons = {":", "：", NULL};
static word_list dashes = {"->", "--", "-", "–", "—", "=>", "=", "→", ">", "|", NULL};
static word_list stops = {",", ".", ";", NULL};
static word_list quotes = {"\"", "'", "“", "”", "‘", "’", "«", "»", "„", NULL};
static word_list double_quotes = {"\"", "“", "”", NULL};
static word_list separators = {",", ";", "|", "/", "\\", " and", NULL};
static word_list dividers = {"|", "\t", " / ", " // ", "<br>", "<br/>", " 2. ", " 2) ", " (2) ",
                             " 3. ", " 3) ", " (3) ", NULL};
static word_list before_colour = {"on ", "the ", "box ", "left", "middle", "center", "centre", "right",
                                  "#", "1", "2", "3", "(", "[", "🟦", "⬜", "⬛", "🔵", "⚪", "⚫",
                                  "\ufe0f", NULL};
static word_list after_colour = {"box", "chest", "one", "'s", "’s", "statements", "statement", "top",
                                 "bottom", "middle", "(left)", "(middle)", "(centre)", "(center)",
                                 "(right)", "(top)", "(bottom)", "#", "1", "2", "3", NULL};
static word_list closers = {")", "]", "says", "said", "reads", "states", NULL};
static word_list blank_words = {"blank", "none", "nothing", "no statement", "no statements",
                                "no text", "n/a", NULL};
// clang-format on

bool markup_take(slice *s, const char *word) {
  size_t length = strlen(word);
  if ((size_t)(s->end - s->from) < length || strncasecmp(s->from, word, length) != 0)
    return false;
  s->from += length;
  return true;
}

static bool take_any(slice *s, word_list words) {
  for (size_t i = 0; words[i]; i++)
    if (markup_take(s, words[i]))
      return true;
  return false;
}

static bool take_last(slice *s, word_list words) {
  for (size_t i = 0; words[i]; i++) {
    size_t length = strlen(words[i]);
    if ((size_t)(s->end - s->from) >= length && memcmp(s->end - length, words[i], length) == 0) {
      s->end -= length;
      return true;
    }
  }
  return false;
}

static void skip_decoration(slice *s) {
  while (take_any(s, emphasis) || take_any(s, spaces))
    continue;
}

// Returns whether there were any of the words.
static bool skip_words(slice *s, word_list words) {
  bool found = false;
  for (skip_decoration(s); take_any(s, words); skip_decoration(s))
    found = true;
  return found;
}

// "- ", "1. ", "(2) ", "b) "
void markup_skip_bullets(slice *s) {
  skip_words(s, bullets);
  slice rest = *s;
  markup_take(&rest, "(");
  const char *c = rest.from;
  if (rest.end - c > 2 && !isdigit((unsigned char)c[2]) &&
      (isdigit((unsigned char)*c) ? strchr(".):", c[1]) != NULL : strchr("abc", *c) && c[1] == ')'))
    s->from = c + 2;
  skip_decoration(s);
}

// heading = {word} colour {word} {closer} (colon | dash | tab | quote | stop | end of line)
heading markup_take_heading(slice *line, heading_kind least) {
  slice s = *line;
  heading h = {0};
  for (int i = 0; i < 6 && take_any(&s, before_colour); i++)
    skip_decoration(&s);
  while (h.colour < PARLOR_BOXES && !markup_take(&s, parlor_colours[h.colour]))
    h.colour++;
  if (h.colour == PARLOR_BOXES)
    return h;
  const char *passed = s.from;
  skip_words(&s, after_colour);
  bool closed = skip_words(&s, closers);
  slice ahead = s;
  if (take_any(&s, colons))
    h.kind = HEADING_COLON;
  else if (take_any(&s, dashes) || s.from == s.end || take_any(&ahead, quotes) ||
           memchr(passed, '\t', (size_t)(s.from - passed)))
    h.kind = HEADING_SET_OFF;
  else if (take_any(&s, stops) || closed)
    h.kind = HEADING_LOOSE;
  if (h.kind < least)
    return (heading){0};
  *line = s;
  return h;
}

slice markup_trimmed(slice s) {
  markup_skip_bullets(&s);
  while (take_last(&s, spaces) || take_last(&s, emphasis) || take_last(&s, separators))
    continue;
  return s;
}

// Whether one quotation ends at the start of `s` and another begins, as in `", "`.
static bool between_quotations(slice *s) {
  if (!take_any(s, double_quotes))
    return false;
  take_any(s, stops);
  markup_take(s, " and");
  slice ahead = *s;
  return markup_take(&ahead, " ") && take_any(&ahead, double_quotes);
}

slice markup_take_cell(slice *line) {
  slice cell = *line, opening = markup_trimmed(*line);
  bool is_quoted = take_any(&opening, double_quotes);
  for (cell.end = cell.from; cell.end < line->end; cell.end++) {
    slice rest = {cell.end, line->end};
    bool divided = take_any(&rest, dividers);
    if (!divided && !(is_quoted && between_quotations(&rest)))
      continue;
    cell.end = divided ? cell.end : rest.from;
    line->from = rest.from;
    return cell;
  }
  line->from = line->end;
  return cell;
}

slice markup_unquoted(slice whole) {
  slice s = whole;
  if (!take_any(&s, quotes))
    return whole;
  take_last(&s, (word_list){".", NULL});
  if (!take_last(&s, quotes))
    return whole;
  for (slice rest = s; rest.from < rest.end; rest.from++) {
    slice after = rest;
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
bool markup_is_blank(slice s) {
  bool bracketed = take_any(&s, (word_list){"(", "[", "<", NULL});
  while (take_last(&s, (word_list){")", "]", ">", ".", NULL}))
    continue;
  for (size_t i = 0; blank_words[i]; i++) {
    slice rest = s;
    if (markup_take(&rest, blank_words[i]) && rest.from == rest.end)
      return true;
  }
  if (bracketed)
    markup_take(&s, "empty");
  return s.from == s.end;
}

bool markup_is_rule(slice line) {
  skip_words(&line, (word_list){"-", "|", ":", "=", NULL});
  return line.from == line.end;
}

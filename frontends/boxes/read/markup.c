// The marks are tables, so that another way of typing a room is most often another entry.

#include "frontends/boxes/read/markup.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

typedef const char *const word_list[];

// clang-format off
static word_list spaces = {" ", "\t", "\u00a0", "\u200b", "\u202f", "\u3000", "\n", NULL};
static word_list emphasis = {"*", "_", "`", ">!", "!<", NULL};
static word_list bullets = {"-", "*", ">", "|", "•", "·", "◦", "▪", "‣", "–", "—", "top:", "bottom:",
                            "statement 1:", "statement 2:", "statement 3:", "(i)",
                            NULL};
static word_list stops = {",", ".", ";", NULL};
static word_list quotes = {"\"", "'", "“", "”", "‘", "’", "«", "»", "„", NULL};
static word_list double_quotes = {"\"", "“", "”", NULL};
static word_list separators = {",", ";", "|", "/", "\\", " and", " and also", NULL};
static word_list dividers = {"|", "\t", " / ", " // ", "<br>", "<br/>", " • ", " 2) ", " (2) ",
                             " 3) ", " (3) ", " (ii) ", " (iii) ", NULL};
static word_list blank_words = {"blank", "none", "nothing", "no statement", "no statements",
                                "no text", "n/a", "no inscription", "no label", "silent",
                                "says nothing", NULL};
// clang-format on

const char *markup_find(slice s, const char *text) {
  for (size_t length = strlen(text); (size_t)(s.end - s.from) >= length; s.from++)
    if (*s.from == *text && memcmp(s.from, text, length) == 0)
      return s.from;
  return NULL;
}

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

// The number or letter of a label such as "1.", "(2)" or "b)" at the start of `s`, or NULL.
static const char *list_label(slice s) {
  markup_take(&s, "(");
  const char *c = s.from;
  if (s.end - c <= 2 || isdigit((unsigned char)c[2]))
    return NULL;
  if (isdigit((unsigned char)*c))
    return strchr(".):", c[1]) ? c : NULL;
  return strchr("abcABC", *c) && (c[1] == ')' || (c[1] == '.' && islower((unsigned char)*c)))
             ? c
             : NULL;
}

void markup_skip_symbols(slice *s) {
  skip_words(s, bullets);
}

void markup_skip_bullets(slice *s) {
  skip_words(s, bullets);
  const char *label = list_label(*s);
  if (label)
    s->from = label + 2;
  skip_decoration(s);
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
  markup_take(s, " also");
  slice ahead = *s;
  return markup_take(&ahead, " ") && take_any(&ahead, double_quotes);
}

slice markup_take_cell(slice *line) {
  slice cell = *line, opening = markup_trimmed(*line);
  bool is_quoted = take_any(&opening, double_quotes);
  opening = *line;
  skip_decoration(&opening);
  const char *first = list_label(opening);
  for (cell.end = cell.from; cell.end < line->end; cell.end++) {
    slice rest = {cell.end, line->end};
    const char *label = first && cell.end > first + 2 && *cell.end == ' '
                            ? list_label((slice){cell.end + 1, line->end})
                            : NULL;
    bool divided =
        (label && *label == *first + 1 && label[1] == first[1]) || take_any(&rest, dividers);
    if (!divided && !(is_quoted && between_quotations(&rest)))
      continue;
    cell.end = divided ? cell.end : rest.from;
    line->from = rest.from;
    return cell;
  }
  line->from = line->end;
  return cell;
}

// A mark opens a quotation at the start of a word, and an apostrophe is inside one.
const char *markup_quotation_end(slice s) {
  slice first = s;
  bool is_double = take_any(&first, (word_list){"\"", "“", "”", "«", "„", NULL});
  if (!is_double && !take_any(&first, quotes))
    return NULL;
  size_t depth = 1;
  for (s = first; s.from < s.end;) {
    const char *mark = s.from;
    if (!take_any(&s, is_double ? (word_list){"\"", "“", "”", "«", "»", "„", NULL}
                                : (word_list){"'", "‘", "’", NULL})) {
      s.from++;
      continue;
    }
    bool before_word = s.from < s.end && isalnum((unsigned char)*s.from);
    if (before_word && (mark[-1] == ' ' || mark == first.from))
      depth++;
    else if ((is_double || !before_word) && --depth == 0)
      return s.from;
  }
  return NULL;
}

slice markup_take_sentence(slice *s) {
  skip_decoration(s);
  slice sentence = *s;
  bool may_close = true; // once one quotation is left open, no later one is looked for
  for (const char *c = s->from; c < s->end;) {
    slice rest = {c, s->end};
    bool opens = may_close && (c == s->from || c[-1] == ' ') && take_any(&rest, quotes);
    const char *close = opens ? markup_quotation_end((slice){c, s->end}) : NULL;
    may_close &= !opens || close;
    slice before = {s->from, close ? close : c + 1};
    c = before.end;
    if (close)
      take_last(&before, quotes);
    rest = (slice){c, s->end};
    while (take_any(&rest, emphasis))
      continue;
    if (strchr(".!?", before.end[-1]) && take_any(&rest, spaces)) {
      sentence.end = c;
      s->from = rest.from;
      return sentence;
    }
  }
  s->from = s->end;
  return sentence;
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
  skip_words(&line, (word_list){"-", "|", ":", "=", "+", "~", "─", NULL});
  return line.from == line.end;
}

// Cuts a text into words. Emphasis and pictures are passed over, and an apostrophe is dropped
// unless it starts the ending 's.

#include "frontends/boxes/read/word.h"

#include "base/intern.h"
#include "base/text.h"
#include "base/vec.h"
#include "frontends/boxes/english/syntax/token.h"
#include "frontends/boxes/read/pattern.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { MOST_DIGITS = 6 };

// Each mark, and the others that count as it. NULL is for what is passed over.
static const struct {
  const char *text;
  const char *const forms[10];
} marks[] = {
    {NULL, {">!", "!<"}},
    {"-", {"->", "--", "=>", "-", "–", "—", "→", "=", ">"}},
    {"\"", {"\"", "'", "“", "”", "‘", "’", "«", "»", "„"}},
    {":", {":", "："}},
    {".", {".", "!", "…"}},
    {"(", {"(", "["}},
    {")", {")", "]"}},
    {"|", {"|", "\t"}},
    {"?", {"?"}},
    {",", {","}},
    {";", {";"}},
    {"#", {"#"}},
    {"&", {"&"}},
};

static const char *letters_end(const char *at) {
  for (const char *next = at;; at = next) {
    int32_t character = text_next(&next);
    if (character < 0x80
            ? !isalnum(character)
            : !english_is_letter(character) && utf8proc_category(character) != UTF8PROC_CATEGORY_MN)
      return at;
  }
}

static const char *past_apostrophe(const char *at) {
  return *at == '\'' ? at + 1 : strncmp(at, "’", strlen("’")) == 0 ? at + strlen("’") : NULL;
}

static bool is_possessive(const char *ending) {
  return ending && tolower((unsigned char)*ending) == 's' && letters_end(ending) == ending + 1;
}

static word scan_word(task *t, const char *from) {
  const char *end = letters_end(from), *ending = past_apostrophe(end);
  char *text = text_copy(t, from, (size_t)(end - from));
  if (ending && letters_end(ending) > ending && !is_possessive(ending)) {
    end = letters_end(ending);
    text = text_format(t, "%s%.*s", text, (int)(end - ending), ending);
  }
  bool is_ascii = true;
  for (char *c = text; *c; c++) {
    is_ascii &= (unsigned char)*c < 0x80;
    *c = (char)tolower((unsigned char)*c);
  }
  return (word){.text = is_ascii ? text : text_fold(t, text), .at = {from, end}};
}

// Its text is NULL if it is to be passed over.
static word scan(task *t, const char *from, const char *end, bool after_word) {
  if (letters_end(from) > from)
    return scan_word(t, from);
  if (after_word && is_possessive(past_apostrophe(from)))
    return (word){.text = "'s", .at = {from, past_apostrophe(from) + 1}, .is_common = true};
  slice rest = {from, end};
  if ((markup_take(&rest, "$") || markup_take(&rest, "£") || markup_take(&rest, "€")) &&
      isdigit((unsigned char)*rest.from)) {
    while (isdigit((unsigned char)rest.from[*rest.from == ',']))
      rest.from++;
    return (word){.text = "money", .at = {from, rest.from}};
  }
  rest.from = from;
  for (size_t i = 0; i < COUNT_OF(marks) && *from != ' '; i++)
    for (const char *const *form = marks[i].forms; *form; form++)
      if (markup_take(&rest, *form))
        return (word){.text = marks[i].text, .at = {from, rest.from}, .is_mark = true};
  text_next(&rest.from);
  return (word){.at = {from, rest.from}};
}

static void give_keys(task *t, run all) {
  task *scratch = task_open(t);
  intern *known = intern_new(scratch);
  VEC(word) entries = {0};
  vec_reserve(scratch, &entries, 1);
  for (const keyword_row *row = keywords; row < keywords + keyword_count; row++) {
    size_t value = row->counts;
    for (const char *at = row->words, *end = at; *end; at = end + 1) {
      end = at + strcspn(at, " |");
      if (intern_add(known, at, (size_t)(end - at)) == entries.count)
        vec_push(scratch, &entries, (word){.key = row->key, .value = value});
      value += row->counts && *end == '|';
    }
  }
  for (word *w = all.from; w < all.end; w++) {
    size_t length = strlen(w->text), id = intern_find(known, w->text, length);
    if (id != INTERN_ABSENT) {
      w->key = entries.items[id].key;
      w->value = entries.items[id].value;
      w->is_common = !w->key;
    } else if (strspn(w->text, "0123456789") == length && length <= MOST_DIGITS) {
      w->key = "NUMBER";
      w->value = strtoul(w->text, NULL, 10);
    }
    if (w->value == 1 && word_is(w, "NUMBER"))
      w->key = "ONE";
  }
  task_close(scratch);
}

// Words that mean something else beside certain others. The first word of the match loses its key.
static const char *const senses[] = {
    "lie/lies/lying in/inside/within/behind/under/beneath/hidden/before/ahead/a/an/the",
    "correct/wrong BOX/one/choice/answer",
    "right choice/answer",
    "top/bottom of",
    "truth table/tables",
    "NUMBER kinds/types/sorts/tribes/groups/classes/races/rules",
    "left/right now/away",
};

static void tell_senses(run all) {
  bool has_left = pattern_find(all, "left/leftmost").end;
  for (word *w = all.from; w < all.end; w++) {
    run rest = {w, all.end};
    bool is_idle = word_is(w, "LABEL") && word_is(w - 1, "to/can/could/may/will");
    is_idle |= word_is(w, "correctly/incorrectly/wrongly/right/wrong") &&
               word_is(w - 1, "choose/chooses/pick/picks/guess/guesses/answer");
    if (is_idle || (!has_left && pattern_match(rest, "right BOX/one").end))
      words_merge((run){w, w + 1}, NULL);
    if (pattern_match(rest, "left to right").end)
      words_merge((run){w, w + 3}, NULL);
    if (pattern_match(rest, "blue prince").end) {
      w->text = "blue prince";
      words_merge((run){w, w + 2}, NULL);
    }
    for (size_t i = 0; w->key && i < COUNT_OF(senses); i++)
      if (pattern_match(rest, senses[i]).end)
        words_merge((run){w, w + 1}, NULL);
    if (word_is(w, "ONE") && word_is(w - 1, "this/that/same") &&
        !(word_is(w - 1, "that") && word_is(w - 2, "told/says/said/know/knows/you/and")))
      w->key = "VAGUE";
    if (word_is(w, "may") && word_is_capital(w) && w->at.from[1] == 'a')
      w->key = NULL;
    word *end = pattern_match(rest, "truth -? teller/tellers").end;
    if (end) {
      w->text = word_is(end - 1, "teller") ? "truth-teller" : "truth-tellers";
      words_merge((run){w, end}, "TRUTH");
    }
  }
}

// Anything is a kind of box if the text counts them and two lines start with one: "three hats",
// "Red hat:", "Hat 2 says".
static void learn_noun(task *t, run all) {
  enum { MOST_TRIED = 8 };
  run rest = all;
  for (int tried = 0; tried < MOST_TRIED; tried++) {
    match counted = pattern_find(rest, "NUMBER PLAIN? WORD");
    if (!counted.end)
      return;
    rest.from = counted.from + 1;
    word *plural = word_singular(t, rest.from->text) != rest.from->text ? rest.from : counted.name;
    const char *noun = word_singular(t, plural->text), *nouns = plural->text;
    size_t headings = 0;
    for (word *w = all.from; w < all.end && noun != nouns && !plural->key; w++)
      headings +=
          strcmp(w->text, noun) == 0 && pattern_match((run){w + 1, all.end}, "<after-noun>").end;
    for (word *w = all.from; w < all.end && headings >= 2; w++)
      w->key = strcmp(w->text, noun) == 0 ? "BOX" : strcmp(w->text, nouns) == 0 ? "BOXES" : w->key;
  }
}

static void note_recurrences(task *t, run all) {
  task *scratch = task_open(t);
  intern *seen = intern_new(scratch);
  VEC(word) notes = {0};
  for (int pass = 0; pass < 2; pass++)
    for (word *w = all.from; w < all.end; w++) {
      size_t id = intern_add(seen, w->text, strlen(w->text));
      if (id == notes.count)
        vec_push(scratch, &notes, (word){0});
      else if (pass == 0)
        notes.items[id].recurs = true;
      notes.items[id].names_box |= w + 1 < all.end && word_is(w + 1, "BOX/BOXES") &&
                                   !memchr(w->at.end, '\n', (size_t)(w[1].at.from - w->at.end));
      w->recurs = notes.items[id].recurs;
      w->names_box = notes.items[id].names_box;
    }
  task_close(scratch);
}

static word margin(const char *at) {
  return (word){.text = ".", .at = {at, at}, .is_mark = true};
}

run words_of(task *t, const source *text) {
  VEC(word) found = {0};
  for (int i = 0; i < WORDS_MARGIN; i++)
    vec_push(t, &found, margin(text->text));
  const char *end = text->text + text->length;
  for (const char *at = text->text; at < end; task_poll(t)) {
    bool after_word = vec_last(&found).at.end == at && !vec_last(&found).is_mark;
    word next = scan(t, at, end, after_word);
    at = next.at.end;
    if (next.text)
      vec_push(t, &found, next);
  }
  for (int i = 0; i < WORDS_MARGIN; i++)
    vec_push(t, &found, margin(end));
  run all = {found.items + WORDS_MARGIN, found.items + found.count - WORDS_MARGIN};
  give_keys(t, all);
  tell_senses(all);
  learn_noun(t, all);
  note_recurrences(t, all);
  return all;
}

static word *first_from(run all, const char *at) {
  while (all.from < all.end) {
    word *middle = all.from + (all.end - all.from) / 2;
    if (middle->at.from < at)
      all.from = middle + 1;
    else
      all.end = middle;
  }
  return all.from;
}

run words_within(run all, slice s) {
  return (run){first_from(all, s.from), first_from(all, s.end)};
}

slice words_slice(run some) {
  return (slice){some.from->at.from, some.end[-1].at.end};
}

void words_merge(run some, const char *key) {
  for (word *w = some.from; w < some.end; w++) {
    w->key = w == some.from ? key : NULL;
    w->is_common = !w->key;
    w->is_spent = w != some.from;
  }
}

bool word_is_capital(const word *w) {
  const char *at = w->at.from;
  return utf8proc_category(text_next(&at)) == UTF8PROC_CATEGORY_LU;
}

const char *word_as_typed(task *t, const word *w) {
  return text_copy(t, w->at.from, (size_t)(w->at.end - w->at.from));
}

const char *word_singular(task *t, const char *text) {
  static const char *const endings[][2] = {{"ss", "ss"},   {"us", "us"},   {"kies", "kie"},
                                           {"ies", "y"},   {"oes", "o"},   {"xes", "x"},
                                           {"ches", "ch"}, {"shes", "sh"}, {"s", ""}};
  size_t length = strlen(text);
  for (size_t i = 0; i < COUNT_OF(endings); i++) {
    size_t cut = strlen(endings[i][0]);
    if (length > cut && strcmp(text + length - cut, endings[i][0]) == 0)
      return text_format(t, "%.*s%s", (int)(length - cut), text, endings[i][1]);
  }
  return text;
}

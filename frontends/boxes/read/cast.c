// Finds who takes part, and in what order they stand: those whom the headings name, and any silent
// ones whom the prose lists or counts.

#include "base/text.h"
#include "frontends/boxes/read/piece.h"
#include "frontends/boxes/room.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SPEAKERS = 200 };

typedef VEC(word) name_list;

typedef enum naming { BY_WORD, BY_LETTER, BY_NUMBER, BY_PLACE } naming;

static naming naming_of(const word *w) {
  if (word_is(w, "ONE/NUMBER"))
    return BY_NUMBER;
  return word_is(w, "PLACE") ? BY_PLACE : w->text[1] ? BY_WORD : BY_LETTER;
}

// Where the name is among them, or their count. "Two" and "2" are one name.
static size_t place_in(name_list names, const word *w) {
  size_t i = 0;
  while (i < names.count &&
         (naming_of(w) >= BY_NUMBER
              ? naming_of(&names.items[i]) != naming_of(w) || names.items[i].value != w->value
              : strcmp(names.items[i].text, w->text) != 0))
    i++;
  return i;
}

static bool has_name(name_list names, const word *w) {
  return place_in(names, w) < names.count;
}

static void add_name(const reading *r, name_list *names, const word *w) {
  if (has_name(*names, w))
    return;
  if (names->count == MOST_SPEAKERS)
    fail_at(r->task, reading_span(r, w->at), "a puzzle in prose may have at most %d speakers",
            MOST_SPEAKERS);
  vec_push(r->task, names, *w);
}

static bool all_are(name_list names, const char *symbol) {
  for (size_t i = 0; i < names.count; i++)
    if (!word_is(&names.items[i], symbol))
      return false;
  return true;
}

// Lists, as in "a red, a green and a yellow box"

typedef struct listing {
  run words;
  name_list names;
} listing;

// `is_due` is whether the list must go on here, so that any word would do.
static bool may_be_listed(const reading *r, name_list speakers, word *w, bool is_due) {
  if (has_name(speakers, w))
    return true;
  naming wanted = naming_of(&speakers.items[0]);
  if (naming_of(w) != wanted && (wanted != BY_PLACE || naming_of(w) >= BY_NUMBER))
    return false;
  if (r->story->role_count)
    return word_is_capital(w) && !word_is(w, "i");
  return is_due || naming_of(w) != BY_WORD || w->names_box || word_is_in(w, "<familiar>");
}

static listing list_at(const reading *r, name_list speakers, run words, bool is_announced) {
  listing found = {.words = {words.from, words.from}};
  for (bool is_due = is_announced, is_closed = false;;) {
    match item = pattern_match(words, "<item>");
    bool is_count = pattern_match(words, "the? NUMBER BOXES").end; // "two doors, one of which"
    if (!item.end || is_count || has_name(found.names, item.name) ||
        !may_be_listed(r, speakers, item.name, is_due))
      return found;
    add_name(r, &found.names, item.name);
    found.words.end = item.end;
    match joint = pattern_match((run){item.end, words.end}, is_closed ? "and" : "<joint>");
    if (!joint.end)
      return found;
    is_due = !is_closed;
    is_closed = !word_is(joint.end - 1, ",/;");
    words.from = joint.end;
  }
}

static bool covers(name_list list, name_list speakers) {
  for (size_t i = 0; i < speakers.count; i++) {
    word *w = &speakers.items[i];
    if (!has_name(list, w) && !(word_is_in(w, "<ordinal>") && w->value <= list.count))
      return false;
  }
  return list.count > 1;
}

// The first of the longest that have all the speakers in them.
static name_list find_list(const reading *r, name_list speakers, const piece *end) {
  name_list best = {0};
  for (const piece *p = r->pieces.items; p < end; p++)
    for (word *w = p->words.from; piece_is_open(p) && w < p->words.end; w++) {
      task_poll(r->task);
      bool is_announced = w > p->words.from && word_is(w - 1, ":/(/named/called");
      listing found = list_at(r, speakers, (run){w, p->words.end}, is_announced);
      if (found.names.count > best.count && covers(found.names, speakers))
        best = found.names;
    }
  return best;
}

// The greatest number of them that the prose speaks of, or NULL.
static const word *find_count(const reading *r, const piece *end) {
  const word *most = NULL;
  for (const piece *p = r->pieces.items; p < end; p++)
    for (word *w = p->words.from; piece_is_open(p) && w < p->words.end; w++) {
      run rest = {w, p->words.end};
      match range = pattern_match(rest, "<range>");
      const word *count = range.end ? range.name : pattern_match(rest, "<count>").from;
      if (range.end && naming_of(range.name) == BY_LETTER)
        range.name->value = (size_t)*range.name->text - 'a' + 1;
      if (count && (!most || count->value > most->value))
        most = count;
    }
  return most;
}

// The row

static int compare_names(const void *a, const void *b) {
  const word *x = a, *y = b;
  return naming_of(x) == BY_LETTER ? strcmp(x->text, y->text)
                                   : (x->value > y->value) - (x->value < y->value);
}

// Boxes with numbers or letters need not all speak.
static void add_silent(const reading *r, name_list *names, const word *count) {
  naming style = naming_of(&names->items[0]);
  for (size_t i = 1; count && i <= count->value && names->count < count->value; i++) {
    const char *text =
        style == BY_LETTER ? text_format(r->task, "%c", (int)('a' + (i - 1) % 26)) : "#";
    if (style == BY_NUMBER || style == BY_LETTER)
      add_name(r, names,
               &(word){text, count->at, style == BY_NUMBER ? "NUMBER" : NULL, .value = i});
  }
}

// A name with the initial of a known one may be that one, mistyped.
static bool is_new_name(name_list names, word *w, word *end) {
  for (size_t i = 0; i < names.count; i++)
    if (*names.items[i].text == *w->text || (w->text[1] && strstr(names.items[i].text, w->text)))
      return false;
  return word_is(w, "WORD") && !word_is(w, "i") && word_is_capital(w) &&
         naming_of(w) == naming_of(names.items) &&
         (pattern_match((run){w, end}, "WORD is/isnt/are/am/and/or/nor/would/could").end ||
          (word_is(w - 1, "and/or/nor/is/as/than") && !word_is(w, "a")));
}

// If the prose neither lists nor counts the islanders, one may be known only from what is said.
static void add_spoken_of(const reading *r, name_list *names) {
  for (const piece *p = r->pieces.items; p < vec_end(&r->pieces); p++)
    for (word *w = p->words.from; p->role == PIECE_STATEMENT && w < p->words.end; w++)
      if (w > r->words.from && naming_of(w) <= BY_LETTER && is_new_name(*names, w, p->words.end))
        add_name(r, names, w);
}

static void put_in_order(const reading *r, name_list *names, const word *count) {
  naming style = naming_of(&names->items[0]);
  for (const word *w = names->items; w < vec_end(names); w++)
    if ((naming_of(w) >= BY_NUMBER || style >= BY_NUMBER) && naming_of(w) != style)
      fail_at(r->task, reading_span(r, w->at),
              "this is named in another way than the first speaker: give all of them names, or all "
              "of them numbers");
  bool is_uniform = true;
  for (size_t i = 0; i < names->count; i++)
    is_uniform &= naming_of(&names->items[i]) == style;
  if (is_uniform)
    add_silent(r, names, count);
  if (is_uniform && r->story->role_count && (!count || count->value > names->count))
    add_spoken_of(r, names);
  if (is_uniform && style != BY_WORD)
    qsort(names->items, names->count, sizeof *names->items, compare_names);
}

static void check_row(const reading *r, name_list names, const word *count) {
  if (count && count->value > names.count)
    fail_at(r->task, reading_span(r, count->at),
            "only %zu of these are named: list them all, or give each a line that starts with its "
            "name and a colon",
            names.count);
  for (size_t i = 0; i < names.count; i++) {
    word *w = &names.items[i];
    bool is_numbered = naming_of(w) == BY_NUMBER || word_is_in(w, "<ordinal>");
    if (is_numbered && w->value != i + 1)
      fail_at(r->task, reading_span(r, w->at),
              "this is not number %zu: number them from 1, and say how many there are", i + 1);
  }
}

static speaker speaker_of(const reading *r, const word *w) {
  task *t = r->task;
  const char *noun = r->story->scene.noun;
  if (naming_of(w) == BY_NUMBER) {
    const char *symbol = text_format(t, "%s%zu", noun, w->value);
    return (speaker){.name = r->story->role_count ? symbol : symbol + strlen(noun),
                     .symbol = symbol};
  }
  if (r->story->role_count) {
    const char *name = naming_of(w) == BY_LETTER ? text_format(t, "%c", *w->text - 'a' + 'A')
                                                 : word_as_typed(t, w);
    size_t first = strcspn(name, " ");
    return (speaker){.name = name,
                     .symbol = name[first]
                                   ? text_format(t, "%.*s_%s", (int)first, name, name + first + 1)
                                   : name};
  }
  return (speaker){.name = w->text,
                   .symbol =
                       naming_of(w) == BY_PLACE ? text_format(t, "%s_%s", w->text, noun) : w->text};
}

// Keys

// Only the puzzle's own noun, and "box" itself, go on meaning a box.
static void choose_noun(reading *r, bool is_parlor) {
  story *s = r->story;
  const word *noun = NULL;
  for (const piece *p = r->pieces.items; p < vec_end(&r->pieces) && !noun; p++)
    noun = p->noun;
  for (const word *w = r->words.from; w < r->words.end && !noun && !is_parlor; w++)
    if (word_is(w, "BOXES") ||
        (word_is(w, "BOX") && w > r->words.from && word_is(w - 1, "this/which")))
      noun = w;
  s->scene.noun = s->role_count ? "person" : noun ? word_singular(r->task, noun->text) : "box";
  size_t plurals = 0;
  for (word *w = r->words.from; w < r->words.end && !s->role_count; w++) {
    if (!word_is(w, "BOX/BOXES") || word_is(w, "box/boxes"))
      continue;
    if (strncmp(w->text, s->scene.noun, strlen(s->scene.noun)) != 0)
      w->key = NULL;
    else if (word_is(w, "BOXES") && plurals++ == 0)
      vec_push(r->task, &s->synonyms, (english_synonym){w->text, "boxes"});
  }
  if (!s->role_count && strcmp(s->scene.noun, "box") != 0)
    vec_push(r->task, &s->synonyms, (english_synonym){s->scene.noun, "box"});
}

static bool is_name(name_list names, run rest) {
  const word *w = rest.from;
  bool follows_noun = word_is(w - 1, "BOX");
  if (word_is(w, "1/NUMBER"))
    return follows_noun && !pattern_match(rest, "NUMBER BOXES").end;
  return naming_of(w) <= BY_LETTER && has_name(names, w) &&
         (!word_is(w, "a/i") || follows_noun || pattern_match(rest, "a is/and/or/'s").end);
}

static void give_keys(reading *r, name_list names) {
  for (const piece *p = r->pieces.items; p < vec_end(&r->pieces); p++)
    for (word *w = p->words.from; piece_is_open(p) && w < p->words.end; w++) {
      task_poll(r->task);
      if (w->is_spent)
        continue;
      run rest = {w, p->words.end};
      listing found = list_at(r, names, rest, false);
      match range = pattern_match(rest, "<range>");
      if (found.names.count == names.count && names.count > 1 && covers(found.names, names))
        words_merge(found.words, "LIST");
      else if (range.end && range.name->value == names.count)
        words_merge((run){w, range.end}, "LIST");
      else if (is_name(names, rest))
        w->key = "NAME";
      else if (word_is(w, "NUMBER") && w->value + 1 >= names.count && w->value <= names.count)
        w->key = w->value == names.count ? "SIZE" : "REST";
    }
}

// The Parlor's boxes are all there, in its order, unless the text says otherwise.
static bool is_parlor(const reading *r, name_list names, name_list list, const word *count) {
  if (!all_are(names, "HUE") || !all_are(list, "HUE") || r->story->role_count)
    return false;
  if (list.count < PARLOR_BOXES)
    return count ? count->value == PARLOR_BOXES || count->value < names.count : !list.count;
  return (word_is(&list.items[0], "blue") && word_is(&list.items[1], "white")) ||
         !reading_has(r, "row/order/left");
}

void read_cast(reading *r) {
  story *s = r->story;
  name_list names = {0};
  piece *first = NULL, *end = vec_end(&r->pieces);
  bool has_numbers = false;
  for (piece *p = r->pieces.items; p < end; p++)
    has_numbers |= p->role == PIECE_HEADING && naming_of(p->name) == BY_NUMBER;
  for (piece *p = r->pieces.items; p < end; p++)
    if (p->role == PIECE_HEADING) {
      first = first ? first : p;
      if (has_numbers && word_is_in(p->name, "<ordinal>"))
        p->name->key = "NUMBER";
      add_name(r, &names, p->name);
    }
  if (!first)
    fail_at(r->task, (span){r->source, 0, 0},
            "it is not clear who says what: give each statement a line, as in '%s'",
            s->role_count ? "Ann: Bo is a knave" : "Gold: The prize is in this box");
  bool has_colours = all_are(names, "HUE");
  choose_noun(r, has_colours);
  name_list list = find_list(r, names, has_colours ? first : end);
  const word *count = find_count(r, has_colours ? first : end);
  s->has_parlor_boxes = is_parlor(r, names, list, count);
  if (s->has_parlor_boxes) {
    names.count = 0;
    for (size_t i = 0; i < PARLOR_BOXES; i++)
      add_name(r, &names, &(word){.text = parlor_colours[i]});
  } else {
    names = list.count ? list : names;
    if (!list.count || naming_of(&list.items[0]) == BY_NUMBER)
      put_in_order(r, &names, count);
    check_row(r, names, count);
  }
  s->scene.noun_first =
      naming_of(&names.items[0]) == BY_NUMBER || naming_of(&names.items[0]) == BY_LETTER;
  for (size_t i = 0; i < names.count; i++)
    vec_push(r->task, &s->cast, speaker_of(r, &names.items[i]));
  for (piece *p = first; p < end; p++)
    if (p->role == PIECE_HEADING)
      p->speaker = has_name(names, p->name) ? place_in(names, p->name) : p->name->value - 1;
  give_keys(r, names);
}

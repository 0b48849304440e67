// Matches by backtracking, straight from the patterns' text.

#include "frontends/boxes/read/pattern.h"

#include <string.h>

// What is left to match once a phrase is done.
typedef struct sequel {
  const char *symbols;
  const struct sequel *outer;
  bool *tried; // if they start by repeating: the places where that has been tried already
} sequel;

typedef struct progress {
  word *at, *name;
  bool is_loose;
} progress;

typedef struct search {
  run words;
  match best;
} search;

static bool spells(const char *text, const char *symbol, size_t length) {
  return text && *text == *symbol && strncmp(text, symbol, length) == 0 && !text[length];
}

// Keys that leave a word free to be a name: "box one", "the left door", "the gold casket".
static bool may_be_name(const word *w) {
  return !w->is_mark && (!w->is_common || word_is(w, "a/i")) &&
         (!w->key || word_is(w, "ONE/NUMBER/PLACE"));
}

static bool fits(const word *w, const char *symbol, size_t length) {
  if (*symbol < 'A' || *symbol > 'Z')
    return spells(w->text, symbol, length);
  if (spells("PLAIN", symbol, length))
    return !w->key && !w->is_mark;
  if (spells("BAR", symbol, length))
    return *w->text == '|';
  if (spells("HUE", symbol, length))
    return word_is(w, "blue/white/black");
  return spells("WORD", symbol, length) ? may_be_name(w) : spells(w->key, symbol, length);
}

static bool fits_any(const word *w, const char *symbol, const char *end) {
  for (const char *stop = symbol; symbol < end; symbol = ++stop) {
    while (stop < end && *stop != '/')
      stop++;
    if (fits(w, symbol, (size_t)(stop - symbol)))
      return true;
  }
  return false;
}

bool word_is(const word *w, const char *symbol) {
  return fits_any(w, symbol, symbol + strlen(symbol));
}

static const char *patterns_of(const char *name, size_t length) {
  for (const phrase_row *row = phrases; row < phrases + phrase_count; row++)
    if (row->name[1] == name[1] && strncmp(row->name, name, length) == 0)
      return row->patterns;
  return NULL;
}

static void advance(search *s, const char *symbols, const sequel *then, progress so_far);

static void finish(search *s, progress so_far) {
  while (so_far.is_loose && so_far.at < s->words.end && !so_far.at->key)
    so_far.at++;
  if (!s->best.end || so_far.at > s->best.end)
    s->best = (match){s->words.from, so_far.at, so_far.name};
}

static void take(search *s, slice symbol, const sequel *then, progress so_far) {
  if (*symbol.from == '<') {
    for (const char *at = patterns_of(symbol.from, (size_t)(symbol.end - symbol.from)); at;) {
      advance(s, at, then, so_far);
      at = strchr(at, '|');
      at = at ? at + 1 : NULL;
    }
    return;
  }
  for (word *w = so_far.at; w < s->words.end; w++) {
    if (fits_any(w, symbol.from, symbol.end)) {
      bool is_name = strncmp(symbol.from, "WORD", 4) == 0 || strncmp(symbol.from, "HUE", 3) == 0;
      word *next = w + 1;
      while (next < s->words.end && next->is_spent)
        next++;
      advance(s, "", then, (progress){next, is_name ? w : so_far.name, so_far.is_loose});
      return;
    }
    if (!so_far.is_loose || w->key)
      return;
  }
}

// Many ways may lead to one place, so each place is gone on from only once.
static void repeat(search *s, const sequel *again, progress so_far) {
  bool *tried = &again->tried[so_far.at - s->words.from];
  if (*tried)
    return;
  *tried = true;
  const char *next = again->symbols + strcspn(again->symbols, " |");
  take(s, (slice){again->symbols, next - 1}, again, so_far);
  advance(s, next, again->outer, so_far);
}

static void go_on(search *s, const sequel *then, progress so_far) {
  if (!then)
    finish(s, so_far);
  else if (then->tried)
    repeat(s, then, so_far);
  else
    advance(s, then->symbols, then->outer, so_far);
}

static void start_repeating(search *s, const char *symbols, const sequel *then, progress so_far) {
  bool tried[PATTERN_MOST_WORDS + 1] = {0};
  repeat(s, &(sequel){symbols, then, tried}, so_far);
}

static void advance(search *s, const char *symbols, const sequel *then, progress so_far) {
  if (s->best.end == s->words.end)
    return;
  symbols += *symbols == ' ';
  slice symbol = {symbols, symbols + strcspn(symbols, " |")};
  const char *next = symbol.end;
  if (next == symbols) {
    go_on(s, then, so_far);
  } else if (*symbols == '~') {
    so_far.is_loose = true;
    advance(s, next, then, so_far);
  } else if (next[-1] == '*') {
    start_repeating(s, symbols, then, so_far);
  } else {
    bool may_lack = next[-1] == '?' && next > symbols + 1;
    symbol.end -= may_lack;
    take(s, symbol, &(sequel){next, then, NULL}, so_far);
    if (may_lack)
      advance(s, next, then, so_far);
  }
}

match pattern_match(run words, const char *pattern) {
  if (words.end - words.from > PATTERN_MOST_WORDS)
    words.end = words.from + PATTERN_MOST_WORDS;
  search s = {.words = words};
  advance(&s, pattern, NULL, (progress){.at = words.from});
  return s.best;
}

match pattern_find(run words, const char *pattern) {
  match found = {0};
  for (; words.from < words.end && !found.end; words.from++)
    found = pattern_match(words, pattern);
  return found;
}

bool pattern_covers(run words, const char *pattern) {
  return pattern_match(words, pattern).end == words.end;
}

bool word_is_in(word *w, const char *phrase) {
  return pattern_covers((run){w, w + 1}, phrase);
}

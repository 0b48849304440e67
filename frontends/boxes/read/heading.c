// Finds the words that say who speaks. Any word may be a name, so one that is not a colour of the
// Parlor needs some evidence: a noun beside it, a familiar kind of name, or another mention.

#include "frontends/boxes/read/piece.h"

static word *noun_of(match m) {
  for (word *w = m.from; w < m.end; w++)
    if (word_is(w, "BOX/BOXES"))
      return w;
  return NULL;
}

static run first_sentence(run words) {
  word *end = words.from;
  while (end < words.end && end - words.from < PATTERN_MOST_WORDS && !word_is(end++, "./?"))
    continue;
  return (run){words.from, end};
}

static bool is_islander(heading h, run said) {
  if (h.is_silent)
    return word_is_capital(h.name) || word_is(h.name, "PLACE");
  if (h.name->key && !h.noun && !word_is(h.name, "PLACE"))
    return false;
  if (said.from == said.end)
    return h.has_verb || (h.kind == HEADING_COLON && h.name->recurs);
  return !pattern_match(said, "DEFINED").end &&
         (h.has_verb || (h.kind > HEADING_LOOSE && pattern_find(said, "<speech>").end));
}

static bool is_box(heading h, run said) {
  bool is_bare = said.from == said.end, is_set_off = h.kind > HEADING_LOOSE && !is_bare;
  if (h.noun || word_is_in(h.name, "<familiar>"))
    return true;
  if (word_is(h.name, "ONE/NUMBER"))
    return h.kind == HEADING_COLON || word_is(h.words.from, "LABEL") ||
           (is_set_off && word_is(h.words.end - 1, "BAR"));
  if (word_is(h.name, "PLACE") || !h.name->text[1])
    return h.kind == HEADING_COLON || h.has_verb || is_set_off;
  if (h.has_verb || is_bare)
    return h.name->names_box;
  return is_set_off && h.name->recurs && pattern_find(said, "<topic>").end;
}

// `rest` is what the speaker would be saying.
static bool is_speaker(const reading *r, heading h, run rest) {
  if (word_is(h.name, "HUE") || r->only_colours)
    return word_is(h.name, "HUE");
  run said = first_sentence(rest);
  if ((word_is(h.name, "i") && !h.noun) || word_is_in(h.name, "<source>") ||
      (!h.has_verb && said.from < said.end && word_is(said.end - 1, "?")))
    return false;
  return r->story->role_count ? is_islander(h, said) : is_box(h, said);
}

// Takes the mark after the heading too, unless it opens a quotation.
static heading_kind kind_of(heading *h, word *end) {
  word *next = h->words.end;
  if (word_is(next - 1, ":"))
    return HEADING_COLON;
  if (next == end || word_is(next, "\""))
    return HEADING_SET_OFF;
  bool is_cut_short = word_is(next, ".") || (next - h->words.from > 2 &&
                                             pattern_covers((run){next - 2, next}, "LABEL is"));
  if (h->has_verb && is_cut_short)
    return HEADING_NONE;
  bool is_list = pattern_match((run){next, end}, ", and? HUE ,/and/BOXES").end;
  if (word_is(next, ":/-/BAR") || (word_is(next, ",/./;") && word_is(h->name, "HUE") && !is_list)) {
    h->words.end++;
    return word_is(next, ":")       ? HEADING_COLON
           : word_is(next, "-/BAR") ? HEADING_SET_OFF
                                    : HEADING_LOOSE;
  }
  if (*next[-1].at.from == ']')
    return HEADING_SET_OFF;
  return h->has_verb || word_is(next - 1, ")") ? HEADING_LOOSE : HEADING_NONE;
}

static bool ends_clause(const word *at, run words) {
  return at == words.end || word_is(at, "./;/,/and/but");
}

heading heading_before(const reading *r, run words) {
  run named = {pattern_match(words, "<linking>*").end, words.end};
  match m = pattern_match(named, "both? BOXES? <speaker>");
  for (word *w = m.from; m.end && w + 1 < m.end; w++) // "[Blue] One box is true"
    if (*w->at.from == ']' && word_is(w + 1, "one") && word_is_capital(w + 1))
      m.end = w + 1;
  match spoken = pattern_match(named, "<attribution>");
  match silent = pattern_match(named, "<silent>");
  match pair = m.end ? pattern_match(named, "<first-of-two> and <box> BOXES? <both-say>") : m;
  spoken = pair.end ? pair : spoken;
  bool is_silent = silent.end && ends_clause(silent.end, words);
  m = is_silent ? silent : spoken.end ? spoken : m;
  if (!m.end || (word_is(named.from, "both/BOXES") && !pair.end))
    return (heading){0};
  heading h = {.kind = HEADING_LOOSE,
               .words = {words.from, m.end},
               .name = m.name,
               .noun = noun_of(m),
               .has_verb = is_silent || spoken.end,
               .is_silent = is_silent,
               .partner = pair.end ? pattern_match(named, "<first-of-two>").name : NULL};
  if (!is_silent)
    h.kind = kind_of(&h, words.end);
  return h.kind && is_speaker(r, h, (run){h.words.end, words.end}) ? h : (heading){0};
}

heading heading_after(const reading *r, run words) {
  match m = pattern_match(words, ".? <afterword>");
  if (!m.end || !ends_clause(m.end, words))
    return (heading){0};
  // In `"..." Bo says, "..."` the name is before what Bo says.
  run next = {m.end, words.end};
  if (pattern_match(next, ",").end && !word_is(m.from, "on/(") && !pattern_match(next, ", and").end)
    return (heading){0};
  heading h = {HEADING_SET_OFF, {m.from, m.end}, m.name, noun_of(m), .has_verb = true};
  bool is_known = word_is(h.name, "PLACE") || h.noun || h.name->recurs || r->story->role_count ||
                  word_is_in(h.name, "<familiar>");
  return is_known && (!r->only_colours || word_is(h.name, "HUE")) ? h : (heading){0};
}

// Finds the roles of an island's people. The text may give them any names, as in "saints always
// tell the truth"; those that it does not define are knights, knaves and spies.

#include "base/text.h"
#include "frontends/boxes/read/piece.h"

#include <string.h>

static const char *const usual_names[ISLAND_ROLES] = {"knight", "knave", "spy"};
static const char *const usual_plurals[ISLAND_ROLES] = {"knights", "knaves", "spies"};
static const char *const habits[ISLAND_ROLES] = {"<truthful>", "<lying>", "<free>"};
static const char usual_words[] = "knight/knights/knave/knaves/spy/spies/liar/liars/truth-teller/"
                                  "truth-tellers/truthteller/truthtellers";

typedef struct definition {
  word *name;
  run habit; // empty if there is no definition
  island_role role;
  bool is_relative; // as in "a knight, who never lies"
} definition;

static bool ends_clause(run all, const word *at) {
  return at == all.end || at->is_mark || word_is(at, "and/but/while/whereas/or") ||
         memchr(at[-1].at.end, '\n', (size_t)(at->at.from - at[-1].at.end));
}

// "Saints lie" and "a saint lies" are about a kind of person, but "James lies" is not.
static bool names_kind(const reading *r, const definition *d) {
  if (word_is(d->name, usual_words))
    return true;
  if (d->name->key || word_is(d->name, "HUE/ones"))
    return false;
  word *before = d->name - (d->name > r->words.from);
  if (word_is(before, "a/an/the/each/every"))
    return before == r->words.from ||
           !word_is(before - 1, "with/holding/containing/hiding/without");
  return word_singular(r->task, d->name->text) != d->name->text &&
         !pattern_match(d->habit, "always/only/never? tells/speaks/lies/is/makes/says").end;
}

static definition definition_at(const reading *r, word *w) {
  match subject = pattern_match((run){w, r->words.end}, "<role>");
  if (!subject.end || subject.end == r->words.end)
    return (definition){0};
  word *verb = pattern_match((run){subject.end, r->words.end}, "<relative>?").end;
  for (island_role role = ISLAND_ROLES; role-- > ISLAND_KNIGHT;) {
    match habit = pattern_match((run){verb, r->words.end}, habits[role]);
    if (!habit.end && role != ISLAND_SPY &&
        word_is(w, role == ISLAND_KNIGHT ? "knight/knights" : "knave/knaves/liar/liars"))
      habit = pattern_match((run){verb, r->words.end}, "always/never do/does");
    definition d = {w, {verb, habit.end}, role, verb > subject.end};
    if (habit.end && ends_clause(r->words, habit.end) && names_kind(r, &d))
      return d;
  }
  return (definition){0};
}

static void give_keys(reading *r) {
  story *s = r->story;
  for (word *w = r->words.from; w < r->words.end; w++) {
    definition d = definition_at(r, w);
    const char *name = word_singular(r->task, w->text);
    for (size_t role = 0; role < s->role_count && !w->is_mark; role++) {
      if (strcmp(name, s->roles[role]) != 0)
        continue;
      w->key = strcmp(name, w->text) == 0 ? "ROLE" : "ROLES";
      w->value = role;
      if (d.name && d.role == role)
        words_merge((run){d.is_relative ? w + 1 : w, d.habit.end},
                    d.is_relative ? NULL : "DEFINED");
      break;
    }
    if (word_is(w, "BOX/BOXES/PRIZE/DUD"))
      w->key = NULL;
    if (word_is_in(w, "<person>"))
      w->key = "BOX";
    if (word_is_in(w, "<people>"))
      w->key = "BOXES";
  }
}

static void add_synonyms(reading *r) {
  story *s = r->story;
  for (const word *w = r->words.from; w < r->words.end; w++) {
    if (!word_is(w, "ROLE/ROLES/BOX/BOXES") || word_is(w, "man/men/woman/women"))
      continue;
    size_t known = 0;
    while (known < s->synonyms.count && strcmp(s->synonyms.items[known].phrase, w->text) != 0)
      known++;
    const char *usual = word_is(w, "BOX") ? "box"
                        : word_is(w, "BOXES")
                            ? "boxes"
                            : (word_is(w, "ROLE") ? usual_names : usual_plurals)[w->value];
    if (known == s->synonyms.count)
      vec_push(r->task, &s->synonyms, (english_synonym){w->text, usual});
  }
}

static bool may_be_part_of_name(const word *w) {
  return !w->key && !w->is_mark && !w->is_common && w->text[1] && word_is_capital(w);
}

// "Mary Jane says" has one name in it, if every Jane of the text is a Mary Jane.
static void join_name(reading *r, const char *first, const char *second) {
  for (word *w = r->words.from; w < r->words.end; w++)
    if (strcmp(w->text, second) == 0 && (w == r->words.from || strcmp(w[-1].text, first) != 0))
      return;
  const char *whole = text_format(r->task, "%s %s", first, second);
  vec_push(r->task, &r->story->synonyms,
           (english_synonym){whole, text_format(r->task, "%s_%s", first, second)});
  for (word *w = r->words.from + 1; w < r->words.end; w++)
    if (strcmp(w->text, second) == 0) {
      w[-1].text = whole;
      w[-1].at.end = w->at.end;
      w->is_spent = w->is_common = true;
    }
}

static void join_names(reading *r) {
  for (word *w = r->words.from; w + 2 < r->words.end; w++) {
    task_poll(r->task);
    if (may_be_part_of_name(w) && may_be_part_of_name(w + 1) && *w->at.end == ' ' &&
        w[1].at.from == w->at.end + 1 &&
        pattern_match((run){w + 1, r->words.end}, "<after-noun>").end)
      join_name(r, w->text, w[1].text);
  }
}

bool read_roles(reading *r, bool anyway) {
  story *s = r->story;
  const char *defined[ISLAND_ROLES] = {0};
  for (word *w = r->words.from; w < r->words.end; w++) {
    task_poll(r->task);
    definition d = definition_at(r, w);
    if (d.name && !defined[d.role])
      defined[d.role] = word_singular(r->task, w->text);
  }
  bool has_usual = reading_has(r, "knight/knights/knave/knaves");
  bool is_island =
      reading_has(r, "knave/knaves") || (defined[ISLAND_KNIGHT] && defined[ISLAND_KNAVE]);
  if (!is_island && !anyway)
    return false;
  bool by_habit = !has_usual && reading_has(r, "liar/liars/truth-teller/truth-tellers");
  const char *const habitual[ISLAND_ROLES] = {"truth-teller", "liar", "spy"};
  s->role_count = defined[ISLAND_SPY] || reading_has(r, "spy/spies") ? ISLAND_ROLES : ISLAND_SPY;
  for (size_t role = 0; role < s->role_count; role++)
    s->roles[role] = defined[role] ? defined[role] : (by_habit ? habitual : usual_names)[role];
  give_keys(r);
  add_synonyms(r);
  join_names(r);
  return true;
}

// Beside Ann and Bo, "the video" that no one else mentions is hardly an islander.
static void check_speakers(const reading *r) {
  const piece *stranger = NULL;
  bool has_names = false;
  for (const piece *p = r->pieces.items; p < vec_end(&r->pieces); p++) {
    if (p->role != PIECE_HEADING)
      continue;
    has_names |= word_is_capital(p->name);
    if (!word_is_capital(p->name) && !p->name->recurs && !p->noun && piece_has(p, "the PLAIN"))
      stranger = p;
  }
  if (stranger && has_names)
    fail_at(
        r->task, reading_span(r, stranger->name->at),
        "this may be no islander: give it a name, or start its line with '#' if it is a remark");
}

void check_roles(const reading *r) {
  const story *s = r->story;
  for (size_t i = 0; i < s->role_count; i++)
    for (size_t j = 0; j < i; j++)
      if (strcmp(s->roles[i], s->roles[j]) == 0)
        fail_at(
            r->task, (span){r->source, 0, 0},
            "it is not clear what a %s does: say who always tells the truth and who always lies",
            s->roles[i]);
  for (const piece *p = r->pieces.items; p < vec_end(&r->pieces); p++) {
    match m = p->role == PIECE_STATEMENT ? pattern_find(p->words, "DEFINED") : (match){0};
    if (m.end)
      fail_at(r->task, reading_span(r, m.from->at),
              "what the roles do cannot be taken from someone who may be lying: put it before "
              "the statements");
    m = p->role == PIECE_STATEMENT ? pattern_find(p->words, "i do? not/dont? agree/disagree") : m;
    if (m.end)
      fail_at(r->task, reading_span(r, m.end[-1].at),
              "this may be about what the other says or what both are: write 'Bo is right' or 'Bo "
              "and I are alike'");
  }
  check_speakers(r);
}

// A room of the game has one answer, so one that has none or several was most likely mistyped. This
// tries each small change of words, and then pairs of them, and lists those that give one answer.

#include "base/budget.h"
#include "base/text.h"
#include "frontends/boxes/explain/variant.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { MOST_SHOWN = 8, MOST_CHANGES = PARLOR_BOXES };

// Words as typed and as perhaps meant, the likeliest slips first. With no `meant`, two statements
// were typed as one.
static const struct {
  const char *typed, *meant;
} confusions[] = {
    {". ", NULL},
    {"; ", NULL},
    {", ", NULL},
    {"true", "false"},
    {"false", "true"},
    {"is not", "is"},
    {"isn't", "is"},
    {"is", "is not"},
    {"are not", "are"},
    {"aren't", "are"},
    {"are", "are not"},
    {"does not contain", "contains"},
    {"contains", "does not contain"},
    {"does not have", "has"},
    {"has", "does not have"},
    {"does", "does not"},
    {"that's", "that's not"},
    {"blue", "black"},
    {"black", "blue"},
    {"blue", "white"},
    {"white", "blue"},
    {"white", "black"},
    {"black", "white"},
    {" and ", NULL},
};

typedef VEC(rewording) rewording_list;

typedef struct slip {
  rewording changes[MOST_CHANGES];
  size_t count;
  const box *gems;
} slip;

typedef VEC(slip) slip_list;

static bool stands_at(const char *label, const char *at, const char *typed) {
  size_t length = strlen(typed);
  if (strncasecmp(at, typed, length) != 0)
    return false;
  if (!isalpha((unsigned char)*typed))
    return true;
  return (at == label || !isalpha((unsigned char)at[-1])) && !isalpha((unsigned char)at[length]) &&
         strncasecmp(at + length, " not", strlen(" not")) != 0;
}

// In the letter case of what it replaces.
static const char *replaced(task *t, const char *label, const char *at, size_t row) {
  char *meant = text_format(t, "%s", confusions[row].meant);
  for (char *c = meant; *c; c++)
    if (isupper((unsigned char)at[c != meant]))
      *c = (char)toupper((unsigned char)*c);
  return text_format(t, "%.*s%s%s", (int)(at - label), label, meant,
                     at + strlen(confusions[row].typed));
}

static void add_rewordings(task *t, const room *r, const claim *c, size_t row,
                           rewording_list *all) {
  for (const char *at = c->label; *at; at++) {
    if (!stands_at(c->label, at, confusions[row].typed))
      continue;
    if (confusions[row].meant)
      vec_push(t, all, (rewording){c, {replaced(t, c->label, at, row)}});
    else if (r->boxes.items[c->box].count < PARLOR_STATEMENTS)
      vec_push(t, all,
               (rewording){c,
                           {text_copy(t, c->label, (size_t)(at - c->label)),
                            at + strlen(confusions[row].typed)}});
  }
}

// Whether the changed room is understood.
static bool try_slip(task *t, const room *r, slip tried, oracle *ask, slip_list *found) {
  unsigned boxes = variant_boxes(t, r, tried.changes, tried.count, ask);
  for (size_t i = 0; i < PARLOR_BOXES; i++) {
    tried.gems = &r->boxes.items[i];
    if (boxes == 1U << i)
      vec_push(t, found, tried);
  }
  return boxes != VARIANT_UNREAD;
}

// Whoever runs two statements together on one box will do so on the others.
static void try_habit(task *t, const room *r, rewording_list all, size_t from, oracle *ask,
                      slip_list *found) {
  slip habit = {0};
  for (const rewording *w = all.items + from; w < vec_end(&all); w++)
    if (habit.count == w->claim->box)
      habit.changes[habit.count++] = *w;
  if (habit.count == PARLOR_BOXES)
    try_slip(t, r, habit, ask, found);
}

static slip_list find_slips(task *t, const room *r, oracle *ask) {
  rewording_list all = {0}, understood = {0};
  slip_list found = {0};
  for (size_t row = 0; row < COUNT_OF(confusions); row++) {
    size_t known = all.count;
    for (const claim *c = r->claims; c < r->claims + r->claim_count; c++)
      if (c->is_english && !c->is_opinion)
        add_rewordings(t, r, c, row, &all);
    if (!confusions[row].meant && all.count > known)
      try_habit(t, r, all, known, ask, &found);
  }
  size_t tries = 0;
  for (; tries < all.count && tries < BUDGET_SLIPS; tries++)
    if (try_slip(t, r, (slip){{all.items[tries]}, .count = 1}, ask, &found))
      vec_push(t, &understood, all.items[tries]);
  if (found.count)
    return found;
  for (size_t i = 0; i < understood.count; i++)
    for (size_t j = 0; j < i && tries < BUDGET_SLIPS && found.count < MOST_SHOWN; j++) {
      rewording first = understood.items[j], second = understood.items[i];
      tries += first.claim != second.claim;
      if (first.claim != second.claim)
        try_slip(t, r, (slip){{first, second}, .count = 2}, ask, &found);
    }
  return found;
}

static const char *slip_text(task *t, const slip *s) {
  const char *changes[MOST_CHANGES];
  for (size_t i = 0; i < s->count; i++) {
    const rewording *w = &s->changes[i];
    changes[i] = w->words[1] ? text_format(t, "%s were two statements (\"%s\" / \"%s\")",
                                           w->claim->name, w->words[0], w->words[1])
                             : text_format(t, "%s said \"%s\"", w->claim->name, w->words[0]);
  }
  return text_format(t, "If %s, it would be the %s box.", text_list(t, changes, s->count, "and"),
                     s->gems->name);
}

static void slip_json(task *t, const room *r, const slip *s, json_t *object) {
  json_put(t, object, "gems", json_string(s->gems->name));
  json_put(t, object, "text", json_string(slip_text(t, s)));
  json_t *changes = json_put(t, object, "changes", json_array());
  for (const rewording *w = s->changes; w < s->changes + s->count; w++) {
    json_t *change = json_push(t, changes, json_object());
    json_put(t, change, "box", json_string(r->boxes.items[w->claim->box].name));
    json_put(t, change, "statement", json_of_count(t, w->claim->place));
    json_t *to = json_put(t, change, "to", json_array());
    for (size_t i = 0; i < COUNT_OF(w->words) && w->words[i]; i++)
      json_push(t, to, json_string(w->words[i]));
  }
}

void slips_report(const room *r, oracle *ask, const report *out) {
  task *t = out->task;
  slip_list found = find_slips(t, r, ask);
  if (out->json) {
    json_t *list = json_put(t, out->json, "slips", json_array());
    for (size_t i = 0; i < found.count; i++)
      slip_json(t, r, &found.items[i], json_push(t, list, json_object()));
    return;
  }
  page_gap(out->page);
  page_say(out->page, TONE_PLAIN,
           "A Parlor room without one answer has almost always been mistyped, or lacks a "
           "statement. Check it against the game.%s",
           found.count ? " These are the smallest slips that would give it one:" : "");
  for (size_t i = 0; i < found.count && i < MOST_SHOWN; i++)
    page_item(out->page, 0, 0, "%s", slip_text(t, &found.items[i]));
  if (found.count > MOST_SHOWN)
    page_item(out->page, 0, 0, "And %zu more, which --json lists.", found.count - MOST_SHOWN);
}

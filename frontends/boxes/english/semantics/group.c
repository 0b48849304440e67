// Finds the things that a noun phrase ranges over, before its determiner says how many must do.

#include "frontends/boxes/english/semantics/meaning.h"

#include <string.h>

group group_of(const context *s, thing only) {
  group members = {0};
  vec_push(s->reader->task, &members, (member){only, prop_constant(true)});
  return members;
}

prop group_has(const context *s, group members, thing candidate) {
  prop found = prop_constant(false);
  for (size_t i = 0; i < members.count; i++)
    if (members.items[i].thing == candidate)
      found = prop_or(s->reader->props, found, members.items[i].belongs);
  return found;
}

static bool is_certain(group members) {
  for (size_t i = 0; i < members.count; i++)
    if (!prop_is(members.items[i].belongs, true))
      return false;
  return true;
}

// The Parlor's boxes may lie about what is in the room. Elsewhere that is a sign of a misreading.
static bool must_exist(const context *s) {
  return s->reader->puzzle->is_classic || s->reader->puzzle->role_count;
}

prop group_numbers(const context *s, const form *phrase, group members, int32_t size) {
  prop_list conditions = {0};
  for (size_t i = 0; i < members.count; i++)
    vec_push(s->reader->task, &conditions, members.items[i].belongs);
  props *p = s->reader->props;
  if (form_determiner(phrase) != FORM_SOLE &&
      prop_is(prop_count(p, conditions, ORDER_MORE, size), true))
    return reader_trouble(s->reader, phrase, "there are more of these, so which are meant?");
  if (must_exist(s) && is_certain(members) && phrase->op == FORM_PHRASE &&
      !english_has_part(phrase, FORM_RELATED) && members.count < (size_t)size)
    return reader_trouble(s->reader, phrase, "there are not so many of these");
  return prop_count(p, conditions, ORDER_EQUAL, size);
}

// The number in "the two", "both" or "the only"; NULL for other phrases.
static const form *stated_size(const form *phrase) {
  form_op determiner = form_determiner(phrase);
  bool may_state = determiner == FORM_THE || determiner == FORM_SOLE || determiner == FORM_ALL;
  return may_state ? phrase->part[0]->part[0] : NULL;
}

// Whether the noun gives no more than a kind and a place, and so leaves open which box is meant.
static bool is_unplaced(const form *noun) {
  if (noun->op == FORM_AND)
    return is_unplaced(noun->part[0]) && is_unplaced(noun->part[1]);
  if (noun->op == FORM_AMONG)
    return noun->part[0]->op == FORM_PHRASE && is_unplaced(noun->part[0]->part[1]);
  return noun->op == FORM_KIND || noun->op == FORM_OTHER || noun->op == FORM_MIDDLE ||
         (noun->op == FORM_PLACE && is_unplaced(noun->part[1]));
}

// "The other one" and "the top statement", unlike "the true box", are of just one thing.
static bool names_one(const form *phrase) {
  return form_determiner(phrase) == FORM_THE && !form_has(phrase, MARK_PLURAL) &&
         is_unplaced(phrase->part[1]);
}

prop group_fits(const context *s, const form *phrase, group members) {
  const form *size = stated_size(phrase);
  if (size || names_one(phrase))
    return group_numbers(s, phrase, members, size ? size->number : 1);
  return prop_constant(true);
}

static group described(const context *s, const form *phrase) {
  const form *noun = phrase->part[1];
  context inner = *s;
  inner.subject = phrase;
  inner.negated = context_denies(s, phrase);
  inner.nearest = form_determiner(phrase) == FORM_THE && !form_has(phrase, MARK_PLURAL);
  group members = {0};
  for (uint32_t sort = 1; sort < SORT_ANY; sort <<= 1) {
    thing_list all =
        noun->sorts & sort ? universe_things(s->reader->universe, sort) : (thing_list){0};
    for (size_t i = 0; i < all.count; i++) {
      prop belongs = meaning_of_predicate(&inner, noun, all.items[i]);
      if (!prop_is(belongs, false))
        vec_push(s->reader->task, &members, (member){all.items[i], belongs});
    }
  }
  return members;
}

// On a box with several statements, "the top statement" and "both statements" are its own.
static group at_home(const context *s, const form *phrase, group members, thing home) {
  group own = {0};
  for (size_t i = 0; i < members.count; i++)
    if (members.items[i].thing->holder == home)
      vec_push(s->reader->task, &own, members.items[i]);
  const form *size = stated_size(phrase);
  if (size)
    return own.count == (size_t)size->number ? own : members;
  if (form_determiner(phrase) != FORM_THE)
    return members;
  if (!form_has(phrase, MARK_PLURAL))
    return own.count == 1 ? own : members;
  if (!form_has(phrase, MARK_OTHER))
    return members;
  return reader_choose(s->reader, phrase, 2, "add 'on this box', or say 'all other'") ? members
                                                                                      : own;
}

static group of_simple_phrase(const context *s, const form *phrase) {
  group members = described(s, phrase);
  if (form_determiner(phrase) == FORM_SOLE || !is_unplaced(phrase->part[1]))
    return members;
  thing home = s->home ? s->home : s->speaker->holder;
  if (phrase->sorts == SORT_STATEMENT && home->parts.count > 1)
    members = at_home(s, phrase, members, home);
  if (names_one(phrase) && members.count != 1 && is_certain(members))
    reader_trouble(s->reader, phrase, "it is not clear which one this is");
  if (must_exist(s) && !members.count && (phrase->sorts & SORT_SPEAKER))
    reader_trouble(s->reader, phrase, "there is no such thing here");
  return members;
}

// With two other boxes and nothing else to refer to, "they are both false" is about those.
static bool means_the_others(const context *s, const form *word) {
  if (word->sorts != SORT_BOX || s->referents || s->previous || s->speaker->position ||
      s->reader->props->box_count != 3)
    return false;
  const english_sentence *sentence = &s->reader->statements[s->speaker->index].sentence;
  for (size_t i = 0; i < sentence->tokens.count; i++)
    if (strcmp(sentence->tokens.items[i].text, "both") == 0 ||
        strcmp(sentence->tokens.items[i].text, "neither") == 0)
      return true;
  return false;
}

// An islander's "that is true" answers whoever spoke last.
static group last_said(const context *s) {
  const parsed_statement *all = s->reader->statements, *last = NULL;
  size_t own = all[s->speaker->index].sentence.statement->where.offset;
  for (const parsed_statement *said = all; said < all + s->reader->count; said++) {
    size_t at = said->sentence.statement->where.offset;
    if (!thing_is_rule(said->speaker) && at < own &&
        (!last || at > last->sentence.statement->where.offset))
      last = said;
  }
  return last ? group_of(s, last->speaker) : (group){0};
}

static group of_pronoun(const context *s, const form *word) {
  if (word->number == PRONOUN_OWNER)
    return group_of(s, s->owner);
  bool plural = form_has(word, MARK_PLURAL);
  if (s->reader->props->role_count && word->sorts == SORT_BOX && strcmp(word->at->text, "it") == 0)
    reader_trouble(s->reader, word, "say who this is");
  for (const referent *known = s->referents; known; known = known->outer)
    if ((known->sorts & word->sorts) && known->plural == plural)
      return known->members;
  group above = {0};
  thing_list all = universe_things(s->reader->universe, word->sorts);
  bool is_rule = thing_is_rule(s->speaker);
  for (size_t i = 0; plural && (is_rule || means_the_others(s, word)) && i < all.count; i++)
    if (all.items[i] != s->speaker->holder || is_rule)
      vec_push(s->reader->task, &above, (member){all.items[i], prop_constant(true)});
  size_t end = word->number == PRONOUN_THAT ? s->speaker->position : 0;
  if (word->number == PRONOUN_THAT && !end && !plural && !is_rule && s->reader->props->role_count)
    above = last_said(s);
  for (size_t i = plural || !end ? 0 : end - 1; i < end; i++)
    vec_push(s->reader->task, &above,
             (member){s->speaker->holder->parts.items[i], prop_constant(true)});
  if (above.count <= plural)
    reader_trouble(s->reader, word, "it is not clear what this refers to");
  return above;
}

static group united(const context *s, group first, group second) {
  group all = {0};
  for (size_t i = 0; i < first.count; i++) {
    member m = first.items[i];
    m.belongs = prop_or(s->reader->props, m.belongs, group_has(s, second, m.thing));
    vec_push(s->reader->task, &all, m);
  }
  for (size_t i = 0; i < second.count; i++)
    if (prop_is(group_has(s, first, second.items[i].thing), false))
      vec_push(s->reader->task, &all, second.items[i]);
  return all;
}

group meaning_members(const context *s, const form *phrase) {
  for (const binding *bound = s->bindings; bound; bound = bound->outer)
    if (bound->phrase == phrase)
      return group_of(s, bound->thing);
  if (phrase->op == FORM_PHRASE)
    return of_simple_phrase(s, phrase);
  if (phrase->op == FORM_PRONOUN)
    return of_pronoun(s, phrase);
  if (phrase->op == FORM_AND || phrase->op == FORM_OR) {
    group first = meaning_members(s, phrase->part[0]);
    context after =
        meaning_refer(s, phrase->part[0]->sorts, form_has(phrase->part[0], MARK_PLURAL), first);
    return united(s, first, meaning_members(&after, phrase->part[1]));
  }
  reader_trouble(s->reader, phrase, "it is not clear which ones are meant");
  return (group){0};
}

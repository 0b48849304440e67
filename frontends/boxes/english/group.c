// Finds the things that a noun phrase ranges over, before its determiner says how many must do.

#include "frontends/boxes/english/meaning.h"

group group_of(const scene *s, thing only) {
  group members = {0};
  vec_push(s->reader->task, &members, (member){only, prop_constant(true)});
  return members;
}

prop group_has(const scene *s, group members, thing candidate) {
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

prop group_numbers(const scene *s, const term *phrase, group members, int32_t size) {
  prop_list conditions = {0};
  for (size_t i = 0; i < members.count; i++)
    vec_push(s->reader->task, &conditions, members.items[i].belongs);
  props *p = s->reader->props;
  if (term_determiner(phrase) != TERM_SOLE &&
      prop_is(prop_count(p, conditions, ORDER_MORE, size), true))
    return reader_trouble(s->reader, phrase, "there are more of these, so which are meant?");
  return prop_count(p, conditions, ORDER_EQUAL, size);
}

// The number in "the two", "both" or "the only"; NULL for other phrases.
static const term *stated_size(const term *phrase) {
  term_op determiner = term_determiner(phrase);
  bool may_state = determiner == TERM_THE || determiner == TERM_SOLE || determiner == TERM_ALL;
  return may_state ? phrase->part[0]->part[0] : NULL;
}

// Whether the noun gives no more than a kind and a place, and so leaves open which box is meant.
static bool is_unplaced(const term *noun) {
  if (noun->op == TERM_AND)
    return is_unplaced(noun->part[0]) && is_unplaced(noun->part[1]);
  if (noun->op == TERM_AMONG)
    return noun->part[0]->op == TERM_PHRASE && is_unplaced(noun->part[0]->part[1]);
  return noun->op == TERM_KIND || noun->op == TERM_OTHER || noun->op == TERM_MIDDLE ||
         (noun->op == TERM_PLACE && is_unplaced(noun->part[1]));
}

// "The other one" and "the top statement", unlike "the true box", are of just one thing.
static bool names_one(const term *phrase) {
  return term_determiner(phrase) == TERM_THE && !term_has(phrase, MARK_PLURAL) &&
         is_unplaced(phrase->part[1]);
}

prop group_fits(const scene *s, const term *phrase, group members) {
  const term *size = stated_size(phrase);
  if (size || names_one(phrase))
    return group_numbers(s, phrase, members, size ? size->number : 1);
  return prop_constant(true);
}

static group described(const scene *s, const term *phrase) {
  const term *noun = phrase->part[1];
  scene inner = *s;
  inner.subject = phrase;
  inner.negated = scene_denies(s, phrase);
  inner.nearest = term_determiner(phrase) == TERM_THE && !term_has(phrase, MARK_PLURAL);
  group members = {0};
  for (uint32_t sort = 1; sort < SORT_ANY; sort <<= 1) {
    thing_list all = noun->sorts & sort ? world_things(s->reader->world, sort) : (thing_list){0};
    for (size_t i = 0; i < all.count; i++) {
      prop belongs = meaning_of_predicate(&inner, noun, all.items[i]);
      if (!prop_is(belongs, false))
        vec_push(s->reader->task, &members, (member){all.items[i], belongs});
    }
  }
  return members;
}

// On a box with several statements, "the top statement" and "both statements" are its own.
static group at_home(const scene *s, const term *phrase, group members, thing home) {
  group own = {0};
  for (size_t i = 0; i < members.count; i++)
    if (members.items[i].thing->holder == home)
      vec_push(s->reader->task, &own, members.items[i]);
  const term *size = stated_size(phrase);
  if (size)
    return own.count == (size_t)size->number ? own : members;
  if (term_determiner(phrase) != TERM_THE)
    return members;
  if (!term_has(phrase, MARK_PLURAL))
    return own.count == 1 ? own : members;
  if (!term_has(phrase, MARK_OTHER))
    return members;
  return reader_choose(s->reader, phrase, 2, "add 'on this box', or say 'all other'") ? members
                                                                                      : own;
}

static group of_simple_phrase(const scene *s, const term *phrase) {
  group members = described(s, phrase);
  if (term_determiner(phrase) == TERM_SOLE || !is_unplaced(phrase->part[1]))
    return members;
  thing home = s->home ? s->home : s->speaker->holder;
  if (phrase->sorts == SORT_STATEMENT && home->parts.count > 1)
    members = at_home(s, phrase, members, home);
  if (names_one(phrase) && members.count != 1 && is_certain(members))
    reader_trouble(s->reader, phrase, "it is not clear which one this is");
  return members;
}

static group of_pronoun(const scene *s, const term *word) {
  if (word->number == PRONOUN_OWNER)
    return group_of(s, s->owner);
  bool plural = term_has(word, MARK_PLURAL);
  for (const referent *known = s->referents; known; known = known->outer)
    if ((known->sorts & word->sorts) && known->plural == plural)
      return known->members;
  group above = {0};
  size_t end = word->number == PRONOUN_THAT ? s->speaker->position : 0;
  for (size_t i = plural || !end ? 0 : end - 1; i < end; i++)
    vec_push(s->reader->task, &above,
             (member){s->speaker->holder->parts.items[i], prop_constant(true)});
  if (above.count <= plural)
    reader_trouble(s->reader, word, "it is not clear what this refers to");
  return above;
}

static group united(const scene *s, group first, group second) {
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

group meaning_members(const scene *s, const term *phrase) {
  for (const binding *bound = s->bindings; bound; bound = bound->outer)
    if (bound->phrase == phrase)
      return group_of(s, bound->thing);
  if (phrase->op == TERM_PHRASE)
    return of_simple_phrase(s, phrase);
  if (phrase->op == TERM_PRONOUN)
    return of_pronoun(s, phrase);
  if (phrase->op == TERM_AND || phrase->op == TERM_OR) {
    group first = meaning_members(s, phrase->part[0]);
    scene after =
        meaning_refer(s, phrase->part[0]->sorts, term_has(phrase->part[0], MARK_PLURAL), first);
    return united(s, first, meaning_members(&after, phrase->part[1]));
  }
  reader_trouble(s->reader, phrase, "it is not clear which ones are meant");
  return (group){0};
}

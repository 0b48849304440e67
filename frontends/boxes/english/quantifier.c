// Noun phrases: how many of their things must pass the test that the rest of the sentence sets.

#include "frontends/boxes/english/meaning.h"

// For each member, that it belongs and passes, or with `value` false, that it belongs and fails.
static prop_list outcomes(const scene *s, group members, const test *said, bool value) {
  props *p = s->reader->props;
  prop_list items = {0};
  for (size_t i = 0; i < members.count; i++) {
    reader_step(s->reader);
    prop passes = said->passes(said, members.items[i].thing);
    prop item = prop_and(p, members.items[i].belongs, value ? passes : prop_not(p, passes));
    if (!prop_is(item, false))
      vec_push(p->task, &items, item);
  }
  return items;
}

static prop any_of(props *p, prop_list items) {
  prop result = prop_constant(false);
  for (size_t i = 0; i < items.count; i++)
    result = prop_or(p, result, items.items[i]);
  return result;
}

prop meaning_of_some(const scene *s, group members, const test *said) {
  return any_of(s->reader->props, outcomes(s, members, said, true));
}

prop meaning_of_all(const scene *s, group members, const test *said) {
  props *p = s->reader->props;
  return prop_not(p, any_of(p, outcomes(s, members, said, false)));
}

// Scope

scene meaning_bind(const scene *s, const term *phrase, thing chosen) {
  scene inner = *s;
  inner.bindings =
      task_copy(s->reader->task, &(binding){phrase, chosen, s->bindings}, 1, sizeof(binding));
  return inner;
}

static const binding *bound(const scene *s, const term *phrase) {
  const binding *found = s->bindings;
  while (found && found->phrase != phrase)
    found = found->outer;
  return found;
}

static bool outscopes(const scene *s, const term *place, const term *phrase) {
  term_op head = term_determiner(phrase);
  bool single = !term_has(phrase, MARK_PLURAL);
  if (term_has(phrase, MARK_SPELT) && head == TERM_SOME)
    return true;
  switch (term_determiner(place)) {
  case TERM_BARE:
  case TERM_ANY:
  case TERM_PRONOUN:
    return false;
  case TERM_THE:
    return !term_has(place, MARK_PLURAL) || (single && head == TERM_THE);
  case TERM_AND:
  case TERM_ALL:
    if (term_counts(phrase) && !(single && place->op != TERM_AND))
      return reader_choose(s->reader, place, 2, "say 'each' or 'in total'");
    return head == TERM_BARE || (single && head != TERM_EACH && head != TERM_NO);
  case TERM_SOME:
  case TERM_OR:
    if (head == TERM_ALL || head == TERM_EACH)
      return !reader_choose(s->reader, place, 2, "say 'any' or 'at least one'");
    return head != TERM_BARE && head != TERM_NO && head != TERM_ANY;
  default:
    return true;
  }
}

const term *meaning_wide_phrase(const scene *s, const term *phrase, const term *description) {
  const term *const *part = description->part;
  switch (description->op) {
  case TERM_RELATED:
    if (part[0]->op != TERM_IN || (phrase->sorts & SORT_GEMS) || bound(s, part[1]) ||
        meaning_is_copy(phrase, description))
      return NULL;
    return outscopes(s, part[1], phrase) ? part[1] : NULL;
  case TERM_AND: {
    const term *first = meaning_wide_phrase(s, phrase, part[0]);
    return first ? first : meaning_wide_phrase(s, phrase, part[1]);
  }
  case TERM_AMONG:
    return meaning_wide_phrase(s, phrase, part[0]);
  case TERM_PHRASE:
    return bound(s, description) ? NULL : meaning_wide_phrase(s, phrase, part[1]);
  case TERM_BEST:
    return meaning_wide_phrase(s, phrase, part[2]);
  default:
    return NULL;
  }
}

static prop passes_within(const test *self, thing place) {
  scene inner = meaning_bind(self->scene, self->wide, place);
  return meaning_of_phrase(&inner, self->phrase, self->role, self->inner);
}

// Determiners

// "The true box" does not say that there is only one. If there are two, then "the gems are in the
// true box" plainly means either, but "the true box is empty" may mean both. And if there may be
// none, "the true box is not ..." may hold for that reason.
static bool may_mean_all(const scene *s, group members, const test *said) {
  props *p = s->reader->props;
  if (members.count <= 1)
    return members.count == 1 && said->term->op == TERM_NOT && term_has(said->term, MARK_GEMS);
  prop_list passing = {0};
  for (size_t i = 0; i < members.count; i++)
    vec_push(p->task, &passing, said->passes(said, members.items[i].thing));
  return !prop_is(prop_count(p, passing, ORDER_AT_MOST, 1), true);
}

static bool takes_all(const scene *s, const term *phrase, role use, group members,
                      const test *said) {
  if (term_has(phrase, MARK_PLURAL))
    return members.count && use != ROLE_DENIED && use != ROLE_GATHERED && use != ROLE_EXISTS;
  return term_determiner(phrase) == TERM_THE && use != ROLE_EXISTS &&
         may_mean_all(s, members, said) &&
         reader_choose(s->reader, phrase, 2, "say 'a' or 'every'");
}

static prop definite(const scene *s, const term *phrase, role use, const test *said) {
  group members = meaning_members(s, phrase);
  prop fits = group_fits(s, phrase, members);
  bool all = takes_all(s, phrase, use, members, said);
  return prop_and(s->reader->props, fits,
                  (all ? meaning_of_all : meaning_of_some)(s, members, said));
}

static prop counted(const scene *s, const term *determiner, prop_list items) {
  props *p = s->reader->props;
  const term *const *part = determiner->part;
  if (determiner->op == TERM_NUMBER)
    return prop_count(p, items, ORDER_EQUAL, determiner->number);
  if (determiner->op == TERM_PARITY)
    return determiner->number ? prop_odd(p, items) : prop_not(p, prop_odd(p, items));
  if (determiner->op == TERM_COUNT) {
    prop exact = prop_count(p, items, (order)part[0]->number, part[1]->number);
    bool means_any = (part[0]->number == ORDER_AT_LEAST && part[1]->number == 1) ||
                     (determiner->number && s->negated);
    return means_any ? any_of(p, items) : exact;
  }
  prop first = counted(s, part[0], items), second = counted(s, part[1], items);
  return determiner->op == TERM_EITHER ? prop_or(p, first, second) : prop_and(p, first, second);
}

// A number is exact, but "one of them is false" may well leave room for another, and "two
// statements are identical" for another pair.
static bool allows_more(const scene *s, const term *phrase, role use, const test *said) {
  if (use == ROLE_SUBJECT && said->term && term_has(said->term, MARK_TOGETHER))
    return true;
  bool of_several = phrase->part[1]->op == TERM_AMONG;
  if (phrase->part[0]->number != 1 || use != ROLE_SUBJECT)
    return phrase->part[0]->number == 1 && of_several;
  return reader_choose(s->reader, phrase, 2, "say 'exactly one' or 'at least one'") != of_several;
}

static const term *exception_in(const term *noun) {
  if (noun->op == TERM_AMONG && noun->part[0]->op == TERM_PHRASE)
    return exception_in(noun->part[0]->part[1]);
  if (noun->op != TERM_AND)
    return noun->op == TERM_EXCEPT ? noun : NULL;
  const term *first = exception_in(noun->part[0]);
  return first ? first : exception_in(noun->part[1]);
}

// All pass, or with `value` false, none does. What is excepted may be meant to do the opposite.
static prop universal(const scene *s, const term *phrase, const test *said, bool value) {
  props *p = s->reader->props;
  group members = meaning_members(s, phrase);
  prop holds = prop_not(p, any_of(p, outcomes(s, members, said, !value)));
  holds = prop_and(p, group_fits(s, phrase, members), holds);
  const term *exception = exception_in(phrase->part[1]);
  if (!exception || reader_choose(s->reader, exception, 2, "say 'other than', or say it of each"))
    return holds;
  group excepted = meaning_members(s, exception->part[0]);
  return prop_and(p, holds, prop_not(p, any_of(p, outcomes(s, excepted, said, value))));
}

static bool means_all(const scene *s, const term *phrase, role use) {
  term_op determiner = term_determiner(phrase);
  if ((determiner == TERM_ALL || determiner == TERM_EACH) && use == ROLE_DENIED)
    return !reader_choose(s->reader, phrase, 2, "say 'either' or 'any', or start with 'not all'");
  if (determiner == TERM_ALL || determiner == TERM_EACH)
    return use != ROLE_GATHERED;
  if (determiner == TERM_ANY && use == ROLE_SUBJECT)
    return !s->supposed && !s->negated;
  return determiner != TERM_SOME && (use <= ROLE_EACH || use == ROLE_STANDARD);
}

static prop simple(const scene *s, const term *phrase, role use, const test *said) {
  props *p = s->reader->props;
  const term *determiner = phrase->part[0];
  if (determiner->op == TERM_NO)
    return universal(s, phrase, said, false);
  if (determiner->op < TERM_NO)
    return means_all(s, phrase, use) ? universal(s, phrase, said, true)
                                     : meaning_of_some(s, meaning_members(s, phrase), said);
  group members = meaning_members(s, phrase);
  prop_list passing = outcomes(s, members, said, true);
  if (determiner->op == TERM_SHARE)
    return prop_compare(p, passing, (order)determiner->part[0]->number,
                        outcomes(s, members, said, false));
  if (determiner->op == TERM_SAVE)
    return prop_count(p, outcomes(s, members, said, false), ORDER_EQUAL, determiner->number);
  if (determiner->op == TERM_VERSUS) {
    term rivals = *phrase;
    rivals.part[1] = determiner->part[1];
    group others = meaning_members(s, english_term(&s->reader->english->terms, rivals));
    return prop_compare(p, passing, (order)determiner->part[0]->number,
                        outcomes(s, others, said, true));
  }
  if (determiner->op == TERM_NUMBER && allows_more(s, phrase, use, said))
    return determiner->number == 1 ? any_of(p, passing)
                                   : prop_count(p, passing, ORDER_AT_LEAST, determiner->number);
  return counted(s, determiner, passing);
}

// "Only the top statement" may be set against just the rest of its box.
static bool has_place_on_box(const term *phrase, group named) {
  return phrase->sorts == SORT_STATEMENT && named.count == 1 &&
         english_has_part(phrase, TERM_PLACE);
}

// The things named pass, and nothing else of their sort does.
static prop only(const scene *s, const term *phrase, role use, const test *said) {
  props *p = s->reader->props;
  group named = meaning_members(s, phrase), rest = {0};
  thing_list all = world_things(s->reader->world, phrase->sorts);
  if (has_place_on_box(phrase, named) &&
      !reader_choose(s->reader, phrase, 2, "say 'the only one on its box', or 'in the room'"))
    all = named.items[0].thing->holder->parts;
  for (size_t i = 0; i < all.count; i++)
    vec_push(p->task, &rest,
             (member){all.items[i], prop_not(p, group_has(s, named, all.items[i]))});
  prop no_others = prop_not(p, meaning_of_some(s, rest, said));
  if (english_is_definite(phrase))
    return prop_and(p, meaning_of_phrase(s, phrase, ROLE_SUBJECT, said), no_others);
  return use == ROLE_SUBJECT ? no_others : prop_and(p, meaning_of_some(s, named, said), no_others);
}

static prop listed(const scene *s, const term *list, role use, const test *said) {
  const term *head = list->part[0];
  prop first = meaning_of_phrase(s, head, use, said);
  scene after = *s;
  if (term_has(list->part[1], MARK_PRONOUN) && english_is_definite(head))
    after = meaning_refer(s, head->sorts, term_has(head, MARK_PLURAL), meaning_members(s, head));
  prop second = meaning_of_phrase(&after, list->part[1], use, said);
  bool any_will_do = use == ROLE_GATHERED || (use == ROLE_DENIED && !list->number);
  if (list->op == TERM_AND && any_will_do && english_is_definite(list))
    return prop_or(s->reader->props, first, second);
  return meaning_joined(s, list, first, second);
}

prop meaning_of_phrase(const scene *s, const term *phrase, role use, const test *said) {
  const binding *chosen = bound(s, phrase);
  if (chosen)
    return said->passes(said, chosen->thing);
  const term *wide = phrase->op == TERM_PHRASE ? meaning_wide_phrase(s, phrase, phrase) : NULL;
  if (wide)
    return meaning_of_phrase(
        s, wide, use == ROLE_DENIED ? use : ROLE_OBJECT,
        &(test){passes_within, s, said->term, phrase, .wide = wide, .inner = said, .role = use});
  if (phrase->op == TERM_NOT)
    return prop_not(s->reader->props, meaning_of_phrase(s, phrase->part[0], use, said));
  if (phrase->op <= TERM_XOR)
    return listed(s, phrase, use, said);
  if (phrase->op == TERM_ONLY)
    return only(s, phrase->part[0], use, said);
  return english_is_definite(phrase) ? definite(s, phrase, use, said)
                                     : simple(s, phrase, use, said);
}

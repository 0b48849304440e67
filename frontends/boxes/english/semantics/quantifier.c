// Noun phrases: how many of their things must pass the test that the rest of the sentence sets.

#include "frontends/boxes/english/semantics/meaning.h"

// For each member, that it belongs and passes, or with `value` false, that it belongs and fails.
static prop_list outcomes(const context *s, group members, const test *said, bool value) {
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

prop meaning_of_some(const context *s, group members, const test *said) {
  return any_of(s->reader->props, outcomes(s, members, said, true));
}

prop meaning_of_all(const context *s, group members, const test *said) {
  props *p = s->reader->props;
  return prop_not(p, any_of(p, outcomes(s, members, said, false)));
}

// Scope

context meaning_bind(const context *s, const form *phrase, thing chosen) {
  context inner = *s;
  inner.bindings =
      task_copy(s->reader->task, &(binding){phrase, chosen, s->bindings}, 1, sizeof(binding));
  return inner;
}

static const binding *bound(const context *s, const form *phrase) {
  const binding *found = s->bindings;
  while (found && found->phrase != phrase)
    found = found->outer;
  return found;
}

static bool outscopes(const context *s, const form *place, const form *phrase) {
  form_op head = form_determiner(phrase);
  bool single = !form_has(phrase, MARK_PLURAL);
  if (form_has(phrase, MARK_SPELT) && head == FORM_SOME)
    return true;
  switch (form_determiner(place)) {
  case FORM_BARE:
  case FORM_ANY:
  case FORM_PRONOUN:
    return false;
  case FORM_THE:
    return !form_has(place, MARK_PLURAL) || (single && head == FORM_THE);
  case FORM_AND:
  case FORM_ALL:
    if (form_counts(phrase) && !(single && place->op != FORM_AND))
      return reader_choose(s->reader, place, 2, "say 'each' or 'in total'");
    return head == FORM_BARE || (single && head != FORM_EACH && head != FORM_NO);
  case FORM_SOME:
  case FORM_OR:
    if (head == FORM_ALL || head == FORM_EACH)
      return !reader_choose(s->reader, place, 2, "say 'any' or 'at least one'");
    return head != FORM_BARE && head != FORM_NO && head != FORM_ANY;
  default:
    return true;
  }
}

const form *meaning_wide_phrase(const context *s, const form *phrase, const form *description) {
  const form *const *part = description->part;
  switch (description->op) {
  case FORM_RELATED:
    if (part[0]->op != FORM_IN || (phrase->sorts & SORT_GEMS) || bound(s, part[1]) ||
        meaning_is_copy(phrase, description))
      return NULL;
    return outscopes(s, part[1], phrase) ? part[1] : NULL;
  case FORM_AND: {
    const form *first = meaning_wide_phrase(s, phrase, part[0]);
    return first ? first : meaning_wide_phrase(s, phrase, part[1]);
  }
  case FORM_AMONG:
    return meaning_wide_phrase(s, phrase, part[0]);
  case FORM_PHRASE:
    return bound(s, description) ? NULL : meaning_wide_phrase(s, phrase, part[1]);
  case FORM_BEST:
    return meaning_wide_phrase(s, phrase, part[2]);
  default:
    return NULL;
  }
}

static prop passes_within(const test *self, thing place) {
  context inner = meaning_bind(self->context, self->wide, place);
  return meaning_of_phrase(&inner, self->phrase, self->role, self->inner);
}

// Determiners

// "The true box" does not say that there is only one. If there are two, then "the gems are in the
// true box" plainly means either, but "the true box is empty" may mean both. And if there may be
// none, "the true box is not ..." may hold for that reason.
static bool may_mean_all(const context *s, group members, const test *said) {
  props *p = s->reader->props;
  if (members.count <= 1)
    return members.count == 1 && said->form->op == FORM_NOT && form_has(said->form, MARK_GEMS);
  prop_list passing = {0};
  for (size_t i = 0; i < members.count; i++)
    vec_push(p->task, &passing, said->passes(said, members.items[i].thing));
  return !prop_is(prop_count(p, passing, ORDER_AT_MOST, 1), true);
}

static bool takes_all(const context *s, const form *phrase, role use, group members,
                      const test *said) {
  if (form_has(phrase, MARK_PLURAL))
    return members.count && use != ROLE_DENIED && use != ROLE_GATHERED && use != ROLE_EXISTS;
  return form_determiner(phrase) == FORM_THE && use != ROLE_EXISTS &&
         may_mean_all(s, members, said) &&
         reader_choose(s->reader, phrase, 2, "say 'a' or 'every'");
}

static prop definite(const context *s, const form *phrase, role use, const test *said) {
  group members = meaning_members(s, phrase);
  prop fits = group_fits(s, phrase, members);
  bool all = takes_all(s, phrase, use, members, said);
  return prop_and(s->reader->props, fits,
                  (all ? meaning_of_all : meaning_of_some)(s, members, said));
}

prop meaning_of_count(const context *s, const form *determiner, prop_list items) {
  props *p = s->reader->props;
  const form *const *part = determiner->part;
  if (determiner->op == FORM_NUMBER)
    return prop_count(p, items, ORDER_EQUAL, determiner->number);
  if (determiner->op == FORM_PARITY)
    return determiner->number ? prop_odd(p, items) : prop_not(p, prop_odd(p, items));
  if (determiner->op == FORM_COUNT) {
    prop exact = prop_count(p, items, (order)part[0]->number, part[1]->number);
    bool means_any = (part[0]->number == ORDER_AT_LEAST && part[1]->number == 1) ||
                     (determiner->number && s->negated);
    return means_any ? any_of(p, items) : exact;
  }
  prop first = meaning_of_count(s, part[0], items), second = meaning_of_count(s, part[1], items);
  return determiner->op == FORM_EITHER ? prop_or(p, first, second) : prop_and(p, first, second);
}

// A number is exact, but "one of them is false" may well leave room for another, and "two
// statements are identical" for another pair.
static bool allows_more(const context *s, const form *phrase, role use, const test *said) {
  if (use == ROLE_SUBJECT && said->form && form_has(said->form, MARK_TOGETHER))
    return true;
  bool of_several = phrase->part[1]->op == FORM_AMONG;
  if (phrase->part[0]->number != 1 || use != ROLE_SUBJECT)
    return phrase->part[0]->number == 1 && of_several;
  return reader_choose(s->reader, phrase, 2, "say 'exactly one' or 'at least one'") != of_several;
}

static const form *exception_in(const form *noun) {
  if (noun->op == FORM_AMONG && noun->part[0]->op == FORM_PHRASE)
    return exception_in(noun->part[0]->part[1]);
  if (noun->op != FORM_AND)
    return noun->op == FORM_EXCEPT ? noun : NULL;
  const form *first = exception_in(noun->part[0]);
  return first ? first : exception_in(noun->part[1]);
}

// All pass, or with `value` false, none does. What is excepted may be meant to do the opposite.
static prop universal(const context *s, const form *phrase, const test *said, bool value) {
  props *p = s->reader->props;
  group members = meaning_members(s, phrase);
  prop holds = prop_not(p, any_of(p, outcomes(s, members, said, !value)));
  holds = prop_and(p, group_fits(s, phrase, members), holds);
  const form *exception = exception_in(phrase->part[1]);
  if (!exception || reader_choose(s->reader, exception, 2, "say 'other than', or say it of each"))
    return holds;
  group excepted = meaning_members(s, exception->part[0]);
  return prop_and(p, holds, prop_not(p, any_of(p, outcomes(s, excepted, said, value))));
}

static bool means_all(const context *s, const form *phrase, role use) {
  form_op determiner = form_determiner(phrase);
  if ((determiner == FORM_ALL || determiner == FORM_EACH) && use == ROLE_DENIED)
    return !reader_choose(s->reader, phrase, 2, "say 'either' or 'any', or start with 'not all'");
  if (determiner == FORM_ALL || determiner == FORM_EACH)
    return use != ROLE_GATHERED;
  if (determiner == FORM_ANY && use == ROLE_SUBJECT)
    return !s->supposed && !s->negated;
  return determiner != FORM_SOME && (use <= ROLE_EACH || use == ROLE_STANDARD);
}

static prop simple(const context *s, const form *phrase, role use, const test *said) {
  props *p = s->reader->props;
  const form *determiner = phrase->part[0];
  if (determiner->op == FORM_NO)
    return universal(s, phrase, said, false);
  if (determiner->op < FORM_NO)
    return means_all(s, phrase, use) ? universal(s, phrase, said, true)
                                     : meaning_of_some(s, meaning_members(s, phrase), said);
  group members = meaning_members(s, phrase);
  prop_list passing = outcomes(s, members, said, true);
  if (determiner->op == FORM_SHARE)
    return prop_compare(p, passing, (order)determiner->part[0]->number,
                        outcomes(s, members, said, false));
  if (determiner->op == FORM_SAVE)
    return prop_count(p, outcomes(s, members, said, false), ORDER_EQUAL, determiner->number);
  if (determiner->op == FORM_VERSUS) {
    form rivals = *phrase;
    rivals.part[1] = determiner->part[1];
    group others = meaning_members(s, english_form(&s->reader->english->forms, rivals));
    return prop_compare(p, passing, (order)determiner->part[0]->number,
                        outcomes(s, others, said, true));
  }
  if (determiner->op == FORM_NUMBER && allows_more(s, phrase, use, said))
    return determiner->number == 1 ? any_of(p, passing)
                                   : prop_count(p, passing, ORDER_AT_LEAST, determiner->number);
  return meaning_of_count(s, determiner, passing);
}

// "Only the top statement" may be set against just the rest of its box.
static bool has_place_on_box(const form *phrase, group named) {
  return phrase->sorts == SORT_STATEMENT && named.count == 1 &&
         english_has_part(phrase, FORM_PLACE);
}

// The things named pass, and nothing else of their sort does.
static prop only(const context *s, const form *phrase, role use, const test *said) {
  props *p = s->reader->props;
  group named = meaning_members(s, phrase), rest = {0};
  thing_list all = universe_things(s->reader->universe, phrase->sorts);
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

static prop listed(const context *s, const form *list, role use, const test *said) {
  const form *head = list->part[0];
  prop first = meaning_of_phrase(s, head, use, said);
  context after = *s;
  if (form_has(list->part[1], MARK_PRONOUN) && english_is_definite(head))
    after = meaning_refer(s, head->sorts, form_has(head, MARK_PLURAL), meaning_members(s, head));
  prop second = meaning_of_phrase(&after, list->part[1], use, said);
  bool any_will_do = use == ROLE_GATHERED || (use == ROLE_DENIED && !list->number);
  if (list->op == FORM_AND && any_will_do && english_is_definite(list))
    return prop_or(s->reader->props, first, second);
  return meaning_joined(s, list, first, second);
}

prop meaning_of_phrase(const context *s, const form *phrase, role use, const test *said) {
  const binding *chosen = bound(s, phrase);
  if (chosen)
    return said->passes(said, chosen->thing);
  const form *wide = phrase->op == FORM_PHRASE ? meaning_wide_phrase(s, phrase, phrase) : NULL;
  if (wide)
    return meaning_of_phrase(
        s, wide, use == ROLE_DENIED ? use : ROLE_OBJECT,
        &(test){passes_within, s, said->form, phrase, .wide = wide, .inner = said, .role = use});
  if (phrase->op == FORM_NOT)
    return prop_not(s->reader->props, meaning_of_phrase(s, phrase->part[0], use, said));
  if (phrase->op <= FORM_XOR)
    return listed(s, phrase, use, said);
  if (phrase->op == FORM_ONLY)
    return only(s, phrase->part[0], use, said);
  return english_is_definite(phrase) ? definite(s, phrase, use, said)
                                     : simple(s, phrase, use, said);
}

// Relations between two things: holding, lying next to, matching, agreeing and mentioning.

#include "frontends/boxes/english/semantics/meaning.h"

#include <stdlib.h>
#include <string.h>

// Formulas without labels have no words to share.
static bool same_words(thing x, thing y) {
  return x->sort == y->sort && *x->text && strcmp(x->text, y->text) == 0;
}

// Whether `whole` is or holds something with the same words as `x`, other than `ignored`.
static bool holds_copy(const context *s, thing whole, thing x, thing ignored) {
  reader_step(s->reader);
  if (whole->sort == x->sort)
    return whole != ignored && same_words(whole, x);
  for (size_t i = 0; i < whole->parts.count; i++)
    if (holds_copy(s, whole->parts.items[i], x, ignored))
      return true;
  return false;
}

static bool matches(const context *s, const form *relation, thing x, thing y) {
  if (x->sort == SORT_STATEMENT)
    return holds_copy(s, y, x, x);
  size_t shared = 0;
  for (size_t i = 0; i < x->parts.count; i++)
    shared += holds_copy(s, y, x->parts.items[i], x->parts.items[i]);
  if (!shared || y->sort == SORT_STATEMENT || relation->number == LIKENESS_PART ||
      (shared == x->parts.count && shared == y->parts.count))
    return shared > 0;
  return !reader_choose(s->reader, relation, 2, "say whether one statement must match or all");
}

static prop agrees(const context *s, thing x, thing y) {
  props *p = s->reader->props;
  prop x_true = meaning_of_truth(s, x, true), x_false = meaning_of_truth(s, x, false);
  prop alike = prop_same(p, x_true, meaning_of_truth(s, y, true));
  return prop_and(p, alike, prop_same(p, x_false, meaning_of_truth(s, y, false)));
}

static bool has_word(thing x, const char *stem) {
  size_t length = strlen(stem);
  if (x->sort == SORT_WORD)
    return strncmp(x->text, stem, length) == 0 &&
           (!x->text[length] || x->text[length] == '\'' || strcmp(x->text + length, "s") == 0);
  for (size_t i = 0; i < x->parts.count; i++)
    if (has_word(x->parts.items[i], stem))
      return true;
  return false;
}

static bool mentions(thing x, thing y) {
  if (y->sort & SORT_TEXT)
    return thing_within(y, x);
  return has_word(x, y->text);
}

static bool at_edge(thing whole, thing part, bool start) {
  while (whole != part && whole->parts.count)
    whole = whole->parts.items[start ? 0 : whole->parts.count - 1];
  return whole == part;
}

static bool lies(const context *s, const form *relation, thing x, thing y) {
  if (x->holder && y->holder && s->reader->english->has_one_each) {
    x = x->holder;
    y = y->holder;
  }
  int64_t distance = (int64_t)x->position - (int64_t)y->position;
  if (relation->op == FORM_NEXT)
    return llabs(distance) == 1;
  distance = relation->number < 0 ? -distance : distance;
  bool directly = abs(relation->number) == 2 || s->nearest;
  return x->holder == y->holder && (directly ? distance == 1 : distance > 0);
}

// The gems lie where their box does.
static prop lies_in_row(const context *s, const form *relation, thing x, thing y) {
  if (x->sort != SORT_GEMS && y->sort != SORT_GEMS)
    return prop_constant(lies(s, relation, x, y));
  props *p = s->reader->props;
  thing_list boxes = universe_things(s->reader->universe, SORT_BOX);
  prop result = prop_constant(false);
  for (size_t i = 0; i < boxes.count; i++) {
    thing box = boxes.items[i];
    if (lies(s, relation, x->sort == SORT_GEMS ? box : x, y->sort == SORT_GEMS ? box : y))
      result = prop_or(p, result, prop_fact(p, FACT_GEMS, i, 0));
  }
  return result;
}

static prop is_inside(const context *s, thing x, thing y) {
  if (x->sort == SORT_GEMS && y->sort == SORT_BOX)
    return prop_fact(s->reader->props, FACT_GEMS, y->box, 0);
  return prop_constant(x != y && thing_within(x, y));
}

// People are alike if their roles are.
static prop same_role(const context *s, const form *relation, thing x, thing y) {
  props *p = s->reader->props;
  prop same = prop_constant(true);
  for (size_t role = 0; role < p->role_count; role++) {
    prop first = prop_fact(p, FACT_ROLE, x->box, role);
    same = prop_and(p, same, prop_same(p, first, prop_fact(p, FACT_ROLE, y->box, role)));
  }
  return relation->number == LIKENESS_NONE ? prop_not(p, same) : same;
}

prop meaning_of_relation(const context *s, const form *relation, thing x, thing y) {
  reader_step(s->reader);
  bool of_people = s->reader->props->role_count && x->sort == SORT_BOX && y->sort == SORT_BOX;
  if (of_people && relation->op == FORM_MATCHES)
    return same_role(s, relation, x, y);
  if (of_people && (relation->op == FORM_NEXT || relation->op == FORM_ACROSS))
    return reader_trouble(s->reader, relation, "it is not known where the islanders stand");
  if (s->reader->props->role_count && relation->op == FORM_DOWN)
    return reader_trouble(s->reader, relation, "say whose statement it is");
  switch (relation->op) {
  case FORM_HAS:
    return is_inside(s, y, x);
  case FORM_IN:
    return is_inside(s, x, y);
  case FORM_IS:
    return prop_constant(x == y);
  case FORM_MATCHES:
    return prop_constant(x != y &&
                         matches(s, relation, x, y) == (relation->number != LIKENESS_NONE));
  case FORM_REPEATS:
    return prop_constant(same_words(x, y));
  case FORM_AGREES:
    return relation->number ? agrees(s, x, y) : prop_not(s->reader->props, agrees(s, x, y));
  case FORM_EXCEEDS:
    return meaning_of_comparison(s, relation->part[1], x, (order)relation->part[0]->number, y);
  case FORM_MENTIONS:
    return prop_constant(mentions(x, y));
  case FORM_EDGE:
    return prop_constant(at_edge(x, y, relation->number > 0));
  default:
    return lies_in_row(s, relation, x, y);
  }
}

// With a noun phrase for the second thing

bool meaning_is_copy(const form *subject, const form *related) {
  const form *relation = related->part[0], *place = related->part[1];
  if (relation->op != FORM_IN || relation->number == PRESENCE_PLAIN ||
      (subject->sorts & SORT_GEMS) || form_has(subject, MARK_SPELT))
    return false;
  if (relation->number == PRESENCE_COPY)
    return true;
  if (english_has_part(subject, FORM_SELF))
    return form_has(place, MARK_OTHER) || !form_has(place, MARK_GEMS | MARK_TRUTH);
  if (english_is_definite(place))
    return false;
  form_op determiner = form_determiner(place);
  bool counts = determiner == FORM_ALL || determiner == FORM_EACH ||
                (form_counts(place) && !form_has(place, MARK_GEMS | MARK_TRUTH));
  return (counts || form_has(place, MARK_OTHER)) && !form_has(subject, MARK_TRUTH);
}

static prop is_related(const test *self, thing y) {
  return meaning_of_relation(self->context, self->form, self->thing, y);
}

static prop is_copied(const test *self, thing y) {
  return prop_constant(holds_copy(self->context, y, self->thing, NULL));
}

// "Another box has this statement" is about its words; "the box with this statement" may not be.
static bool shows_copy(const context *s, const form *relation, thing box) {
  const form *subject = s->subject;
  bool is_described = form_determiner(subject) == FORM_THE &&
                      !english_has_part(subject, FORM_NAMED) && !form_has(subject, MARK_OTHER);
  return holds_copy(s, box, s->speaker, s->speaker) &&
         (!is_described ||
          reader_choose(s->reader, relation, 2, "say 'this box' or 'another box'"));
}

// What the words alone cannot settle, or NULL.
static const char *obstacle(const context *s, const form *relation, const form *object) {
  if (relation->op == FORM_MENTIONS && (object->sorts & SORT_BOX) &&
      !english_has_part(object, FORM_NAMED))
    return "only a mention by name can be told";
  if (relation->op == FORM_EDGE && relation->number < 0 && object->op == FORM_PHRASE &&
      object->part[1]->op == FORM_WORD && strchr(object->part[1]->at->text, ' '))
    return "only one last word can be given";
  if (relation->op == FORM_IS && object->op == FORM_AND && english_is_definite(object) &&
      !s->negated && !form_has(s->subject, MARK_PLURAL))
    return "one thing cannot be both of these";
  if (s->subject->sorts == SORT_GEMS && form_determiner(s->subject) == FORM_NO &&
      form_counts(object))
    return "it is not clear whether this is about some boxes or all";
  return NULL;
}

prop meaning_of_related(const context *s, const form *related, thing x) {
  const form *relation = related->part[0], *object = related->part[1];
  const char *reason = obstacle(s, relation, object);
  if (reason)
    return reader_trouble(s->reader, object, reason);
  if (relation->op == FORM_HAS && object->op == FORM_PHRASE && object->sorts == SORT_STATEMENT &&
      english_has_part(object, FORM_SELF) && shows_copy(s, relation, x))
    return prop_constant(true);
  bool is_copy = meaning_is_copy(s->subject, related);
  // In "next to another box", the box is other than `x`.
  bool compares = relation->op == FORM_EXCEEDS ||
                  (relation->op > FORM_IS && form_determiner(object) != FORM_THE);
  context inner = *s;
  if (x->sort != SORT_GEMS && (is_copy || compares))
    inner.contrast = group_of(s, x);
  role use = s->negated ? ROLE_DENIED : ROLE_OBJECT;
  if (relation->op == FORM_IS || (relation->op == FORM_IN && !is_copy && x->sort != SORT_GEMS))
    use = ROLE_GATHERED;
  bool contrasts =
      (relation->op == FORM_MATCHES || relation->op == FORM_AGREES) && !relation->number;
  if ((relation->op == FORM_EXCEEDS || contrasts) && !s->negated) // "unlike any" is unlike each
    use = ROLE_STANDARD;
  return meaning_of_phrase(&inner, object, use,
                           &(test){is_copy ? is_copied : is_related, s, relation, .thing = x});
}

static prop flanks(const context *s, const form *phrase, thing x, int32_t side) {
  context inner = *s;
  inner.nearest = false;
  form relation = {.op = x->sort == SORT_STATEMENT ? FORM_DOWN : FORM_ACROSS, .number = side};
  return meaning_of_some(s, meaning_members(s, phrase),
                         &(test){is_related, &inner, &relation, .thing = x});
}

prop meaning_of_between(const context *s, const form *between, thing x) {
  props *p = s->reader->props;
  const form *pair = between->part[0];
  bool is_list = pair->op == FORM_AND;
  form_op determiner = form_determiner(pair);
  bool is_two = determiner == FORM_NUMBER && pair->part[0]->number == 2;
  if (!form_has(pair, MARK_PLURAL) || !(is_list || is_two || determiner <= FORM_BARE))
    return reader_trouble(s->reader, pair, "'between' needs two things");
  const form *a = is_list ? pair->part[0] : pair, *b = is_list ? pair->part[1] : pair;
  prop result = prop_constant(false);
  for (int32_t side = 1; side >= -1; side -= 2) {
    prop one_side = flanks(s, a, x, side);
    result = prop_or(p, result, prop_and(p, one_side, flanks(s, b, x, -side)));
  }
  return result;
}

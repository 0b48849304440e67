// Predicates: the condition on which something said of one thing holds.

#include "frontends/boxes/english/semantics/meaning.h"

#include <string.h>

static thing_list siblings(const context *s, thing x) {
  return x->holder ? x->holder->parts : universe_things(s->reader->universe, x->sort);
}

static prop is_other(const context *s, const form *other, thing x) {
  props *p = s->reader->props;
  if (!s->contrast.count && thing_is_rule(s->speaker))
    return reader_trouble(s->reader, other, "it is not clear which are the others");
  if (!s->contrast.count)
    return prop_constant(x->sort != SORT_KEY && !thing_within(s->speaker, x));
  prop same = prop_constant(x->sort == SORT_KEY);
  for (size_t i = 0; i < s->contrast.count; i++) {
    member m = s->contrast.items[i];
    if (thing_within(m.thing, x) || thing_within(x, m.thing))
      same = prop_or(p, same, m.belongs);
  }
  return prop_not(p, same);
}

// A statement's place is on its box, and a word's in its statement.
static prop has_place(const context *s, const form *place, thing x) {
  props *p = s->reader->props;
  thing_list row = siblings(s, x);
  int32_t number = place->part[0]->number;
  if (x->sort == SORT_STATEMENT && row.count == 1 &&
      reader_choose(s->reader, place, 2, "say whether a box's only statement counts"))
    return prop_constant(false);
  prop_list passed = {0};
  for (size_t i = 0; i < row.count; i++)
    if (number > 0 ? i < x->position : i > x->position)
      vec_push(p->task, &passed, meaning_of_predicate(s, place->part[1], row.items[i]));
  return prop_and(p, meaning_of_predicate(s, place->part[1], x),
                  prop_count(p, passed, ORDER_EQUAL, (number > 0 ? number : -number) - 1));
}

// Of four boxes, two are.
static bool is_in_middle(const context *s, thing x) {
  size_t count = siblings(s, x).count;
  bool is_of_pair = x->sort == SORT_BOX && count > 2 && count % 2 == 0 &&
                    (x->position == count / 2 || x->position + 1 == count / 2);
  return is_of_pair || (x->position > 0 && 2 * x->position + 1 == count);
}

// Sizes

static void tally_parts(const context *s, const form *counted, uint32_t sort, thing x,
                        prop_list *into) {
  for (size_t i = 0; i < x->parts.count; i++) {
    thing part = x->parts.items[i];
    if (part->sort == sort)
      vec_push(s->reader->task, into,
               counted->op == FORM_LENGTH ? prop_constant(true)
                                          : meaning_of_predicate(s, counted, part));
    else
      tally_parts(s, counted, sort, part, into);
  }
}

static prop_list tally(const context *s, const form *counted, thing x) {
  bool in_words = counted->op == FORM_LENGTH && x->sort != SORT_WORD &&
                  !reader_choose(s->reader, counted, 2, "say 'words' or 'letters'");
  prop_list items = {0};
  if (counted->sorts == SORT_GEMS)
    vec_push(s->reader->task, &items, prop_fact(s->reader->props, FACT_GEMS, x->box, 0));
  tally_parts(s, counted, in_words ? SORT_WORD : counted->sorts, x, &items);
  return items;
}

prop meaning_of_comparison(const context *s, const form *counted, thing x, order wanted, thing y) {
  prop_list left = tally(s, counted, x);
  return prop_compare(s->reader->props, left, wanted, tally(s, counted, y));
}

// Each of several equally long words is "the longest word", but "the most words" may rule out a
// tie.
static prop is_best(const context *s, const form *best, thing x) {
  props *p = s->reader->props;
  order wanted = (order)best->part[0]->number;
  if (x->sort == SORT_WORD || !reader_choose(s->reader, best, 2, "say whether a tie counts"))
    wanted |= ORDER_EQUAL;
  prop result = meaning_of_predicate(s, best->part[2], x);
  thing_list rivals = universe_things(s->reader->universe, x->sort);
  for (size_t i = 0; i < rivals.count && !prop_is(result, false); i++) {
    thing y = rivals.items[i];
    if (y == x)
      continue;
    prop competes = meaning_of_predicate(s, best->part[2], y);
    result =
        prop_and(p, result,
                 prop_implies(p, competes, meaning_of_comparison(s, best->part[1], x, wanted, y)));
  }
  return result;
}

// Words and letters

static bool is_numeral(const language *english, const char *word) {
  return !word[strspn(word, "0123456789")] || english_word_is(english, word, "Numeral");
}

static bool is_colour(const language *english, const char *word) {
  return english_word_is(english, word, "Colour") ||
         english_word_is(english, word, "<parlor-colour>");
}

// A possessive, as in "blue's", still mentions its stem.
static const char *stem(const context *s, thing word) {
  return text_copy(s->reader->task, word->text, strcspn(word->text, "'"));
}

// As "six-word" and "box's" have "six" and "box".
static bool has_piece(const char *word, const char *piece) {
  for (size_t length; *word && *word != '\''; word += length + (word[length] == '-')) {
    length = strcspn(word, "-'");
    if (length == strlen(piece) && strncmp(word, piece, length) == 0)
      return true;
  }
  return false;
}

static bool plainly_holds(const context *s, const form *predicate, thing x) {
  const language *english = s->reader->english;
  switch (predicate->op) {
  case FORM_KIND:
    return (predicate->sorts & x->sort) != 0;
  case FORM_SELF:
    if (x->sort != SORT_PUZZLE && thing_is_rule(s->speaker))
      reader_trouble(s->reader, predicate, "it is not clear who says this");
    return x->sort == SORT_PUZZLE || thing_within(s->speaker, x);
  case FORM_THESE:
    return x->sort != SORT_STATEMENT || x->box == s->speaker->box ||
           s->speaker->holder->parts.count == 1;
  case FORM_NAMED:
    return x->box == (size_t)predicate->number;
  case FORM_PAINTED:
    return strcmp(x->text, predicate->at->text) == 0;
  case FORM_MIDDLE:
    return is_in_middle(s, x);
  case FORM_WORD:
    return thing_spells(x, predicate->at->text) ||
           (has_piece(x->text, predicate->at->text) &&
            !reader_choose(s->reader, predicate, 2, "say whether part of a joined word counts"));
  case FORM_LETTER: // the token may have a plural ending
    return strncmp(x->text, predicate->at->text, strlen(x->text)) == 0;
  case FORM_COLOUR:
    return is_colour(english, stem(s, x));
  case FORM_NUMERAL:
    return is_numeral(english, x->text);
  case FORM_VOWEL:
    return strchr("aeiou", *x->text) != NULL;
  default:
    return false;
  }
}

// Predicates with parts

static prop is_among(const context *s, const form *phrase, thing x) {
  group members = meaning_members(s, phrase);
  return prop_and(s->reader->props, group_fits(s, phrase, members), group_has(s, members, x));
}

// "Two boxes" and "two of the boxes", but not "two empty boxes".
static bool takes_in_all(const form *phrase) {
  const form *noun = phrase->op == FORM_PHRASE ? phrase->part[1] : phrase;
  return noun->op == FORM_AMONG ? takes_in_all(noun->part[0]) : noun->op == FORM_KIND;
}

// "Are identical", said of things one at a time: each has a partner.
static prop has_partner(const context *s, const form *mutual, thing x) {
  prop found = prop_constant(false);
  thing_list all = universe_things(s->reader->universe, x->sort);
  if (!takes_in_all(s->subject))
    return reader_trouble(s->reader, mutual, "it is not clear which are compared");
  for (size_t i = 0; i < all.count; i++)
    if (all.items[i] != x)
      found = prop_or(s->reader->props, found,
                      meaning_of_relation(s, mutual->part[0], x, all.items[i]));
  return found;
}

static prop connected(const context *s, const form *predicate, thing x) {
  context inner = *s;
  inner.negated |= predicate->op == FORM_NOT;
  prop first = meaning_of_predicate(&inner, predicate->part[0], x);
  if (predicate->op == FORM_NOT)
    return prop_not(s->reader->props, first);
  if (predicate->op == FORM_AND && prop_is(first, false))
    return first;
  return meaning_joined(s, predicate, first, meaning_of_predicate(s, predicate->part[1], x));
}

static prop as_owner(const context *s, const form *clause, thing x) {
  context inner = *s;
  inner.owner = x;
  inner.negated = false;
  return meaning_of_clause(&inner, clause);
}

static bool is_denial(const form *said) {
  if (said->op == FORM_RELATED)
    return form_determiner(said->part[1]) == FORM_NO || said->part[1]->op == FORM_NOT;
  return said->op == FORM_NOT && said->number != NEGATION_IMPLIED;
}

// After "this box has no gems", "so does" keeps the denial, and "but that one does" drops it.
static prop repeated(const context *s, const form *ditto, thing x) {
  if (!s->previous || !(s->previous->sorts & x->sort))
    return reader_trouble(s->reader, ditto, "it is not clear what this repeats");
  context inner = *s;
  inner.previous = NULL;
  inner.negated = false;
  prop whole = meaning_of_predicate(&inner, s->previous, x);
  return !ditto->number && is_denial(s->previous) ? prop_not(s->reader->props, whole) : whole;
}

// A knight would say just what is true, and a knave just what is false.
static prop would_say(const context *s, const form *would, thing x) {
  props *p = s->reader->props;
  if (p->role_count > ISLAND_SPY)
    return reader_trouble(s->reader, would, "there is no telling what a spy would say");
  prop said = as_owner(s, would->part[0], x);
  return prop_same(p, prop_fact(p, FACT_ROLE, x->box, ISLAND_KNIGHT), said);
}

// A box's number is how many boxes there are up to it.
static prop is_numbered(const context *s, const form *amount, thing x) {
  prop_list up_to = {0};
  for (size_t i = 0; i <= x->position; i++)
    vec_push(s->reader->task, &up_to, prop_constant(true));
  return meaning_of_count(s, amount, up_to);
}

prop meaning_of_predicate(const context *s, const form *predicate, thing x) {
  reader_step(s->reader);
  if (!(predicate->sorts & x->sort))
    return prop_constant(false);
  if (predicate->op <= FORM_XOR)
    return connected(s, predicate, x);
  const form *const *part = predicate->part;
  switch (predicate->op) {
  case FORM_TRUTH:
    return meaning_of_truth(s, x, predicate->number);
  case FORM_MIXED:
    if (s->reader->props->role_count)
      return reader_trouble(s->reader, predicate, "say which statements are true");
    return prop_fact(s->reader->props, FACT_MIXED, x->box, 0);
  case FORM_ROLE:
    return prop_fact(s->reader->props, FACT_ROLE, x->box, (size_t)predicate->number);
  case FORM_WOULD:
    return would_say(s, predicate, x);
  case FORM_NUMBERED:
    return is_numbered(s, part[0], x);
  case FORM_OTHER:
    return is_other(s, predicate, x);
  case FORM_PLACE:
    return has_place(s, predicate, x);
  case FORM_RELATED:
    return meaning_of_related(s, predicate, x);
  case FORM_BETWEEN:
    return meaning_of_between(s, predicate, x);
  case FORM_AMONG:
    return is_among(s, part[0], x);
  case FORM_EXCEPT:
    return prop_not(s->reader->props, is_among(s, part[0], x));
  case FORM_BEST:
    return is_best(s, predicate, x);
  case FORM_ITSELF:
    return as_owner(s, part[0], x);
  case FORM_CLAIMS:
  case FORM_LOCATES:
    return meaning_of_claim(s, predicate, x);
  case FORM_FLOATED:
    return meaning_of_predicate(s, part[1], x);
  case FORM_ALWAYS:
    return meaning_of_predicate(s, part[0], x);
  case FORM_MUTUAL:
    return has_partner(s, predicate, x);
  case FORM_DITTO:
    return repeated(s, predicate, x);
  default:
    return prop_constant(plainly_holds(s, predicate, x));
  }
}

// Tells sense from nonsense as forms are built. Most of the ambiguity of English goes here: of the
// ways to attach "containing the gems" in "a box with a statement containing the gems", only one
// has the gems in something that can hold them.

#include "frontends/boxes/english/logic/prop.h"
#include "frontends/boxes/english/syntax/form.h"

enum {
  OF_NOUN = MARK_PLURAL | MARK_COMPLETE | MARK_ELIDED | MARK_SPELT,
  IN_ROW = SORT_BOX | SORT_GEMS, // the gems are where their box is
};

// What can stand in each relation to what.
static const struct {
  form_op relation;
  uint32_t subjects, objects;
} signatures[] = {
    {FORM_HAS, SORT_BOX, SORT_GEMS | SORT_STATEMENT},
    {FORM_HAS, SORT_SPEAKER, SORT_TEXT},
    {FORM_HAS, SORT_WORD, SORT_LETTER},
    {FORM_IN, SORT_GEMS | SORT_STATEMENT, SORT_BOX},
    {FORM_IN, SORT_TEXT, SORT_SPEAKER},
    {FORM_IN, SORT_LETTER, SORT_WORD},
    {FORM_NEXT, IN_ROW, IN_ROW},
    {FORM_ACROSS, IN_ROW, IN_ROW},
    {FORM_DOWN, SORT_STATEMENT, SORT_STATEMENT},
    {FORM_MATCHES, SORT_SPEAKER, SORT_SPEAKER},
    {FORM_REPEATS, SORT_STATEMENT, SORT_STATEMENT},
    {FORM_AGREES, SORT_SPEAKER, SORT_SPEAKER},
    {FORM_MENTIONS, SORT_SPEAKER, IN_ROW | SORT_TEXT},
    {FORM_EDGE, SORT_STATEMENT, SORT_TEXT},
    {FORM_EDGE, SORT_WORD, SORT_LETTER},
};

// The sorts of thing that can stand in the relation to something of the one sort `object`.
static uint32_t subject_sorts(const form *relation, uint32_t object) {
  if (relation->op == FORM_EXCEEDS)
    return relation->sorts & object ? relation->sorts : 0;
  uint32_t sorts = relation->op == FORM_IS ? object : 0;
  for (size_t i = 0; i < COUNT_OF(signatures); i++)
    if (signatures[i].relation == relation->op && (signatures[i].objects & object))
      sorts |= signatures[i].subjects;
  return sorts;
}

// A pronoun needs to fit in one of its sorts, and any other object in all of them.
static uint32_t related_sorts(const form *relation, const form *object) {
  bool is_pronoun = object->op == FORM_PRONOUN;
  uint32_t sorts = is_pronoun ? 0 : SORT_ANY;
  for (uint32_t sort = 1; sort < SORT_ANY; sort <<= 1) {
    if (!(object->sorts & sort))
      continue;
    uint32_t subjects = subject_sorts(relation, sort);
    sorts = is_pronoun ? sorts | subjects : sorts & subjects;
  }
  return sorts;
}

// What has a number of `counted`.
static uint32_t holder_sorts(const form *counted) {
  if (counted->op == FORM_LENGTH)
    return SORT_STATEMENT | SORT_WORD;
  return related_sorts(&(form){.op = FORM_HAS}, counted);
}

static bool connect(form *draft) {
  const form *a = draft->part[0], *b = draft->part[1] ? draft->part[1] : a;
  if ((a->marks ^ b->marks) & MARK_OPINION)
    return false;
  if (form_has(a, MARK_PHRASE)) {
    draft->sorts = a->sorts | b->sorts;
    draft->marks |= MARK_PHRASE | (a->marks & b->marks & MARK_SPELT);
    draft->marks |= draft->op == FORM_AND ? MARK_PLURAL : b->marks & MARK_PLURAL;
    return true;
  }
  draft->sorts = a->sorts & b->sorts;
  draft->marks |= (a->marks | b->marks) & MARK_TOGETHER;
  if (draft->op == FORM_AND)
    draft->marks |= (a->marks | b->marks) & OF_NOUN;
  return true;
}

static bool needs_several(const form *said) {
  if (said->op <= FORM_XOR)
    return needs_several(said->part[0]) || (said->part[1] && needs_several(said->part[1]));
  return said->op == FORM_MUTUAL || (said->op == FORM_FLOATED && said->part[0]->number);
}

static bool predicate(form_store *store, form *draft) {
  const form *subject = draft->part[0], *said = draft->part[1];
  uint32_t common = subject->sorts & said->sorts;
  if (!common || (subject->op != FORM_PRONOUN && common != subject->sorts))
    return false;
  if (needs_several(said) && !form_has(subject, MARK_PLURAL) &&
      form_determiner(subject) != FORM_ALL)
    return false;
  if (draft->op == FORM_THERE && subject->op == FORM_ONLY && !form_has(subject, MARK_PLURAL))
    return false;
  if (said->op != FORM_ALWAYS)
    return true;
  // "A statement with ... is always true" speaks of each such statement.
  form_op determiner = form_determiner(subject);
  if (determiner == FORM_SOME || (determiner == FORM_THE && form_has(subject, MARK_TRUTH)))
    if (!subject->part[0]->part[0] && !form_has(subject, MARK_COMPLETE | MARK_SPELT))
      draft->part[0] = english_fill(store, "(phrase each $1)", &subject->part[1], subject->at);
  draft->part[1] = said->part[0];
  return draft->part[0] != NULL;
}

// Whether the determiner asks no more than whether there are any.
static bool is_vague(const form *determiner) {
  if (determiner->op == FORM_NUMBER)
    return determiner->number == 0;
  if (determiner->op != FORM_COUNT)
    return determiner->op < FORM_NUMBER && !determiner->part[0];
  int32_t amount = determiner->part[1]->number;
  return determiner->part[0]->number == ORDER_AT_LEAST ? amount == 1 : amount == 0;
}

// "Each other" with no noun is mutual. "Its colour" may be the box's own, and no word on it.
// "Neither box 1" starts a list.
static bool means_something_else(const form *determiner, const form *noun) {
  if (determiner->op == FORM_EACH && form_has(noun, MARK_ELIDED) && !form_has(noun, MARK_PLURAL))
    return true;
  if ((determiner->op == FORM_NO || determiner->op == FORM_ALL || determiner->op == FORM_ANY) &&
      !form_has(noun, MARK_PLURAL) && noun->op == FORM_PLACE && noun->sorts == SORT_BOX)
    return true;
  return english_has_part(noun, FORM_COLOUR) && english_has_part(noun, FORM_RELATED);
}

static bool determine(form_store *store, form *draft) {
  const form *determiner = draft->part[0], *noun = draft->part[1];
  if (means_something_else(determiner, noun))
    return false;
  draft->sorts = noun->sorts & determiner->sorts;
  draft->marks |= noun->marks & OF_NOUN;
  if (noun->op == FORM_AMONG &&
      (determiner->op == FORM_ALL || (determiner->op == FORM_NUMBER && determiner->number > 1)))
    draft->marks |= MARK_PLURAL;
  // "The word ..." is any occurrence of it.
  if (form_has(noun, MARK_SPELT) && (determiner->op == FORM_THE || determiner->op == FORM_BARE))
    draft->part[0] = english_fill(store, "some", NULL, draft->at);
  else if (determiner->op == FORM_BARE && !form_has(noun, MARK_PLURAL))
    return false;
  return !form_has(noun, MARK_OPINION) && (!(noun->sorts & SORT_GEMS) || is_vague(determiner));
}

// A list grows to the right only, so that "a and b and c" is built in one way. Noun phrases of
// different sorts make a motley list, which the grammar likes less.
static bool list(form *draft, bool motley) {
  const form *a = draft->part[0], *b = draft->part[1];
  if (form_has(a, MARK_LISTED) && a->op == draft->op)
    return false;
  draft->marks |= MARK_LISTED;
  return !form_has(a, MARK_PHRASE) || motley == !(a->sorts & b->sorts);
}

static bool modify(form_store *store, form *draft) {
  const form *noun = draft->part[0], *modifier = draft->part[1], *result = NULL;
  if (modifier->op == FORM_KIND && modifier->sorts == SORT_ANY) {
    result = noun;
  } else if (noun->sorts == SORT_BOX && form_has(noun, MARK_COMPLETE) &&
             !form_has(noun, MARK_PLURAL)) {
    return false;
  } else if (modifier->op == FORM_BEST) {
    const form *parts[] = {modifier->part[0], modifier->part[1], noun};
    result = english_fill(store, "(best $1 $2 $3)", parts, noun->at);
  } else if (noun->op == FORM_BEST) { // "with the most words on this box" is the most of those
    const form *parts[] = {noun->part[0], noun->part[1], noun->part[2], modifier};
    result = english_fill(store, "(best $1 $2 (and $3 $4))", parts, noun->at);
  } else {
    result = english_fill(store, "(and $1 $2)", draft->part, noun->at);
  }
  if (!result)
    return false;
  *draft = *result;
  draft->marks = (draft->marks & ~(uint32_t)(OF_NOUN | MARK_TOGETHER)) | (noun->marks & OF_NOUN);
  return true;
}

static bool become(form *draft, const form *result) {
  if (result)
    *draft = *result;
  return result != NULL;
}

static bool take_step(form_store *store, form *draft) {
  const form *a = draft->part[0], *b = draft->part[1];
  int32_t number = draft->number;
  switch (draft->op) {
  case FORM_MARK:
    *draft = *a;
    draft->marks |= (uint32_t)number;
    return true;
  case FORM_AGREEING:
    *draft = *a;
    return form_has(a, MARK_PLURAL) == number || a->op == FORM_OR || a->op == FORM_NOT;
  case FORM_LIST:
    *draft = *a;
    return list(draft, number);
  case FORM_COMMA:
    return form_has(b, MARK_LISTED) && !form_has(a, MARK_LISTED) &&
           become(draft,
                  english_fill(store, b->op == FORM_OR ? "(list (or $1 $2))" : "(list (and $1 $2))",
                               draft->part, a->at));
  case FORM_DENY: // one "not" covers a list only if the list has none of its own
    return form_has(a, MARK_LISTED) && (a->part[1]->op != FORM_NOT || a->part[1]->number) &&
           become(draft, english_fill(store, "(not $1)", draft->part, a->at));
  case FORM_RANK: // "first" counts among the things that its noun describes
    return become(draft, english_fill(store, "(place $1 (and $2 $3))",
                                      (const form *[]){a->part[0], a->part[1], b}, a->at));
  case FORM_PLUS:
    *draft = *a;
    draft->number += b->number;
    return true;
  default:
    return modify(store, draft);
  }
}

// "Is both" and "more ... than false ones" are parts of other constructions.
static bool fits_relation(const form *relation, const form *object) {
  form_op determiner = form_determiner(object);
  if (relation->op == FORM_IS && object->op <= FORM_XOR)
    return fits_relation(relation, object->part[0]) &&
           (!object->part[1] || fits_relation(relation, object->part[1]));
  return !(relation->op == FORM_IS && determiner == FORM_ALL) &&
         !(relation->op == FORM_EXCEEDS && determiner == FORM_BARE);
}

static void narrow_by_parts(form *draft) {
  const form *a = draft->part[0], *b = draft->part[1], *c = draft->part[2];
  switch (draft->op) {
  case FORM_RELATED:
    draft->sorts = fits_relation(a, b) ? related_sorts(a, b) : 0;
    break;
  case FORM_BETWEEN:
    draft->sorts = related_sorts(&(form){.op = a->sorts == SORT_BOX ? FORM_ACROSS : FORM_DOWN}, a);
    break;
  case FORM_AMONG:
    draft->sorts = form_has(a, MARK_PLURAL) || a->op == FORM_OR ? a->sorts : 0;
    draft->marks |= a->marks & MARK_ELIDED;
    break;
  case FORM_EXCEEDS:
    draft->sorts = holder_sorts(b);
    break;
  case FORM_MUTUAL:
    draft->sorts &= a->sorts;
    break;
  case FORM_BEST:
    draft->sorts = holder_sorts(b) & c->sorts;
    draft->marks |= c->marks & MARK_PLURAL;
    break;
  case FORM_PLACE:
    draft->sorts &= b->sorts;
    draft->marks |= b->marks & OF_NOUN;
    break;
  case FORM_FLOATED:
  case FORM_VERSUS:
    draft->sorts = b->sorts;
    break;
  case FORM_ALWAYS:
    draft->sorts = a->sorts;
    break;
  case FORM_ONLY:
    draft->sorts = a->sorts;
    draft->marks |= a->marks & MARK_PLURAL;
    break;
  case FORM_EXCEPT:
    draft->sorts &= a->sorts;
    break;
  default:
    break;
  }
}

// "Only" goes with a phrase that names things, not with one that counts them.
static bool names_things(const form *phrase) {
  form_op determiner = form_determiner(phrase);
  return determiner == FORM_THE || determiner == FORM_BARE || determiner == FORM_SOME ||
         determiner == FORM_PRONOUN ||
         (determiner == FORM_AND && names_things(phrase->part[0]) && names_things(phrase->part[1]));
}

bool english_has_part(const form *whole, form_op op) {
  if (whole->op == op || (whole->op > FORM_XOR && whole->op != FORM_PHRASE))
    return whole->op == op;
  return english_has_part(whole->part[0], op) ||
         (whole->part[1] && english_has_part(whole->part[1], op));
}

bool english_is_definite(const form *phrase) {
  form_op determiner = form_determiner(phrase);
  if (determiner == FORM_AND || determiner == FORM_OR)
    return english_is_definite(phrase->part[0]) && english_is_definite(phrase->part[1]);
  return determiner == FORM_THE || determiner == FORM_SOLE || determiner == FORM_PRONOUN;
}

bool english_make_sense(form_store *store, form *draft) {
  if (draft->op >= FORM_MARK)
    return take_step(store, draft);
  bool sensible = true;
  if (draft->op <= FORM_XOR || (draft->op >= FORM_IF && draft->op <= FORM_IFF))
    sensible = connect(draft);
  else if (draft->op == FORM_SAYS || draft->op == FORM_THERE)
    sensible = predicate(store, draft);
  else if (draft->op == FORM_PHRASE)
    sensible = determine(store, draft);
  else if (draft->op == FORM_ONLY)
    sensible = names_things(draft->part[0]);
  else if (draft->op == FORM_AMONG)
    sensible = english_is_definite(draft->part[0]) || form_determiner(draft->part[0]) == FORM_ALL;
  else if (draft->op == FORM_CLAIMS || draft->op == FORM_SWAP || draft->op == FORM_ITSELF)
    sensible = !form_has(draft, MARK_OPINION);
  narrow_by_parts(draft);
  return sensible && draft->sorts;
}

// Tells sense from nonsense as terms are built. Most of the ambiguity of English goes here: of the
// ways to attach "containing the gems" in "a box with a statement containing the gems", only one
// has the gems in something that can hold them.

#include "frontends/boxes/english/prop.h"
#include "frontends/boxes/english/term.h"

enum {
  OF_NOUN = MARK_PLURAL | MARK_COMPLETE | MARK_ELIDED | MARK_SPELT,
  IN_ROW = SORT_BOX | SORT_GEMS, // the gems are where their box is
};

// What can stand in each relation to what.
static const struct {
  term_op relation;
  uint32_t subjects, objects;
} signatures[] = {
    {TERM_HAS, SORT_BOX, SORT_GEMS | SORT_STATEMENT},
    {TERM_HAS, SORT_SPEAKER, SORT_TEXT},
    {TERM_HAS, SORT_WORD, SORT_LETTER},
    {TERM_IN, SORT_GEMS | SORT_STATEMENT, SORT_BOX},
    {TERM_IN, SORT_TEXT, SORT_SPEAKER},
    {TERM_IN, SORT_LETTER, SORT_WORD},
    {TERM_NEXT, IN_ROW, IN_ROW},
    {TERM_ACROSS, IN_ROW, IN_ROW},
    {TERM_DOWN, SORT_STATEMENT, SORT_STATEMENT},
    {TERM_MATCHES, SORT_SPEAKER, SORT_SPEAKER},
    {TERM_REPEATS, SORT_STATEMENT, SORT_STATEMENT},
    {TERM_AGREES, SORT_SPEAKER, SORT_SPEAKER},
    {TERM_MENTIONS, SORT_SPEAKER, IN_ROW | SORT_TEXT},
    {TERM_EDGE, SORT_STATEMENT, SORT_TEXT},
    {TERM_EDGE, SORT_WORD, SORT_LETTER},
};

// The sorts of thing that can stand in the relation to something of the one sort `object`.
static uint32_t subject_sorts(const term *relation, uint32_t object) {
  if (relation->op == TERM_EXCEEDS)
    return relation->sorts & object ? relation->sorts : 0;
  uint32_t sorts = relation->op == TERM_IS ? object : 0;
  for (size_t i = 0; i < COUNT_OF(signatures); i++)
    if (signatures[i].relation == relation->op && (signatures[i].objects & object))
      sorts |= signatures[i].subjects;
  return sorts;
}

// A pronoun needs to fit in one of its sorts, and any other object in all of them.
static uint32_t related_sorts(const term *relation, const term *object) {
  bool is_pronoun = object->op == TERM_PRONOUN;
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
static uint32_t holder_sorts(const term *counted) {
  if (counted->op == TERM_LENGTH)
    return SORT_STATEMENT | SORT_WORD;
  return related_sorts(&(term){.op = TERM_HAS}, counted);
}

static bool connect(term *draft) {
  const term *a = draft->part[0], *b = draft->part[1] ? draft->part[1] : a;
  if ((a->marks ^ b->marks) & MARK_OPINION)
    return false;
  if (term_has(a, MARK_PHRASE)) {
    draft->sorts = a->sorts | b->sorts;
    draft->marks |= MARK_PHRASE | (a->marks & b->marks & MARK_SPELT);
    draft->marks |= draft->op == TERM_AND ? MARK_PLURAL : b->marks & MARK_PLURAL;
    return true;
  }
  draft->sorts = a->sorts & b->sorts;
  draft->marks |= (a->marks | b->marks) & MARK_TOGETHER;
  if (draft->op == TERM_AND)
    draft->marks |= (a->marks | b->marks) & OF_NOUN;
  return true;
}

static bool needs_several(const term *said) {
  if (said->op <= TERM_XOR)
    return needs_several(said->part[0]) || (said->part[1] && needs_several(said->part[1]));
  return said->op == TERM_MUTUAL || (said->op == TERM_FLOATED && said->part[0]->number);
}

static bool predicate(term_store *store, term *draft) {
  const term *subject = draft->part[0], *said = draft->part[1];
  uint32_t common = subject->sorts & said->sorts;
  if (!common || (subject->op != TERM_PRONOUN && common != subject->sorts))
    return false;
  if (needs_several(said) && !term_has(subject, MARK_PLURAL) &&
      term_determiner(subject) != TERM_ALL)
    return false;
  if (draft->op == TERM_THERE && subject->op == TERM_ONLY && !term_has(subject, MARK_PLURAL))
    return false;
  if (said->op != TERM_ALWAYS)
    return true;
  // "A statement with ... is always true" speaks of each such statement.
  term_op determiner = term_determiner(subject);
  if (determiner == TERM_SOME || (determiner == TERM_THE && term_has(subject, MARK_TRUTH)))
    if (!subject->part[0]->part[0] && !term_has(subject, MARK_COMPLETE | MARK_SPELT))
      draft->part[0] = english_fill(store, "(phrase each $1)", &subject->part[1], subject->at);
  draft->part[1] = said->part[0];
  return draft->part[0] != NULL;
}

// Whether the determiner asks no more than whether there are any.
static bool is_vague(const term *determiner) {
  if (determiner->op == TERM_NUMBER)
    return determiner->number == 0;
  if (determiner->op != TERM_COUNT)
    return determiner->op < TERM_NUMBER && !determiner->part[0];
  int32_t amount = determiner->part[1]->number;
  return determiner->part[0]->number == ORDER_AT_LEAST ? amount == 1 : amount == 0;
}

// "Each other" with no noun is mutual. "Its colour" may be the box's own, and no word on it.
static bool means_something_else(const term *determiner, const term *noun) {
  if (determiner->op == TERM_EACH && term_has(noun, MARK_ELIDED) && !term_has(noun, MARK_PLURAL))
    return true;
  return english_has_part(noun, TERM_COLOUR) && english_has_part(noun, TERM_RELATED);
}

static bool determine(term_store *store, term *draft) {
  const term *determiner = draft->part[0], *noun = draft->part[1];
  if (means_something_else(determiner, noun))
    return false;
  draft->sorts = noun->sorts & determiner->sorts;
  draft->marks |= noun->marks & OF_NOUN;
  if (noun->op == TERM_AMONG &&
      (determiner->op == TERM_ALL || (determiner->op == TERM_NUMBER && determiner->number > 1)))
    draft->marks |= MARK_PLURAL;
  // "The word ..." is any occurrence of it.
  if (term_has(noun, MARK_SPELT) && (determiner->op == TERM_THE || determiner->op == TERM_BARE))
    draft->part[0] = english_fill(store, "some", NULL, draft->at);
  else if (determiner->op == TERM_BARE && !term_has(noun, MARK_PLURAL))
    return false;
  return !term_has(noun, MARK_OPINION) && (!(noun->sorts & SORT_GEMS) || is_vague(determiner));
}

// A list grows to the right only, so that "a and b and c" is built in one way. Noun phrases of
// different sorts make a motley list, which the grammar likes less.
static bool list(term *draft, bool motley) {
  const term *a = draft->part[0], *b = draft->part[1];
  if (term_has(a, MARK_LISTED) && a->op == draft->op)
    return false;
  draft->marks |= MARK_LISTED;
  return !term_has(a, MARK_PHRASE) || motley == !(a->sorts & b->sorts);
}

static bool modify(term_store *store, term *draft) {
  const term *noun = draft->part[0], *modifier = draft->part[1], *result = NULL;
  if (modifier->op == TERM_KIND && modifier->sorts == SORT_ANY) {
    result = noun;
  } else if (noun->sorts == SORT_BOX && term_has(noun, MARK_COMPLETE) &&
             !term_has(noun, MARK_PLURAL)) {
    return false;
  } else if (modifier->op == TERM_BEST) {
    const term *parts[] = {modifier->part[0], modifier->part[1], noun};
    result = english_fill(store, "(best $1 $2 $3)", parts, noun->at);
  } else if (noun->op == TERM_BEST) { // "with the most words on this box" is the most of those
    const term *parts[] = {noun->part[0], noun->part[1], noun->part[2], modifier};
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

static bool become(term *draft, const term *result) {
  if (result)
    *draft = *result;
  return result != NULL;
}

static bool take_step(term_store *store, term *draft) {
  const term *a = draft->part[0], *b = draft->part[1];
  int32_t number = draft->number;
  switch (draft->op) {
  case TERM_MARK:
    *draft = *a;
    draft->marks |= (uint32_t)number;
    return true;
  case TERM_AGREEING:
    *draft = *a;
    return term_has(a, MARK_PLURAL) == number || a->op == TERM_OR || a->op == TERM_NOT;
  case TERM_LIST:
    *draft = *a;
    return list(draft, number);
  case TERM_COMMA:
    return term_has(b, MARK_LISTED) && !term_has(a, MARK_LISTED) &&
           become(draft,
                  english_fill(store, b->op == TERM_OR ? "(list (or $1 $2))" : "(list (and $1 $2))",
                               draft->part, a->at));
  case TERM_DENY: // one "not" covers a list only if the list has none of its own
    return term_has(a, MARK_LISTED) && (a->part[1]->op != TERM_NOT || a->part[1]->number) &&
           become(draft, english_fill(store, "(not $1)", draft->part, a->at));
  case TERM_RANK: // "first" counts among the things that its noun describes
    return become(draft, english_fill(store, "(place $1 (and $2 $3))",
                                      (const term *[]){a->part[0], a->part[1], b}, a->at));
  case TERM_PLUS:
    *draft = *a;
    draft->number += b->number;
    return true;
  default:
    return modify(store, draft);
  }
}

// "Is both" and "more ... than false ones" are parts of other constructions.
static bool fits_relation(const term *relation, const term *object) {
  term_op determiner = term_determiner(object);
  return !(relation->op == TERM_IS && determiner == TERM_ALL) &&
         !(relation->op == TERM_EXCEEDS && determiner == TERM_BARE);
}

static void narrow_by_parts(term *draft) {
  const term *a = draft->part[0], *b = draft->part[1], *c = draft->part[2];
  switch (draft->op) {
  case TERM_RELATED:
    draft->sorts = fits_relation(a, b) ? related_sorts(a, b) : 0;
    break;
  case TERM_BETWEEN:
    draft->sorts = related_sorts(&(term){.op = a->sorts == SORT_BOX ? TERM_ACROSS : TERM_DOWN}, a);
    break;
  case TERM_AMONG:
    draft->sorts = term_has(a, MARK_PLURAL) || a->op == TERM_OR ? a->sorts : 0;
    draft->marks |= a->marks & MARK_ELIDED;
    break;
  case TERM_EXCEEDS:
    draft->sorts = holder_sorts(b);
    break;
  case TERM_MUTUAL:
    draft->sorts &= a->sorts;
    break;
  case TERM_BEST:
    draft->sorts = holder_sorts(b) & c->sorts;
    draft->marks |= c->marks & MARK_PLURAL;
    break;
  case TERM_PLACE:
    draft->sorts &= b->sorts;
    draft->marks |= b->marks & OF_NOUN;
    break;
  case TERM_FLOATED:
  case TERM_VERSUS:
    draft->sorts = b->sorts;
    break;
  case TERM_ALWAYS:
    draft->sorts = a->sorts;
    break;
  case TERM_ONLY:
    draft->sorts = a->sorts;
    draft->marks |= a->marks & MARK_PLURAL;
    break;
  case TERM_EXCEPT:
    draft->sorts &= a->sorts;
    break;
  default:
    break;
  }
}

// "Only" goes with a phrase that names things, not with one that counts them.
static bool names_things(const term *phrase) {
  term_op determiner = term_determiner(phrase);
  return determiner == TERM_THE || determiner == TERM_BARE || determiner == TERM_SOME ||
         determiner == TERM_PRONOUN ||
         (determiner == TERM_AND && names_things(phrase->part[0]) && names_things(phrase->part[1]));
}

bool english_has_part(const term *whole, term_op op) {
  if (whole->op == op || (whole->op > TERM_XOR && whole->op != TERM_PHRASE))
    return whole->op == op;
  return english_has_part(whole->part[0], op) ||
         (whole->part[1] && english_has_part(whole->part[1], op));
}

bool english_is_definite(const term *phrase) {
  term_op determiner = term_determiner(phrase);
  if (determiner == TERM_AND || determiner == TERM_OR)
    return english_is_definite(phrase->part[0]) && english_is_definite(phrase->part[1]);
  return determiner == TERM_THE || determiner == TERM_SOLE || determiner == TERM_PRONOUN;
}

bool english_make_sense(term_store *store, term *draft) {
  if (draft->op >= TERM_MARK)
    return take_step(store, draft);
  bool sensible = true;
  if (draft->op <= TERM_XOR || (draft->op >= TERM_IF && draft->op <= TERM_IFF))
    sensible = connect(draft);
  else if (draft->op == TERM_SAYS || draft->op == TERM_THERE)
    sensible = predicate(store, draft);
  else if (draft->op == TERM_PHRASE)
    sensible = determine(store, draft);
  else if (draft->op == TERM_ONLY)
    sensible = names_things(draft->part[0]);
  else if (draft->op == TERM_AMONG)
    sensible = english_is_definite(draft->part[0]) || term_determiner(draft->part[0]) == TERM_ALL;
  else if (draft->op == TERM_CLAIMS || draft->op == TERM_SWAP || draft->op == TERM_ITSELF)
    sensible = !term_has(draft, MARK_OPINION);
  narrow_by_parts(draft);
  return sensible && draft->sorts;
}

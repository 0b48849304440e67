// Works out what a term means in a given puzzle, as a proposition. The work is shared between
// the files named below, one for each kind of term.
//
// Where English leaves a doubt, they ask reader_choose(). The sentence is worked out again for
// every way of answering, so that a doubt which makes no difference costs the player nothing.

#ifndef FRONTENDS_BOXES_ENGLISH_MEANING_H
#define FRONTENDS_BOXES_ENGLISH_MEANING_H

#include "frontends/boxes/english/reader.h"

// Things, each with the condition on which it belongs.
typedef struct member {
  thing thing;
  prop belongs;
} member;

typedef VEC(member) group;

// A noun phrase that is being tried as one of its things.
typedef struct binding {
  const term *phrase;
  thing thing;
  const struct binding *outer;
} binding;

// What a pronoun may stand for.
typedef struct referent {
  uint32_t sorts;
  bool plural;
  group members;
  const struct referent *outer;
} referent;

// All that a term's meaning depends on besides the term. A part of a sentence changes a copy.
typedef struct scene {
  reader *reader;
  thing speaker;             // the statement being read
  thing home;                // the box that "the top statement" is on; if NULL, the speaker's
  thing owner;               // what "whose" refers to
  group contrast;            // what "other" is other than; if empty, the speaker
  const binding *bindings;   //
  const referent *referents; //
  const term *subject;       // the noun phrase that a predicate describes or is said of
  const term *previous;      // the predicate that "so is" repeats
  const term *change;        // truth is judged after this change of words
  bool negated;              // under a "not"
  bool supposed;             // under an "if"
  bool nearest;              // inside "the box ...", where "left of" means directly left of
} scene;

// "No gems are in ..." and "it is false that the gems are in ..." negate what is said of the gems
// just as "the gems are not in ..." does.
static inline bool scene_denies(const scene *s, const term *subject) {
  return subject->sorts == SORT_GEMS && (s->negated || term_determiner(subject) == TERM_NO);
}

// Where a noun phrase stands, which decides whether a plural means all of its things or any.
typedef enum role {
  ROLE_SUBJECT,
  ROLE_EACH,     // a subject followed by "both", "all" or "each"
  ROLE_EXISTS,   // after "there is"
  ROLE_OBJECT,   //
  ROLE_DENIED,   // an object under "not": "not in the other boxes" is in neither
  ROLE_GATHERED, // "the statements on both boxes" are each on just one
  ROLE_STANDARD, // after "than"
} role;

// What a sentence says of the things in a noun phrase: a function and what it closes over.
typedef struct test {
  prop (*passes)(const struct test *self, thing candidate);
  const scene *scene;
  const term *term;         // what is said; never NULL
  const term *phrase;       // of whom
  thing thing;              // the other party to a relation
  const term *wide;         // the phrase that the candidates are bound to
  const struct test *inner; // what is said once they are
  role role;
} test;

// clause.c
prop meaning_of_clause(const scene *s, const term *clause) NEVER_NULL;

// Joins two meanings by the operator of `connective`.
prop meaning_joined(const scene *s, const term *connective, prop first, prop second) NEVER_NULL;

// The scene in which a pronoun of these sorts stands for the members.
scene meaning_refer(const scene *s, uint32_t sorts, bool plural, group members);

// quantifier.c
prop meaning_of_phrase(const scene *s, const term *phrase, role use, const test *said) NEVER_NULL;
prop meaning_of_some(const scene *s, group members, const test *said) NEVER_NULL;
prop meaning_of_all(const scene *s, group members, const test *said) NEVER_NULL;
scene meaning_bind(const scene *s, const term *phrase, thing chosen);

// In "the top statement of each box" the box is chosen first, though it is named last. Gives such a
// phrase from inside `description`, which describes or is said of `phrase`, or NULL.
const term *meaning_wide_phrase(const scene *s, const term *phrase, const term *description);

// group.c
group meaning_members(const scene *s, const term *phrase);
group group_of(const scene *s, thing only);
prop group_has(const scene *s, group members, thing candidate) NEVER_NULL;

// That the group is as large as `phrase` says, if it says.
prop group_fits(const scene *s, const term *phrase, group members) NEVER_NULL;
prop group_numbers(const scene *s, const term *phrase, group members, int32_t size) NEVER_NULL;

// predicate.c
prop meaning_of_predicate(const scene *s, const term *predicate, thing x) NEVER_NULL;

// How the number of `counted` that `x` has stands to the number that `y` has.
prop meaning_of_comparison(const scene *s, const term *counted, thing x, order wanted,
                           thing y) NEVER_NULL;

// relation.c
prop meaning_of_relation(const scene *s, const term *relation, thing x, thing y) NEVER_NULL;
prop meaning_of_related(const scene *s, const term *related, thing x) NEVER_NULL;
prop meaning_of_between(const scene *s, const term *between, thing x) NEVER_NULL;

// Whether "is on" speaks of the same words standing elsewhere, rather than of the thing itself.
bool meaning_is_copy(const term *subject, const term *related);

// quotation.c
prop meaning_of_truth(const scene *s, thing x, bool value) NEVER_NULL;
prop meaning_of_claim(const scene *s, const term *claim, thing x) NEVER_NULL;
prop meaning_of_swap(const scene *s, const term *swap) NEVER_NULL;

#endif

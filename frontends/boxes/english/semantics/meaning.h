// Works out what a form means in a given puzzle, as a proposition. The work is shared between
// the files named below, one for each kind of form.
//
// Where English leaves a doubt, they ask reader_choose(). The sentence is worked out again for
// every way of answering, so that a doubt which makes no difference costs the player nothing.

#ifndef FRONTENDS_BOXES_ENGLISH_SEMANTICS_MEANING_H
#define FRONTENDS_BOXES_ENGLISH_SEMANTICS_MEANING_H

#include "frontends/boxes/english/reader.h"

// Things, each with the condition on which it belongs.
typedef struct member {
  thing thing;
  prop belongs;
} member;

typedef VEC(member) group;

// A noun phrase that is being tried as one of its things.
typedef struct binding {
  const form *phrase;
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

// All that a form's meaning depends on besides the form. A part of a sentence changes a copy.
typedef struct context {
  reader *reader;
  thing speaker;             // the statement being read
  thing home;                // the box that "the top statement" is on; if NULL, the speaker's
  thing owner;               // what "whose" refers to
  group contrast;            // what "other" is other than; if empty, the speaker
  const binding *bindings;   //
  const referent *referents; //
  const form *subject;       // the noun phrase that a predicate describes or is said of
  const form *previous;      // the predicate that "so is" repeats
  const form *change;        // truth is judged after this change of words
  bool negated;              // under a "not"
  bool supposed;             // under an "if"
  bool nearest;              // inside "the box ...", where "left of" means directly left of
} context;

// "No gems are in ..." and "it is false that the gems are in ..." negate what is said of the gems
// just as "the gems are not in ..." does.
static inline bool context_denies(const context *s, const form *subject) {
  return subject->sorts == SORT_GEMS && (s->negated || form_determiner(subject) == FORM_NO);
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
  const context *context;
  const form *form;         // what is said; never NULL
  const form *phrase;       // of whom
  thing thing;              // the other party to a relation
  const form *wide;         // the phrase that the candidates are bound to
  const struct test *inner; // what is said once they are
  role role;
} test;

// clause.c
prop meaning_of_clause(const context *s, const form *clause) NEVER_NULL;

// Joins two meanings by the operator of `connective`.
prop meaning_joined(const context *s, const form *connective, prop first, prop second) NEVER_NULL;

// The context in which a pronoun of these sorts stands for the members.
context meaning_refer(const context *s, uint32_t sorts, bool plural, group members);

// quantifier.c
prop meaning_of_phrase(const context *s, const form *phrase, role use, const test *said) NEVER_NULL;
prop meaning_of_some(const context *s, group members, const test *said) NEVER_NULL;
prop meaning_of_all(const context *s, group members, const test *said) NEVER_NULL;
prop meaning_of_count(const context *s, const form *determiner, prop_list items) NEVER_NULL;
context meaning_bind(const context *s, const form *phrase, thing chosen);

// In "the top statement of each box" the box is chosen first, though it is named last. Gives such a
// phrase from inside `description`, which describes or is said of `phrase`, or NULL.
const form *meaning_wide_phrase(const context *s, const form *phrase, const form *description);

// group.c
group meaning_members(const context *s, const form *phrase);
group group_of(const context *s, thing only);
prop group_has(const context *s, group members, thing candidate) NEVER_NULL;

// That the group is as large as `phrase` says, if it says.
prop group_fits(const context *s, const form *phrase, group members) NEVER_NULL;
prop group_numbers(const context *s, const form *phrase, group members, int32_t size) NEVER_NULL;

// predicate.c
prop meaning_of_predicate(const context *s, const form *predicate, thing x) NEVER_NULL;

// How the number of `counted` that `x` has stands to the number that `y` has.
prop meaning_of_comparison(const context *s, const form *counted, thing x, order wanted,
                           thing y) NEVER_NULL;

// relation.c
prop meaning_of_relation(const context *s, const form *relation, thing x, thing y) NEVER_NULL;
prop meaning_of_related(const context *s, const form *related, thing x) NEVER_NULL;
prop meaning_of_between(const context *s, const form *between, thing x) NEVER_NULL;

// Whether "is on" speaks of the same words standing elsewhere, rather than of the thing itself.
bool meaning_is_copy(const form *subject, const form *related);

// quotation.c
prop meaning_of_truth(const context *s, thing x, bool value) NEVER_NULL;
prop meaning_of_claim(const context *s, const form *claim, thing x) NEVER_NULL;
prop meaning_of_swap(const context *s, const form *swap) NEVER_NULL;

#endif

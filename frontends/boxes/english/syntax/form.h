// Logical forms: what the grammar builds and what the meaning is worked out from.
//
// A form is a clause, a predicate, a noun phrase, a determiner or a relation. The lexicon and the
// grammar write them as templates, such as "(says $1 (not $2))", where $1 is what the first part of
// the rule means. Each form knows the sorts of thing it can be about, so that a parse in which a
// statement holds gems, or a box lies on another, is dropped as soon as it is built.

#ifndef FRONTENDS_BOXES_ENGLISH_SYNTAX_FORM_H
#define FRONTENDS_BOXES_ENGLISH_SYNTAX_FORM_H

#include "base/intern.h"
#include "frontends/boxes/english/syntax/token.h"

enum {
  SORT_BOX = 1 << 0,
  SORT_STATEMENT = 1 << 1,
  SORT_GEMS = 1 << 2,
  SORT_KEY = 1 << 3,
  SORT_PLAYER = 1 << 4,
  SORT_PUZZLE = 1 << 5,
  SORT_WORD = 1 << 6, // one occurrence, as is a letter
  SORT_LETTER = 1 << 7,
  SORT_COUNT = 8,
  SORT_ANY = (1 << SORT_COUNT) - 1,
  SORT_SPEAKER = SORT_BOX | SORT_STATEMENT, // what can be true or false
  SORT_TEXT = SORT_WORD | SORT_LETTER,
};

enum {
  MARK_PHRASE = 1 << 0,   // a noun phrase
  MARK_PLURAL = 1 << 1,   //
  MARK_COMPLETE = 1 << 2, // picks out one box already, so no modifier can narrow it
  MARK_LISTED = 1 << 3,   // joined by a spoken "and" or "or"
  MARK_TOGETHER = 1 << 4, // said of a group as a whole: "are both true", "are identical"
  MARK_ELIDED = 1 << 5,   // its noun is left out, or is "one"
  MARK_SPELT = 1 << 6,    // names a word or a letter
  // A form has these if any part of it does.
  MARK_OPINION = 1 << 7,
  MARK_PRONOUN = 1 << 8,
  MARK_OTHER = 1 << 9,
  MARK_QUOTES = 1 << 10, // depends on what other statements mean
  MARK_GEMS = 1 << 11,
  MARK_TRUTH = 1 << 12,
  MARKS_INHERITED = MARK_OPINION | MARK_PRONOUN | MARK_OTHER | MARK_QUOTES | MARK_GEMS | MARK_TRUTH,
};

typedef enum form_op {
  // Connectives, of clauses, predicates and noun phrases alike
  FORM_NOT, // number: a kind of `negation`
  FORM_AND, // number: 1 after "both"
  FORM_OR,
  FORM_XOR,
  // Clauses
  FORM_SAYS,   // subject, predicate
  FORM_THERE,  // noun phrase, predicate
  FORM_IF,     // the first implies the second
  FORM_WHEN,   // the second implies the first
  FORM_IFF,    //
  FORM_SWAP,   // a change, the clause that then holds
  FORM_CHANGE, // the word taken out, the word put in, the noun phrase that says where
  // Predicates
  FORM_KIND,     // holds of everything of its sorts
  FORM_NEVER,    // holds of nothing
  FORM_OPINION,  //
  FORM_TRUTH,    // number: 1 for true, 0 for false
  FORM_MIXED,    //
  FORM_ROLE,     // number: an `island_role`
  FORM_WOULD,    // would say the clause
  FORM_NUMBERED, // a determiner that the box's number meets
  FORM_SELF,     // this box or this statement
  FORM_THESE,    //
  FORM_OTHER,    //
  FORM_NAMED,    // number: the box
  FORM_PAINTED,  // a colour that may be no box's name
  FORM_PLACE,    // number from the start, or if negative from the end; among what
  FORM_MIDDLE,   //
  FORM_WORD,     // spelt as its token, as is a letter
  FORM_LETTER,   //
  FORM_COLOUR,   // a word for one
  FORM_NUMERAL,  //
  FORM_VOWEL,    //
  FORM_RELATED,  // relation, noun phrase
  FORM_BETWEEN,  // noun phrase
  FORM_AMONG,    // noun phrase
  FORM_EXCEPT,   // noun phrase
  FORM_BEST,     // order, what is counted, among what
  FORM_LENGTH,   // as what is counted: words or letters
  FORM_ITSELF,   // a clause in which the thing is the owner
  FORM_CLAIMS,   // predicate or clause
  FORM_LOCATES,  // says where the gems are
  FORM_FLOATED,  // how many there are, or 0 for any number; predicate
  FORM_MUTUAL,   // relation
  FORM_ALWAYS,   // predicate
  FORM_DITTO,    // the predicate of the clause before; number: 1 to keep its "not"
  // Noun phrases
  FORM_PHRASE,  // determiner, predicate
  FORM_PRONOUN, // number: a kind of `pronoun`
  FORM_ONLY,    // noun phrase
  // Determiners
  FORM_THE,    // perhaps how many
  FORM_SOLE,   // "the only", and how many
  FORM_ALL,    // perhaps how many
  FORM_EACH,   //
  FORM_SOME,   //
  FORM_ANY,    //
  FORM_BARE,   // a plural with no determiner
  FORM_NO,     //
  FORM_NUMBER, // number, bare
  FORM_COUNT,  // order, number; itself 1 for "a single", which under "not" means any
  FORM_PARITY, // number: 1 for odd
  FORM_SHARE,  // order, against those that fail
  FORM_SAVE,   // number: how many fail
  FORM_VERSUS, // order, the predicate that the others meet
  FORM_EITHER, // two determiners
  FORM_RANGE,  // two determiners, both of which hold
  // Relations
  FORM_HAS,
  FORM_IN, // number: a kind of `presence`
  FORM_IS,
  FORM_NEXT,
  FORM_ACROSS,  // number: -1 for left and 1 for right, doubled for directly
  FORM_DOWN,    // number: likewise for above and below
  FORM_MATCHES, // number: a kind of `likeness`
  FORM_REPEATS, // the same, but a statement repeats itself
  FORM_AGREES,  // number: 1 for the same truth value, 0 for another
  FORM_MENTIONS,
  FORM_EDGE,    // number: 1 for starts with, -1 for ends with
  FORM_EXCEEDS, // order, what is counted
  FORM_ORDER,   // number: an `order`
  // Steps that check or mark their operand and leave no form of their own
  FORM_MARK,
  FORM_AGREEING,
  FORM_LIST,
  FORM_COMMA,
  FORM_DENY,
  FORM_MODIFY,
  FORM_RANK,
  FORM_PLUS,
} form_op;

// As in "is not full", "is empty" and "has nothing".
typedef enum negation { NEGATION_SPOKEN, NEGATION_IMPLIED, NEGATION_FUSED } negation;

// Ways of being on a box: "a statement on", "is on" and "is also on".
typedef enum presence { PRESENCE_PLAIN, PRESENCE_APPEARS, PRESENCE_COPY } presence;

// "It" looks back within the sentence, "that" also to the statement above, and "whose" to its noun.
typedef enum pronoun { PRONOUN_IT, PRONOUN_THAT, PRONOUN_OWNER } pronoun;

// "Is different from", "matches" and "shares a statement with".
typedef enum likeness { LIKENESS_NONE, LIKENESS_SAME, LIKENESS_PART } likeness;

enum { FORM_PARTS = 3 };

// Forms are compared as bytes, so there is no padding.
typedef struct form {
  form_op op;
  int32_t number;
  uint32_t sorts, marks;
  const english_token *at; // the first word of its phrase
  const struct form *part[FORM_PARTS];
} form;

// Keeps one copy of each form.
typedef struct form_store {
  intern *names, *forms;
} form_store;

form_store english_form_store(task *t);

// The stored copy of the form, with its sorts and marks worked out; NULL if it makes no sense.
const form *english_form(form_store *store, form draft);

// Fills in a template from `parts`. NULL if the result makes no sense.
const form *english_fill(form_store *store, const char *template, const form *const *parts,
                         const english_token *at);

// Works out the sorts and the other marks of `draft` from its parts, and may rewrite it. False if
// it makes no sense.
bool english_make_sense(form_store *store, form *draft);

// Whether a noun phrase has the operator in its own description, not counting phrases inside it.
bool english_has_part(const form *whole, form_op op);

// Whether the noun phrase points to things that the reader can already pick out.
bool english_is_definite(const form *phrase);

static inline bool form_has(const form *a, uint32_t marks) {
  return (a->marks & marks) != 0;
}

// The determiner of a simple noun phrase, and for any other form its own operator.
static inline form_op form_determiner(const form *a) {
  return a->op == FORM_PHRASE ? a->part[0]->op : a->op;
}

// Whether the noun phrase says how many: "two boxes", "most statements".
static inline bool form_counts(const form *a) {
  return a->op == FORM_PHRASE && a->part[0]->op >= FORM_NUMBER;
}

#endif

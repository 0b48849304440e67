// Logical forms: what the grammar builds and what the meaning is worked out from.
//
// A term is a clause, a predicate, a noun phrase, a determiner or a relation. The lexicon and the
// grammar write them as templates, such as "(says $1 (not $2))", where $1 is what the first part of
// the rule means. Each term knows the sorts of thing it can be about, so that a parse in which a
// statement holds gems, or a box lies on another, is dropped as soon as it is built.

#ifndef FRONTENDS_BOXES_ENGLISH_TERM_H
#define FRONTENDS_BOXES_ENGLISH_TERM_H

#include "base/intern.h"
#include "frontends/boxes/english/token.h"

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
  // A term has these if any part of it does.
  MARK_OPINION = 1 << 7,
  MARK_PRONOUN = 1 << 8,
  MARK_OTHER = 1 << 9,
  MARK_QUOTES = 1 << 10, // depends on what other statements mean
  MARK_GEMS = 1 << 11,
  MARK_TRUTH = 1 << 12,
  MARKS_INHERITED = MARK_OPINION | MARK_PRONOUN | MARK_OTHER | MARK_QUOTES | MARK_GEMS | MARK_TRUTH,
};

typedef enum term_op {
  // Connectives, of clauses, predicates and noun phrases alike
  TERM_NOT, // number: a kind of `negation`
  TERM_AND, // number: 1 after "both"
  TERM_OR,
  TERM_XOR,
  // Clauses
  TERM_SAYS,   // subject, predicate
  TERM_THERE,  // noun phrase, predicate
  TERM_IF,     // the first implies the second
  TERM_WHEN,   // the second implies the first
  TERM_IFF,    //
  TERM_SWAP,   // a change, the clause that then holds
  TERM_CHANGE, // the word taken out, the word put in, the noun phrase that says where
  // Predicates
  TERM_KIND,    // holds of everything of its sorts
  TERM_NEVER,   // holds of nothing
  TERM_OPINION, //
  TERM_TRUTH,   // number: 1 for true, 0 for false
  TERM_MIXED,   //
  TERM_SELF,    // this box or this statement
  TERM_THESE,   //
  TERM_OTHER,   //
  TERM_NAMED,   // number: the box
  TERM_PAINTED, // a colour that may be no box's name
  TERM_PLACE,   // number from the start, or if negative from the end; among what
  TERM_MIDDLE,  //
  TERM_WORD,    // spelt as its token, as is a letter
  TERM_LETTER,  //
  TERM_COLOUR,  // a word for one
  TERM_NUMERAL, //
  TERM_VOWEL,   //
  TERM_RELATED, // relation, noun phrase
  TERM_BETWEEN, // noun phrase
  TERM_AMONG,   // noun phrase
  TERM_EXCEPT,  // noun phrase
  TERM_BEST,    // order, what is counted, among what
  TERM_LENGTH,  // as what is counted: words or letters
  TERM_ITSELF,  // a clause in which the thing is the owner
  TERM_CLAIMS,  // predicate or clause
  TERM_LOCATES, // says where the gems are
  TERM_FLOATED, // how many there are, or 0 for any number; predicate
  TERM_MUTUAL,  // relation
  TERM_ALWAYS,  // predicate
  TERM_DITTO,   // the predicate of the clause before; number: 1 to keep its "not"
  // Noun phrases
  TERM_PHRASE,  // determiner, predicate
  TERM_PRONOUN, // number: a kind of `pronoun`
  TERM_ONLY,    // noun phrase
  // Determiners
  TERM_THE,    // perhaps how many
  TERM_SOLE,   // "the only", and how many
  TERM_ALL,    // perhaps how many
  TERM_EACH,   //
  TERM_SOME,   //
  TERM_ANY,    //
  TERM_BARE,   // a plural with no determiner
  TERM_NO,     //
  TERM_NUMBER, // number, bare
  TERM_COUNT,  // order, number; itself 1 for "a single", which under "not" means any
  TERM_PARITY, // number: 1 for odd
  TERM_SHARE,  // order, against those that fail
  TERM_SAVE,   // number: how many fail
  TERM_VERSUS, // order, the predicate that the others meet
  TERM_EITHER, // two determiners
  TERM_RANGE,  // two determiners, both of which hold
  // Relations
  TERM_HAS,
  TERM_IN, // number: a kind of `presence`
  TERM_IS,
  TERM_NEXT,
  TERM_ACROSS,  // number: -1 for left and 1 for right, doubled for directly
  TERM_DOWN,    // number: likewise for above and below
  TERM_MATCHES, // number: a kind of `likeness`
  TERM_REPEATS, // the same, but a statement repeats itself
  TERM_AGREES,  // number: 1 for the same truth value, 0 for another
  TERM_MENTIONS,
  TERM_EDGE,    // number: 1 for starts with, -1 for ends with
  TERM_EXCEEDS, // order, what is counted
  TERM_ORDER,   // number: an `order`
  // Steps that check or mark their operand and leave no term of their own
  TERM_MARK,
  TERM_AGREEING,
  TERM_LIST,
  TERM_COMMA,
  TERM_DENY,
  TERM_MODIFY,
  TERM_RANK,
  TERM_PLUS,
} term_op;

// As in "is not full", "is empty" and "has nothing".
typedef enum negation { NEGATION_SPOKEN, NEGATION_IMPLIED, NEGATION_FUSED } negation;

// Ways of being on a box: "a statement on", "is on" and "is also on".
typedef enum presence { PRESENCE_PLAIN, PRESENCE_APPEARS, PRESENCE_COPY } presence;

// "It" looks back within the sentence, "that" also to the statement above, and "whose" to its noun.
typedef enum pronoun { PRONOUN_IT, PRONOUN_THAT, PRONOUN_OWNER } pronoun;

// "Is different from", "matches" and "shares a statement with".
typedef enum likeness { LIKENESS_NONE, LIKENESS_SAME, LIKENESS_PART } likeness;

enum { TERM_PARTS = 3 };

// Terms are compared as bytes, so there is no padding.
typedef struct term {
  term_op op;
  int32_t number;
  uint32_t sorts, marks;
  const english_token *at; // the first word of its phrase
  const struct term *part[TERM_PARTS];
} term;

// Keeps one copy of each term.
typedef struct term_store {
  intern *names, *terms;
} term_store;

term_store english_term_store(task *t);

// The stored copy of the term, with its sorts and marks worked out; NULL if it makes no sense.
const term *english_term(term_store *store, term draft);

// Fills in a template from `parts`. NULL if the result makes no sense.
const term *english_fill(term_store *store, const char *template, const term *const *parts,
                         const english_token *at);

// Works out the sorts and the other marks of `draft` from its parts, and may rewrite it. False if
// it makes no sense.
bool english_make_sense(term_store *store, term *draft);

// Whether a noun phrase has the operator in its own description, not counting phrases inside it.
bool english_has_part(const term *whole, term_op op);

// Whether the noun phrase points to things that the reader can already pick out.
bool english_is_definite(const term *phrase);

static inline bool term_has(const term *a, uint32_t marks) {
  return (a->marks & marks) != 0;
}

// The determiner of a simple noun phrase, and for any other term its own operator.
static inline term_op term_determiner(const term *a) {
  return a->op == TERM_PHRASE ? a->part[0]->op : a->op;
}

// Whether the noun phrase says how many: "two boxes", "most statements".
static inline bool term_counts(const term *a) {
  return a->op == TERM_PHRASE && a->part[0]->op >= TERM_NUMBER;
}

#endif

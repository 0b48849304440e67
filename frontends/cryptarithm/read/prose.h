// The grammar of the sentences around a puzzle. A sentence becomes a list of terms (terms.c), some
// of which make up values (value.c). Each clause is then scanned for its subjects and for what it
// claims of them (clause.c), and is a question (question.c), a rule or a hint (rule.c). One that is
// none of these is ignored, or refused if it may bear on the answer (remark.c).

#ifndef FRONTENDS_CRYPTARITHM_READ_PROSE_H
#define FRONTENDS_CRYPTARITHM_READ_PROSE_H

#include "base/intern.h"
#include "frontends/cryptarithm/read/lexicon.h"
#include "frontends/cryptarithm/reading.h"

#define SENSE(name) (UINT64_C(1) << SENSE_##name)

#define PROSE_NOUNS (SENSE(DIGIT) | SENSE(LETTER) | SENSE(NUMBER) | SENSE(LENGTH))
#define PROSE_UNKNOWNS (SENSE(DIGIT) | SENSE(LETTER) | SENSE(BLANK))

typedef struct prose_term {
  crypt_sense sense;
  const char *name; // of its entry; the digits of a numeral
  crypt_run tokens;
  bool loose;  // words that say nothing come before it, other than articles
  bool inside; // and one of them is "in"
} prose_term;

typedef VEC(crypt_run) prose_values;

typedef struct prose {
  crypt_reading *reading;
  task *task;

  // What the formulas have.
  intern *names; // their words and letters
  prose_values letters, blanks;
  unsigned shape;
  size_t formula_count;

  size_t offered; // how many digits the text has given to choose from, if it has
  span base_at;
  span goal_at;     // the question that set the goal or the objective
  size_t goal_asks; // how many values that allows the text to ask for, or 0 for any number
  bool awaits_value, awaits_cipher; // the last sentence broke off before one

  const crypt_sentence *sentence;
  VEC(prose_term) terms;
  size_t at, depth;
  bool has_asked; // an earlier clause
  bool has_added; // any clause has said "add", so that "the result" is its own
} prose;

// What a clause says of each subject: a formula in which that is a, and an object b.
typedef struct prose_claim {
  const char *shape;
  prose_values objects; // several are alternatives, or else the ends of a range
  const prose_term *term;
  bool adjective, predicate; // it comes before the subjects; after the verb
} prose_claim;

typedef struct prose_clause {
  const prose_term *first, *end;
  uint64_t senses; // of the terms that are in no value or claim
  prose_values subjects;
  VEC(prose_claim) claims;
  bool denied, asks;
  bool of_result;            // its subject is "the sum" or the like
  bool partial;              // it is about some of its subjects only: "one of", "not both"
  const prose_term *extreme; // "largest"
  const prose_term *overall; // "the sum of all possible"
  const prose_term *subject; // where the subjects start
  const prose_term *stray;   // the first that the grammar has no place for
} prose_clause;

// terms.c
void prose_learn_names(prose *p);
void prose_find_terms(prose *p, const crypt_sentence *sentence);

// Past the end there are only ands.
static inline crypt_sense prose_sense_at(const prose *p, size_t i) {
  return i < p->terms.count ? p->terms.items[i].sense : SENSE_AND;
}

static inline bool prose_is_among(crypt_sense sense, uint64_t senses) {
  return senses >> sense & 1;
}

// value.c. Each adds what it reads at `p->at` and steps past it, or else does nothing.
bool prose_read_value(prose *p, prose_values *out);
bool prose_read_values(prose *p, prose_values *out);

// The puzzle's one formula that has an operator, or the last step of its one stack; else NULL.
const crypt_formula *prose_arithmetic(const prose *p);
crypt_run prose_numeral(const prose *p, const prose_term *term);
bool prose_take_last_place(const prose *p, crypt_run *value); // unless that is not clear
crypt_run prose_join(const prose *p, const prose_values *values, crypt_sign sign);

// clause.c. Reads from `p->at` to the end of the clause.
prose_clause prose_scan_clause(prose *p);

// The first term of the clause that has one of the senses; else NULL.
const prose_term *prose_find(const prose_clause *c, uint64_t senses);

// rule.c and question.c. Each says whether it understood the clause. `before` is the one before it
// in the sentence, if that was a rule or a hint.
bool prose_read_rule(prose *p, prose_clause *c, const prose_clause *before);
bool prose_read_question(prose *p, prose_clause *c);
bool prose_read_cipher(prose *p, const prose_clause *c);
bool prose_set_objective(prose *p, const prose_clause *c);

// remark.c. Whether a clause heads the puzzle; and whether one that is not understood may bear on
// the answer.
bool prose_is_title(const prose *p, const prose_clause *c);
bool prose_may_bear(const prose *p, const prose_clause *c, bool follows_hint);

#endif

// The readers of the prose around a puzzle. Prose that cannot bear on the answer is passed over.
// Prose that may bear on it is either understood or refused: a condition is never dropped.

#ifndef FRONTENDS_CRYPTARITHM_READ_REMARK_H
#define FRONTENDS_CRYPTARITHM_READ_REMARK_H

#include "frontends/cryptarithm/read/lexicon.h"
#include "frontends/cryptarithm/reading.h"

// remark.c

bool crypt_is_mention(const crypt_reading *r, crypt_run prose, size_t i, bool asking);

// The end of the letter, word or expression of the puzzle that starts at `i`; `i` if none does.
// In a question, the puzzle's words are known in any case.
size_t crypt_mention_end(const crypt_reading *r, crypt_run prose, size_t i, bool asking);

_Noreturn void crypt_refuse_prose(const crypt_reading *r, const crypt_token *token);

// question.c. Adds what "find the value of A + B" asks, and gives the stretch of the remark that
// this took. It is empty if nothing in particular is asked.
crypt_run crypt_read_question(crypt_reading *r, const crypt_remark *remark);

// condition.c

typedef struct crypt_clause {
  crypt_run tokens;
  unsigned mood; // SENSE_LEAVE or SENSE_DENIAL, which a clause with no verb takes from the last

  // What came of reading it.
  bool understood;            // as a rule or a hint
  const crypt_token *strange; // the first word that is not known
  const crypt_token *grave;   // the first that cannot be passed over
} crypt_clause;

// Reads "no word starts with 0", "use the digits 1 to 9" or "A and B are even".
void crypt_read_clause(crypt_reading *r, crypt_clause *clause);

#endif

// The state of reading one puzzle: its parsed statements, and the doubts met in the one at hand.

#ifndef FRONTENDS_BOXES_ENGLISH_READER_H
#define FRONTENDS_BOXES_ENGLISH_READER_H

#include "frontends/boxes/english/logic/prop.h"
#include "frontends/boxes/english/semantics/universe.h"
#include "frontends/boxes/english/syntax/parse.h"

// A place in the sentence, and what to tell the player about it.
typedef struct remark {
  const english_token *at;
  const char *text;
} remark;

typedef struct doubt {
  const void *about;
  remark advice;
  size_t options, taken;
} doubt;

typedef struct candidate {
  prop meaning;
  remark advice; // on the doubt that parts it from the candidate before
} candidate;

typedef struct parsed_statement {
  thing speaker;
  english_sentence sentence;
  english_parses parses; // none for a formula
  bool is_opinion, is_cited;
  VEC(candidate) candidates; // its different meanings, the likeliest first
} parsed_statement;

typedef struct reader {
  task *task;
  const english_puzzle *puzzle;
  language *english;
  props *props;
  const universe *universe;
  parsed_statement *statements; // by the index of their things, and then the rules
  size_t count;

  VEC(doubt) doubts; // in the order met
  remark trouble;    // why this way of reading the sentence fails, if it does
  uint64_t steps;
} reader;

// Which of `options` ways to take this time. The same doubt about the same form gets the same
// answer until reader_next_way().
size_t reader_choose(reader *r, const form *about, size_t options, const char *advice);

// One of the parses, as a doubt.
const form *reader_choose_parse(reader *r, const english_parses *parses) NEVER_NULL;

// Moves on to a way of settling the doubts that has not been tried. Gives the doubt that changed,
// or NULL after the last.
const doubt *reader_next_way(reader *r);

// Notes that this way of reading fails. Gives a meaning to carry on with, which is never used.
prop reader_trouble(reader *r, const form *about, const char *reason) NEVER_NULL;

// Counts against LIMIT_EXPANSION.
void reader_step(reader *r);

// ambiguity.c
typedef enum stakes {
  STAKES_NONE,   // the cases are the same
  STAKES_CASES,  // they differ, but lead to the same answer
  STAKES_ANSWER, // or so many meanings combine that it was not worked out
} stakes;

// The most that changes if the statement takes its candidate `other` rather than its first,
// whichever meanings the rest take. The rules are taken to hold.
stakes english_stakes(reader *r, size_t statement, size_t other);

// refusal.c
// The reason is followed by a way to say it otherwise.
_Noreturn void english_refuse(const reader *r, const english_sentence *sentence, remark why);

// For a statement that has no parse.
_Noreturn void english_refuse_unparsed(const reader *r, const parsed_statement *statement);

// Where the token stands, or the whole statement if it is one of another sentence.
span english_place(const english_sentence *sentence, const english_token *token);

#endif

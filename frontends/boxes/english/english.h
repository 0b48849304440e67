// Reads the English on a puzzle's boxes and says what it means as formulas of the puzzle language.
// Statements speak of each other's words and claims, so a whole puzzle is read at once.

#ifndef FRONTENDS_BOXES_ENGLISH_ENGLISH_H
#define FRONTENDS_BOXES_ENGLISH_ENGLISH_H

#include "base/task.h"

typedef struct english_statement {
  const char *text; // never NULL; "" for a formula without a label
  span where;       // holds `text`, perhaps in quotes; errors point at the word inside it
  bool is_english;  // if not, `text` is the label of a formula, and only its words matter
  bool is_rule;     // it is on no box, and "the following" are all the statements
  bool is_reported; // it is given as indirect speech, where "he" may be the speaker
} english_statement;

typedef struct english_box {
  const char *name; // as a formula spells it
  const english_statement *statements;
  size_t count;
} english_box;

// A phrase of the puzzle's own, in lower case, and the words of the lexicon that stand for it.
typedef struct english_synonym {
  const char *phrase, *word;
} english_synonym;

// On an island the boxes are people. There are no gems, and each has a role instead.
typedef enum island_role { ISLAND_KNIGHT, ISLAND_KNAVE, ISLAND_SPY, ISLAND_ROLES } island_role;

typedef struct english_puzzle {
  const english_box *boxes; // in their row from left to right
  size_t count;
  const english_statement *rules; // what is known to be true, and is on no box
  size_t rule_count;
  const english_synonym *synonyms;
  size_t synonym_count;
  const char *prize;        // the word that mentions it; NULL for "gem"
  const char *const *roles; // their names, if it is an island
  size_t role_count;        // 0, 2, or 3 with spies
  bool is_classic;          // a pasted puzzle of boxes with rules of its own
  bool parlor_rules;        // some box is all true, and some box all false

  // The cases are just those that the statements and these rules allow. Two meanings are then let
  // pass if the answer is the same with either.
  bool is_whole;
} english_puzzle;

typedef struct english_reading {
  // True exactly when the statement is. It names boxes rather than `this`, and uses only what JEXL
  // has, with the same meaning in either order of operators. NULL for an opinion, and for a
  // statement that is not English.
  const char *formula;

  // Logic cannot settle the statement, so it is free to be true or false.
  bool is_opinion;

  // On an island a formula is one of `puzzle logic`, about an unknown for each person's role. Where
  // there are spies it may also speak of a statement's truth, as the boolean NAME_1, NAME_2, ...
  bool is_cited;
} english_reading;

// Returns a reading for every statement, the first box's first, and then for every rule. One that
// is not understood, or could mean two things, is bad input. Formulas may rely on exactly one box
// holding the gems, but on no other rule.
const english_reading *english_read(task *t, const english_puzzle *puzzle) NEVER_NULL;

// Whether the grammar has some way to read the words as a statement in the Parlor.
bool english_is_statement(task *t, const char *text);

#endif

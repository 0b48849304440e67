// A puzzle's own words, put into those that the grammar knows: "the car is behind door 2" becomes
// "the treasure is in box 2".

#ifndef FRONTENDS_BOXES_ENGLISH_SYNTAX_SYNONYM_H
#define FRONTENDS_BOXES_ENGLISH_SYNTAX_SYNONYM_H

#include "frontends/boxes/english/syntax/token.h"

// The tokens keep their places in the text. A word that is quoted or named stays as it is.
void english_replace_synonyms(task *t, const english_puzzle *puzzle, english_sentence *sentence);

#endif

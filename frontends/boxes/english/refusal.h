// Tells the player why a statement is not read, at the word, and what to do about it.

#ifndef FRONTENDS_BOXES_ENGLISH_REFUSAL_H
#define FRONTENDS_BOXES_ENGLISH_REFUSAL_H

#include "frontends/boxes/english/reader.h"

// The reason is followed by how to give a formula.
_Noreturn void english_refuse(const reader *r, const english_sentence *sentence, remark why);

// For a statement that has no parse.
_Noreturn void english_refuse_unparsed(const reader *r, const parsed_statement *statement);

// Where the token stands, or the whole statement if it is one of another sentence.
span english_place(const english_sentence *sentence, const english_token *token);

#endif

// One move in full, as a step tells it, and the reasons that it shares with the brief form.

#ifndef ENGINE_EXPLAIN_TEXT_SENTENCE_H
#define ENGINE_EXPLAIN_TEXT_SENTENCE_H

#include "base/text.h"
#include "engine/explain/text/phrase.h"

// One or two whole sentences. `before` is the move that the same step has just told, or NULL.
// Not for BY_CASES.
const char *sentence_of(const model *m, const move *made, const move *before) NEVER_NULL;

// What is wrong, for an absurd move, as a clause that can follow "but".
const char *sentence_objection(const model *m, const move *made) NEVER_NULL;

// Why a variable has none of the values that a move takes for granted: "B ≥ 5", "5 is taken by L".
clause_list sentence_grounds(const model *m, const move *made);

// The same as one clause, for a move about one variable, less what `before` has just said. It may
// be "".
const char *sentence_leaving(const model *m, const move *made, const move *before) NEVER_NULL;

// Adds a clause as a sentence, with its capital and its stop.
void sentence_add(const model *m, buffer *out, const char *clause);

#endif

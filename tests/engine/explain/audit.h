// Checks an explanation's JSON by brute force, with no help from the explainer or from a solver.

#ifndef TESTS_ENGINE_EXPLAIN_AUDIT_H
#define TESTS_ENGINE_EXPLAIN_AUDIT_H

#include "engine/explain/explain.h"

const puzzle *audit_load(task *t, const char *text);

// The explanation as JSON, and as plain text on one line.
json_t *audit_json(task *t, const puzzle *p, explain_options options);
const char *audit_text(task *t, const char *text, explain_options options);

// What is wrong with the explanation, or "" if nothing is:
// - each step follows from its constraints and facts alone, and its facts from the steps before;
// - the steps end in a contradiction, or in what the explanation says is forced or is the answer;
// - each choice is free, and the worked steps reach their answer;
// - a conflict is one, and is none without any one of its constraints;
// - a candidate meets all that it is said to pass, and not the next constraint as well.
const char *audit(task *t, const puzzle *p, const json_t *explanation);

// citations.c. A constraint that some step rests on and does not name in its text, or "".
const char *audit_citations(task *t, const json_t *explanation);

#endif

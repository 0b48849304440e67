// The smallest pieces of an explanation's text: facts, the names of constraints, and the reasons
// why a value is taken. All of them start in lower case and live in the model's task.

#ifndef ENGINE_EXPLAIN_TEXT_PHRASE_H
#define ENGINE_EXPLAIN_TEXT_PHRASE_H

#include "engine/explain/reason/argument.h"

typedef VEC(const char *) phrase_list;

// Clauses with lists of their own are easier to tell apart with a comma between them.
typedef struct clause {
  const char *text;
  bool has_list;
} clause;

typedef struct clause_list {
  phrase_list texts;
  bool has_list;
} clause_list;

void clause_add(const model *m, clause_list *to, const char *text, bool has_list);
const char *clause_join(const model *m, clause_list clauses) NEVER_NULL;

// "x = 1", "x ≠ 1", "x ≤ 4", "x = 1 or 2", "x is not 1 or 2", "x is even", "p is true"
typedef enum fact_form {
  FORM_EQUAL,
  FORM_UNEQUAL,
  FORM_BOUNDS,
  FORM_CHOICES,
  FORM_DENIALS,
  FORM_PARITY,
  FORM_TRUTH
} fact_form;

fact_form form_of(const model *m, fact f);

// What is known of each variable that the atoms, which ascend, belong to, once they are ruled out.
fact_list facts_without(const model *m, int_list atoms);

// All that a move is told, the excluded values too.
fact_list move_knowledge(const model *m, const move *made);

// The true atoms that exclude values in a move, in the order of their values. With `plain`, only
// those that do so by having the same value.
int_list move_holders(const model *m, const move *made, bool plain);

// That an atom is true.
fact fact_of_atom(const model *m, int atom);

// The one about a variable, or NULL.
const fact *facts_find(fact_list facts, int variable);

// Those that give one value, or those that leave several.
fact_list facts_select(const model *m, fact_list facts, bool fixed);

const char *phrase_name(const model *m, int variable) NEVER_NULL;
const char *phrase_value(const model *m, int variable, int64_t value) NEVER_NULL;
const char *phrase_values(const model *m, fact f) NEVER_NULL;            // "0 or 5"
const char *phrase_fact(const model *m, fact f) NEVER_NULL;              // "L = 0 or 5"
const char *phrase_facts(const model *m, fact_list facts) NEVER_NULL;    // "G = 1 and B ≥ 5"
const char *phrase_result(const model *m, const move *made) NEVER_NULL;  // what it gives
const char *phrase_join(const model *m, phrase_list phrases) NEVER_NULL; // "a, b and c"
const char *phrase_cite(const model *m, int_list constraints) NEVER_NULL;
const char *phrase_rule(const model *m, const rule *r) NEVER_NULL; // "columns 1 and 2 together"
const char *phrase_quotation(const model *m, const rule *r) NEVER_NULL; // "“x < y” (line 5)"

const char *phrase_rules(const model *m, rule_list rules) NEVER_NULL; // "row 3 and line 7"

#define BY_ELIMINATION "by elimination"

// What stands in brackets after a value: its source, or in a numbered step "3" for "column 3".
const char *phrase_tag(const model *m, const char *source) NEVER_NULL;

// "2 and 9", for a move that is crowded.
const char *phrase_free_digits(const model *m, const move *made) NEVER_NULL;

// Adds the rule, unless it is there.
void rule_list_add(const model *m, rule_list *rules, const rule *r);

// The rules that a move needs besides its own, to exclude values or to keep them apart.
rule_list move_side_rules(const model *m, const move *made);

// Whether the rule is the total of the columns of a sum in base 10.
bool rule_casts_out_nines(const model *m, const rule *r);

bool rule_is_plural(const model *m, const rule *r); // as phrase_rule() calls it

// The constraints that go into some combinations: "columns 1, 2 and 4".
const char *phrase_sources(const model *m, rule_list combinations) NEVER_NULL;

// The letter of a combination that has been written out, or else NULL.
const char *phrase_letter(const model *m, const rule *r);

// In full, for a list: "E + L = S + 10*c1 (column 1, line 2)".
const char *phrase_constraint(const model *m, int index) NEVER_NULL;

// Where a letter stands in a rule as the puzzle writes it, so that others can keep to that order.
// Anything else counts as last.
size_t phrase_position(const model *m, const rule *r, int variable);

// Adds why the move's excluded values are so: "5 is taken".
void phrase_exclusions(const model *m, const move *made, clause_list *reasons);

// The same for just those that a rule forbids outright. See `forbid` in frontends/wording.h.
void phrase_bans(const model *m, exclusion_list exclusions, bool brief, clause_list *reasons);

// The wording's own words for why a rule forbids a value, and for a move. Either may be NULL.
const char *phrase_prohibition(const model *m, const rule *r, bool brief);
const char *phrase_application(const model *m, const move *made, bool brief);

// With a capital, unless it starts with the name of a variable.
const char *phrase_opening(const model *m, const char *text) NEVER_NULL;

#endif

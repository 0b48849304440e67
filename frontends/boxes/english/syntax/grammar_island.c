// What knights, knaves and spies say beyond what boxes do. A person is a box to the rest of the
// grammar, and is "the same" as another who has the same role.

#include "frontends/boxes/english/syntax/language.h"

// clang-format off
const lexicon_row english_island_lexicon[] = {
  {"Noun", "knight", "knight|truth teller|truthteller"},
  {"Noun", "(plural knight)", "knights|truth tellers|truthtellers"},
  {"Noun", "knave", "knave|liar"},
  {"Noun", "(plural knave)", "knaves|liars"},
  {"Noun", "spy", "spy"},
  {"Noun", "(plural spy)", "spies"},
  {"Adjective", "knight", "honest|truthful|trustworthy"},
  {"Adjective", "knave", "dishonest|untruthful"},
  {"Simple", "that-box", "he|she|him|her|himself|herself|oneself"},
  {"Simple", "this-box", "oneself"},
  {"Simple", "(phrase the (and box other))", "you"},
  {"Simple", "(phrase the (and box other))", "he|she|him|her|my friend|my companion"},
  {"Simple", "(phrase each box)", "everyone|everybody"},
  {"Simple", "(phrase (count >= 1) box)", "someone|somebody"},
  {"Simple", "(phrase no box)", "nobody|no one"},
  {"Simple", "(phrase each (and box other))", "everyone else|everybody else"},
  {"Simple", "(phrase (count >= 1) (and box other))", "someone else|somebody else"},
  {"Simple", "(phrase no (and box other))", "nobody else|no one else"},
  {"Simple", "(phrase the (plural (and box other)))", "my friends|my companions"},
  {"Simple", "(phrase the (plural (and box other)))", "the rest of us"},
  {"<in-room>", NULL, "here|in this group|in our group|in the group|among us|among them"},
  {"<kind>", NULL, "kind|kinds|type|types|sort|sorts|tribe|tribes|role|roles|class|classes|nature"},
  {"<tell>", NULL, "say|claim|state|tell you|tell us|agree|assert|declare|answer|confirm|admit"},
  {"<lead>", NULL, "i know that|i know|i can tell you that|i tell you that|i assure you that|well|"
    "i say that|i claim that|no|oh"},
};

static const grammar_rule rules[] = {
  {"Simple", "us|we Number", "(phrase (the $1) (plural box))", 0},
  {"Simple", "the Number of us|them", "(phrase (the $1) (plural box))", -2},
  {"Simple", "the other Number of us", "(phrase (the $1) (plural (and box other)))", -2},
  {"Simple", "the Number", "(phrase (the $1) (plural box))", 6},
  {"Simple", "those|these Number", "(phrase (the $1) (plural (and box other)))", 0},
  {"Simple", "Quantity among|amongst Phrase", "(phrase $1 (among $2))", 0},
  {"Simple", "Name here|there", "(phrase the $1)", 0},
  {"Qualifier", "of us", "box", -1},
  {"Complement", "<of>? the same <kind>", "(mutual matches)", 0},
  {"Complement", "<of>? different|opposite|differing <kind>", "(mutual differs)", 0},
  {"Complement", "<of>? the same <kind>? as Phrase <is>?", "(related matches $1)", -2},
  {"Complement", "<of>? a|the? different|opposite <kind> from|than|to|as Phrase",
    "(related differs $1)", -2},
  {"Complement", "different from|than|to Phrase", "(related differs $1)", -2},
  {"Complement", "<of>? my <kind>", "(related matches this-box)", 0},
  {"Complement", "no Noun", "(un $1)", -1},
  {"Complement", "&knight|knave|spy Noun", "$1", 1},
  // These outbid the reading in which "both knaves" starts the next clause.
  {"Complement", "both &knights|knaves|spies|liars Noun", "(floated 2 $1)", -6},
  {"Complement", "all &knights|knaves|spies|liars Noun", "(floated 0 $1)", -6},
  {"<of>", "of|from|in", NULL, 0},
  {"Action", "has|have the same <kind>", "(mutual matches)", 0},
  {"Action", "belong to the same <kind>", "(mutual matches)", 0},
  {"Action", "belong to different <kind>", "(mutual differs)", 0},
  {"Action", "has|have different <kind>", "(mutual differs)", 0},
  {"Predicate", "always <truthful>", "knight", -3},
  {"Predicate", "never lies|lie", "knight", -3},
  {"Predicate", "always lies|lie", "knave", -3},
  {"Predicate", "never <truthful>", "knave", -3},
  {"<truthful>", "tells|tell|speaks|speak the truth", NULL, 0},
  {"Predicate", "would|could|will both|each? <tell> that? Clauses", "(would $1)", -4},
  {"Predicate", "would|could|will not|never <tell> that? Clauses", "(not (would $1))", -5},
  {"Predicate", "would|will deny that? Clauses", "(not (would $1))", -4},
  {"Clause", "if you ask|asked Simple he|she|they Predicate", "(says $1 $2)", -4},
  {"Predicate", "would|could not|never call Simple Complement", "(not (would (says $1 $2)))", 0},
  {"Predicate", "would|could call Simple Complement", "(would (says $1 $2))", 0},
  {"Clause", "More of us|them <be> Complement than <be>? Complement",
    "(there (phrase (versus $1 (and box $3)) (and (plural box) $2)) thing)", 0},
  {"Clause", "both Clause and that? Clause", "(and $1 $2)", 1},
  {"Clause", "neither Clause nor Clause", "(not (or $1 $2))", 1},
  {"Clause", "among|between Phrase <there-is> Phrase", "(there $2 (among $1))", 0},
  {"Clause", "Simple and Simple <be> one of each", "(says $1 (related differs $2))", 0},
  {"Clauses", "Clause and that Clause", "(and $1 $2)", 1},
  {"Clauses", "Clause or that Clause", "(or $1 $2)", 1},
  {"Share", "between Phrase Quantity Predicates", "(says (phrase $2 (among $1)) $3)", 0},
  {"Sentence", "at least one <following> Clause or|and that? Clause", "(or $1 $2)", 0},
  {"Sentence", "exactly one <following> Clause or|and that? Clause", "(xor $1 $2)", 0},
  {"<following>", "of the following statements? is true that?", NULL, 0},
};

// These are about any knight or knave, and not those who are present.
static const grammar_rule without_spies[] = {
  {"Clause", "only? a knight would|could <tell> that? Clauses", "$1", -12},
  {"Clause", "only? a knave would|could <tell> that? Clauses", "(not $1)", -12},
  {"Clause", "a knight would|could not|never <tell> that? Clauses", "(not $1)", -12},
  {"Clause", "a knave would|could not|never <tell> that? Clauses", "$1", -12},
};
// clang-format on

const size_t english_island_lexicon_size = COUNT_OF(english_island_lexicon);
const grammar_table english_island = {rules, COUNT_OF(rules)};
const grammar_table english_island_without_spies = {without_spies, COUNT_OF(without_spies)};

// The English that is read: a lexicon and a grammar, both tables, and the index that the parser
// finds its way through them by.

#ifndef FRONTENDS_BOXES_ENGLISH_SYNTAX_LANGUAGE_H
#define FRONTENDS_BOXES_ENGLISH_SYNTAX_LANGUAGE_H

#include "base/text.h"
#include "frontends/boxes/english/syntax/form.h"

// Words and set phrases of one category that mean the same. A category in angle brackets, like
// <be>, has no meaning of its own.
typedef struct lexicon_row {
  const char *category;
  const char *meaning; // a template, as in form.h
  const char *phrases; // with "|" between them
} lexicon_row;

// A pattern is a row of symbols:
//
//   Noun      a category, whose meaning is the next of $1, $2, ...
//   <be>      a category without a meaning
//   in|on     one of these words
//   ,         a comma stands here; anywhere else commas are passed over
//   X?        X may be left out
//   &X        X comes next, and is left for the next symbol
//
// A rule may start with its own category, but not with one that leads back to it. Of the parses
// that make sense only the cheapest are kept.
typedef struct grammar_rule {
  const char *category, *pattern, *meaning;
  int cost;
} grammar_rule;

// As a cost: the number of words in the first part, so that the rule prefers a short one.
enum { COST_DISTANCE = 1000 };

enum { RULE_PARTS = 6 }; // the most categories with meanings in one pattern

typedef struct grammar_table {
  const grammar_rule *rules;
  size_t count;
} grammar_table;

extern const lexicon_row english_lexicon[];
extern const size_t english_lexicon_size;
extern const grammar_table english_clauses, english_predicates, english_nouns;
extern const grammar_table english_one_each;

// What is added on an island, and on one with no spies.
extern const lexicon_row english_island_lexicon[];
extern const size_t english_island_lexicon_size;
extern const grammar_table english_island, english_island_without_spies;

// The categories that the parser knows by number. Those after the first two are not in the tables:
// they match a box's name, digits, a quotation, what can only be a letter, any word and any letter.
enum {
  CATEGORY_SENTENCE,
  CATEGORY_NOUN,
  CATEGORY_NAME,
  CATEGORY_DIGITS,
  CATEGORY_QUOTED,
  CATEGORY_LETTER,
  CATEGORY_ANY_WORD,
  CATEGORY_ANY_LETTER,
};

typedef enum symbol_kind { SYMBOL_END, SYMBOL_WORDS, SYMBOL_COMMA, SYMBOL_CATEGORY } symbol_kind;

typedef struct rule_symbol {
  symbol_kind kind;
  bool optional, ahead, meaningful;
  size_t category;
  const char *words; // the alternatives, inside the pattern
} rule_symbol;

typedef struct indexed_rule {
  const grammar_rule *rule;
  const rule_symbol *symbols; // NULL until english_rules() is asked for the category
} indexed_rule;

typedef VEC(indexed_rule) rule_list;

typedef struct lexicon_entry {
  const char *phrase, *meaning; // the phrase ends at "|" or with its row
  size_t category;
  const struct lexicon_entry *next; // with the same first word
} lexicon_entry;

typedef struct language {
  task *task;
  const english_puzzle *puzzle;
  bool has_one_each; // it is a classic puzzle, and no box has two statements
  form_store forms;
  intern *names; // of the boxes, in lower case
  size_t *named; // by name: the box, or SIZE_MAX if several have it
  intern *categories, *first_words;
  VEC(rule_list) rules;               // by category
  VEC(const lexicon_entry *) entries; // by first word
} language;

language *english_language(task *t, const english_puzzle *puzzle) NEVER_NULL;
rule_list english_rules(language *english, size_t category);

// The entries that start with the word, or NULL.
const lexicon_entry *english_entries(const language *english, const char *word);

// The box that the word names, or SIZE_MAX.
size_t english_box_named(const language *english, const char *word);

// Whether the lexicon has the word, by itself, in the category.
bool english_word_is(const language *english, const char *word, const char *category);

// Offers every known word to the search.
void english_offer_words(const language *english, nearest *search);

#endif

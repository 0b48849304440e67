// Indexes the lexicon by first word and the grammar by category. This is done for every puzzle, so
// patterns are taken apart only when the parser first needs them.

#include "frontends/boxes/english/syntax/language.h"

#include <string.h>

static const char *const fixed_categories[] = {
    [CATEGORY_SENTENCE] = "Sentence", [CATEGORY_NOUN] = "Noun",
    [CATEGORY_NAME] = "Name",         [CATEGORY_DIGITS] = "Digits",
    [CATEGORY_QUOTED] = "Quoted",     [CATEGORY_ANY_WORD] = "AnyWord",
    [CATEGORY_LETTER] = "Letter",     [CATEGORY_ANY_LETTER] = "AnyLetter",
};

static const grammar_table *const tables[] = {&english_clauses, &english_predicates,
                                              &english_nouns};

static size_t category_named(language *english, const char *name, size_t length) {
  size_t category = intern_add(english->categories, name, length);
  if (category == english->rules.count)
    vec_push(english->task, &english->rules, (rule_list){0});
  return category;
}

static void index_row(language *english, const lexicon_row *row) {
  size_t category = category_named(english, row->category, strlen(row->category));
  for (const char *phrase = row->phrases; phrase;) {
    size_t word = intern_add(english->first_words, phrase, strcspn(phrase, " |"));
    if (word == english->entries.count)
      vec_push(english->task, &english->entries, NULL);
    lexicon_entry *entry = NEW(english->task, lexicon_entry);
    *entry = (lexicon_entry){phrase, row->meaning, category, english->entries.items[word]};
    english->entries.items[word] = entry;
    phrase = strchr(phrase, '|');
    phrase = phrase ? phrase + 1 : NULL;
  }
}

static void index_rules(language *english, const grammar_table *table) {
  size_t category = 0;
  for (size_t i = 0; i < table->count; i++) {
    const grammar_rule *rule = &table->rules[i];
    if (i == 0 || strcmp(rule->category, rule[-1].category) != 0)
      category = category_named(english, rule->category, strlen(rule->category));
    vec_push(english->task, &english->rules.items[category], (indexed_rule){rule, NULL});
  }
}

static void index_names(language *english, const english_box *boxes, size_t count) {
  english->named = NEW_ARRAY(english->task, size_t, count);
  for (size_t box = 0; box < count; box++) {
    const char *name = text_fold(english->task, boxes[box].name);
    size_t known = intern_count(english->names);
    size_t id = intern_add(english->names, name, strlen(name));
    english->named[id] = id == known ? box : SIZE_MAX;
  }
}

language *english_language(task *t, const english_puzzle *puzzle) {
  language *english = NEW(t, language);
  *english = (language){.task = t,
                        .puzzle = puzzle,
                        .forms = english_form_store(t),
                        .names = intern_new(t),
                        .categories = intern_new(t),
                        .first_words = intern_new(t)};
  for (size_t i = 0; i < COUNT_OF(fixed_categories); i++)
    category_named(english, fixed_categories[i], strlen(fixed_categories[i]));
  // Backwards, so that of a word's meanings the one listed first is tried first.
  for (size_t i = english_lexicon_size; i-- > 0;)
    index_row(english, &english_lexicon[i]);
  for (size_t i = 0; i < COUNT_OF(tables); i++)
    index_rules(english, tables[i]);
  for (size_t i = 0; puzzle->role_count && i < english_island_lexicon_size; i++)
    index_row(english, &english_island_lexicon[i]);
  english->has_one_each = puzzle->is_classic;
  for (size_t i = 0; i < puzzle->count; i++)
    english->has_one_each &= puzzle->boxes[i].count <= 1;
  if (english->has_one_each)
    index_rules(english, &english_one_each);
  if (puzzle->role_count)
    index_rules(english, &english_island);
  if (puzzle->role_count == ISLAND_SPY)
    index_rules(english, &english_island_without_spies);
  index_names(english, puzzle->boxes, puzzle->count);
  return english;
}

static bool names_category(const char *symbol) {
  return *symbol == '<' || (*symbol >= 'A' && *symbol <= 'Z');
}

static rule_symbol read_symbol(const language *english, const char *text, size_t length) {
  rule_symbol symbol = {.ahead = *text == '&', .optional = text[length - 1] == '?'};
  text += symbol.ahead;
  length -= (size_t)symbol.ahead + symbol.optional;
  if (!names_category(text)) {
    symbol.kind = *text == ',' ? SYMBOL_COMMA : SYMBOL_WORDS;
    symbol.words = text;
    return symbol;
  }
  symbol.kind = SYMBOL_CATEGORY;
  symbol.meaningful = *text != '<' && !symbol.ahead;
  symbol.category = intern_find(english->categories, text, length);
  if (symbol.category == INTERN_ABSENT)
    fail(english->task, FAULT_INTERNAL, "the grammar has no category %.*s", (int)length, text);
  return symbol;
}

static const rule_symbol *read_pattern(const language *english, const char *pattern) {
  size_t count = 1;
  for (const char *at = pattern; *at; at++)
    count += *at == ' ';
  rule_symbol *symbols = NEW_ARRAY(english->task, rule_symbol, count + 1);
  for (size_t i = 0; i < count; i++) {
    size_t length = strcspn(pattern, " ");
    symbols[i] = read_symbol(english, pattern, length);
    pattern += length + 1;
  }
  return symbols;
}

rule_list english_rules(language *english, size_t category) {
  rule_list rules = english->rules.items[category];
  for (size_t i = 0; i < rules.count && !rules.items[i].symbols; i++)
    rules.items[i].symbols = read_pattern(english, rules.items[i].rule->pattern);
  return rules;
}

const lexicon_entry *english_entries(const language *english, const char *word) {
  size_t id = intern_find(english->first_words, word, strlen(word));
  return id == INTERN_ABSENT ? NULL : english->entries.items[id];
}

size_t english_box_named(const language *english, const char *word) {
  size_t id = intern_find(english->names, word, strlen(word));
  return id == INTERN_ABSENT ? SIZE_MAX : english->named[id];
}

bool english_word_is(const language *english, const char *word, const char *category) {
  size_t wanted = intern_find(english->categories, category, strlen(category));
  for (const lexicon_entry *entry = english_entries(english, word); entry; entry = entry->next)
    if (entry->category == wanted && entry->phrase[strlen(word)] != ' ')
      return true;
  return false;
}

static void offer_text(task *t, const char *text, nearest *search) {
  while (*text) {
    size_t length = strcspn(text, " |?&,");
    if (length && !names_category(text))
      nearest_offer(search, text_copy(t, text, length));
    text += length ? length : 1;
  }
}

void english_offer_words(const language *english, nearest *search) {
  for (size_t i = 0; i < intern_count(english->names); i++)
    nearest_offer(search, intern_key(english->names, i, NULL));
  for (size_t i = 0; i < english->puzzle->synonym_count; i++)
    offer_text(english->task, english->puzzle->synonyms[i].phrase, search);
  for (size_t i = 0; english->puzzle->role_count && i < english_island_lexicon_size; i++)
    offer_text(english->task, english_island_lexicon[i].phrases, search);
  for (size_t i = 0; i < english_lexicon_size; i++)
    offer_text(english->task, english_lexicon[i].phrases, search);
  for (size_t i = 0; i < english->rules.count; i++)
    for (size_t rule = 0; rule < english->rules.items[i].count; rule++)
      offer_text(english->task, english->rules.items[i].items[rule].rule->pattern, search);
}

// A top-down chart parser. For each category and starting token it remembers all the phrases found
// there, each with its end, its meaning and its cost. A rule that starts with its own category is
// applied to each phrase as it is found, which is how left recursion ends.

#include "frontends/boxes/english/syntax/parse.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DIGITS = 6, COST_OFF_THEME = 1 };

typedef struct phrase {
  size_t end;
  const form *meaning;
  int cost;
} phrase;

typedef struct cell {
  VEC(phrase) phrases;
} cell;

typedef struct parser {
  task *task; // for the chart, which is soon dropped
  language *english;
  const english_token *tokens;
  size_t count;
  span where;
  cell **chart;                  // by token, then by category
  const lexicon_entry **entries; // by token
  uint32_t *themes;              // by token: the sorts that an unspoken noun most likely has
  size_t depth;
  uint64_t steps;
  english_parses result;
  size_t senseless_end;
} parser;

// A rule part of the way through its pattern.
typedef struct attempt {
  const grammar_rule *rule;
  cell *into;
  size_t start;
  const form *parts[RULE_PARTS];
} attempt;

typedef struct progress {
  size_t at, parts;
  int cost;
} progress;

static const cell *phrases_at(parser *p, size_t category, size_t at);

static void step(parser *p, uint64_t steps) {
  task_poll(p->task);
  p->steps += steps;
  task_limit(p->task, LIMIT_EXPANSION, p->steps, p->where);
}

static void reach(parser *p, size_t end) {
  if (p->result.reached < end)
    p->result.reached = end;
}

static void add(parser *p, cell *into, phrase found) {
  step(p, 1 + into->phrases.count / 16);
  for (size_t i = 0; i < into->phrases.count; i++) {
    const phrase *known = &into->phrases.items[i];
    if (known->end == found.end && known->meaning == found.meaning && known->cost <= found.cost)
      return;
  }
  vec_push(p->task, &into->phrases, found);
}

// Words

// The length of the token if `text` starts with it as a whole word, and otherwise 0.
static size_t match_word(const english_token *token, const char *text) {
  size_t i = 0;
  while (token->text[i] && token->text[i] == text[i])
    i++;
  bool whole = !token->text[i] && (!text[i] || text[i] == ' ' || text[i] == '|' || text[i] == '?');
  return whole && !token->quoted && !token->is_name ? i : 0;
}

static bool match_any(const english_token *token, const char *words) {
  while (!match_word(token, words)) {
    while (*words && *words != ' ' && *words != '|')
      words++;
    if (*words++ != '|')
      return false;
  }
  return true;
}

// Where the entry's phrase ends if it starts at the token, and otherwise 0.
static size_t match_entry(const parser *p, const lexicon_entry *entry, size_t at) {
  for (const char *word = entry->phrase; at < p->count; at++) {
    size_t length = match_word(&p->tokens[at], word);
    if (!length || word[length] != ' ')
      return length ? at + 1 : 0;
    word += length + 1;
  }
  return 0;
}

static int theme_cost(const parser *p, const form *meaning) {
  if (!meaning || !form_has(meaning, MARK_ELIDED))
    return 0;
  return meaning->sorts & p->themes[meaning->at - p->tokens] ? 0 : COST_OFF_THEME;
}

static void look_up(parser *p, cell *into, size_t category, size_t at) {
  for (const lexicon_entry *entry = p->entries[at]; entry; entry = entry->next) {
    size_t end = entry->category == category ? match_entry(p, entry, at) : 0;
    if (!end)
      continue;
    const form *meaning =
        entry->meaning ? english_fill(&p->english->forms, entry->meaning, NULL, &p->tokens[at])
                       : NULL;
    if (entry->meaning && !meaning)
      fail(p->task, FAULT_INTERNAL, "the lexicon's %s makes no sense", entry->meaning);
    add(p, into, (phrase){end, meaning, theme_cost(p, meaning)});
    reach(p, end);
  }
}

static bool is_one_letter(const char *text) {
  return english_is_letter(text_next(&text)) && !*text;
}

// As in `a "B"`, `one B` and `two Bs`.
static bool names_letter(const english_token *token) {
  const char *rest = token->text;
  if (token->quoted)
    return is_one_letter(rest);
  return english_is_letter(text_next(&rest)) && !strchr("aisu", *token->text) &&
         (!*rest || strcmp(rest, "s") == 0);
}

// A box may be called A, but "a" before a noun or its adjective is the article.
static bool is_article(const parser *p, size_t at) {
  static const char *const after_article[] = {"Noun", "Adjective", "Attribute", "Rank", "Colour"};
  if (strcmp(p->tokens[at].text, "a") != 0 || at + 1 == p->count || p->tokens[at + 1].after_comma ||
      (at && match_any(&p->tokens[at - 1], "the|box")) || match_any(&p->tokens[at + 1], "lies"))
    return false;
  for (size_t i = 0; i < COUNT_OF(after_article); i++)
    if (english_word_is(p->english, p->tokens[at + 1].text, after_article[i]))
      return true;
  return false;
}

// The form for a token in one of the categories that no table lists. Its sorts are 0 if none.
static form open_class(const parser *p, size_t category, const english_token *token) {
  const char *text = token->text;
  size_t digits = strspn(text, "0123456789"), box = english_box_named(p->english, text);
  if (category == CATEGORY_NAME && !token->quoted && box != SIZE_MAX &&
      !is_article(p, (size_t)(token - p->tokens)))
    return (form){FORM_NAMED, (int32_t)box, SORT_BOX, MARK_COMPLETE, token, {0}};
  if (category == CATEGORY_DIGITS && !token->quoted && !text[digits] && digits <= MOST_DIGITS)
    return (form){FORM_NUMBER, (int32_t)strtol(text, NULL, 10), SORT_ANY, 0, token, {0}};
  if ((category == CATEGORY_ANY_LETTER && is_one_letter(text)) ||
      (category == CATEGORY_LETTER && names_letter(token)))
    return (form){FORM_LETTER, 0, SORT_LETTER, MARK_SPELT, token, {0}};
  // A letter in quotes is taken as a letter, unless it is a word too.
  bool is_word = !is_one_letter(text) || strchr("ai", *text);
  const char *rest = text;
  if ((category == CATEGORY_QUOTED && token->quoted && is_word) ||
      (category == CATEGORY_ANY_WORD && (digits || english_is_letter(text_next(&rest)))))
    return (form){FORM_WORD, 0, SORT_WORD, MARK_SPELT, token, {0}};
  return (form){0};
}

// Rules

static void finish(parser *p, const attempt *a, progress so_far) {
  const form *meaning = NULL;
  if (a->rule->meaning) {
    meaning = english_fill(&p->english->forms, a->rule->meaning, a->parts, &p->tokens[a->start]);
    if (!meaning && so_far.at > p->senseless_end) {
      p->senseless_end = so_far.at;
      p->result.senseless = &p->tokens[a->start];
    }
    if (!meaning)
      return;
  }
  add(p, a->into, (phrase){so_far.at, meaning, so_far.cost + theme_cost(p, meaning)});
}

static void advance(parser *p, attempt *a, const rule_symbol *symbol, progress so_far);

static void advance_by_category(parser *p, attempt *a, const rule_symbol *symbol, progress so_far) {
  const cell *found = phrases_at(p, symbol->category, so_far.at);
  if (symbol->ahead) {
    if (found->phrases.count)
      advance(p, a, symbol + 1, so_far);
    return;
  }
  for (size_t i = 0; i < found->phrases.count; i++) {
    phrase part = found->phrases.items[i];
    step(p, 1);
    a->parts[so_far.parts] = part.meaning;
    advance(p, a, symbol + 1,
            (progress){part.end, so_far.parts + symbol->meaningful, so_far.cost + part.cost});
  }
}

static void advance(parser *p, attempt *a, const rule_symbol *symbol, progress so_far) {
  if (symbol->kind == SYMBOL_END) {
    finish(p, a, so_far);
    return;
  }
  if (symbol->optional)
    advance(p, a, symbol + 1, so_far);
  if (so_far.at == p->count)
    return;
  const english_token *token = &p->tokens[so_far.at];
  if (symbol->kind == SYMBOL_CATEGORY) {
    advance_by_category(p, a, symbol, so_far);
  } else if (symbol->kind == SYMBOL_COMMA ? token->after_comma : match_any(token, symbol->words)) {
    so_far.at += symbol->kind == SYMBOL_WORDS && !symbol->ahead;
    reach(p, so_far.at);
    advance(p, a, symbol + 1, so_far);
  }
}

static bool extends(const indexed_rule *rule, size_t category) {
  return rule->symbols->kind == SYMBOL_CATEGORY && rule->symbols->category == category;
}

static void apply_rules(parser *p, cell *into, size_t category, size_t at) {
  rule_list rules = english_rules(p->english, category);
  attempt a = {.into = into, .start = at};
  for (size_t i = 0; i < rules.count; i++) {
    a.rule = rules.items[i].rule;
    if (!extends(&rules.items[i], category))
      advance(p, &a, rules.items[i].symbols, (progress){at, 0, a.rule->cost});
  }
  for (size_t found = 0; found < into->phrases.count; found++) {
    phrase first = into->phrases.items[found];
    for (size_t i = 0; i < rules.count; i++) {
      if (!extends(&rules.items[i], category))
        continue;
      a.rule = rules.items[i].rule;
      a.parts[0] = first.meaning;
      int cost = a.rule->cost == COST_DISTANCE ? (int)(first.end - at) : a.rule->cost;
      advance(p, &a, rules.items[i].symbols + 1,
              (progress){first.end, rules.items[i].symbols->meaningful, first.cost + cost});
    }
  }
}

static const cell *phrases_at(parser *p, size_t category, size_t at) {
  cell **place = &p->chart[at * p->english->rules.count + category];
  if (*place)
    return *place;
  cell *found = *place = NEW(p->task, cell);
  if (category >= CATEGORY_NAME && category <= CATEGORY_ANY_LETTER) {
    form draft = open_class(p, category, &p->tokens[at]);
    if (draft.sorts) {
      add(p, found, (phrase){at + 1, english_form(&p->english->forms, draft), 0});
      reach(p, at + 1);
    }
    return found;
  }
  look_up(p, found, category, at);
  task_limit(p->task, LIMIT_NESTING, ++p->depth, p->where);
  apply_rules(p, found, category, at);
  p->depth--;
  return found;
}

// "One" and "the others" stand for boxes or statements, whichever the sentence has spoken of so
// far, or failing that, speaks of at all.
static void find_themes(parser *p) {
  uint32_t spoken = 0;
  for (size_t at = 0; at < p->count; at++) {
    p->themes[at] = spoken;
    for (const lexicon_entry *entry = p->entries[at]; entry; entry = entry->next) {
      if (entry->category != CATEGORY_NOUN || !match_entry(p, entry, at))
        continue;
      const form *noun = english_fill(&p->english->forms, entry->meaning, NULL, &p->tokens[at]);
      if (noun && !form_has(noun, MARK_ELIDED))
        spoken |= noun->sorts & SORT_SPEAKER;
    }
  }
  for (size_t at = 0; at < p->count && !p->themes[at]; at++)
    p->themes[at] = spoken ? spoken : SORT_SPEAKER;
}

static void keep_cheapest(parser *p, const cell *sentences) {
  int least = INT_MAX;
  for (size_t i = 0; i < sentences->phrases.count; i++) {
    phrase found = sentences->phrases.items[i];
    if (found.end != p->count || found.cost > least)
      continue;
    if (found.cost < least)
      p->result.forms.count = 0;
    least = found.cost;
    vec_push(p->english->task, &p->result.forms, found.meaning);
  }
}

english_parses english_parse(language *english, const english_sentence *sentence) {
  parser p = {.task = task_open(english->task),
              .english = english,
              .tokens = sentence->tokens.items,
              .count = sentence->tokens.count,
              .where = sentence->statement->where};
  step(&p, (uint64_t)p.count * english->rules.count);
  p.chart = NEW_ARRAY(p.task, cell *, p.count * english->rules.count);
  p.entries = NEW_ARRAY(p.task, const lexicon_entry *, p.count);
  for (size_t at = 0; at < p.count; at++)
    p.entries[at] = english_entries(english, p.tokens[at].text);
  p.themes = NEW_ARRAY(p.task, uint32_t, p.count);
  find_themes(&p);
  if (p.count)
    keep_cheapest(&p, phrases_at(&p, CATEGORY_SENTENCE, 0));
  task_close(p.task);
  return p.result;
}

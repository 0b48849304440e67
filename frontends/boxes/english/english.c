// The stages of reading, in order: cut each statement into words (token.c), parse it into forms
// (parse.c, from lexicon.c and grammar_*.c), work out every meaning that they can have (meaning.h),
// make sure that any second meaning does not matter (ambiguity.c), and print the first (formula.c).

#include "frontends/boxes/english/english.h"

#include "frontends/boxes/english/logic/shorthand.h"
#include "frontends/boxes/english/reader.h"
#include "frontends/boxes/english/semantics/meaning.h"
#include "frontends/boxes/english/syntax/synonym.h"

#include <ctype.h>

// The first also bounds the depth of a form, and so of every walk over one.
enum { MOST_WORDS = 100, MOST_WAYS = 512 };

static void parse(reader *r, parsed_statement *into, const english_statement *source) {
  into->sentence = english_tokenise(r->task, source);
  english_replace_synonyms(r->task, r->puzzle, &into->sentence);
  for (size_t i = 0; r->puzzle->role_count && i < into->sentence.tokens.count; i++) {
    english_token *token = &into->sentence.tokens.items[i];
    size_t box = english_box_named(r->english, token->text);
    token->is_name = box != SIZE_MAX && token->length > 1 &&
                     isupper((unsigned char)source->text[token->offset]) &&
                     isupper((unsigned char)*r->puzzle->boxes[box].name);
  }
  if (into->sentence.tokens.count > MOST_WORDS)
    english_refuse(
        r, &into->sentence,
        (remark){&into->sentence.tokens.items[MOST_WORDS],
                 text_format(r->task, "a statement may have at most %d words", MOST_WORDS)});
  into->parses = english_parse(r->english, &into->sentence);
  if (!into->parses.forms.count)
    english_refuse_unparsed(r, into);
  for (size_t i = 0; i < into->parses.forms.count; i++)
    into->is_opinion |= form_has(into->parses.forms.items[i], MARK_OPINION);
  if (into->is_opinion && (r->puzzle->role_count || thing_is_rule(into->speaker)))
    english_refuse(r, &into->sentence, (remark){NULL, "logic cannot settle this"});
}

static void add_candidate(reader *r, parsed_statement *statement, candidate found) {
  for (size_t i = 0; i < statement->candidates.count; i++)
    if (statement->candidates.items[i].meaning->meaning == found.meaning->meaning)
      return;
  vec_push(r->task, &statement->candidates, found);
}

// A way of reading that runs into trouble is not what was meant, unless they all do.
static void find_meanings(reader *r, parsed_statement *statement) {
  r->props->where = statement->sentence.statement->where;
  remark trouble = {0}, advice = {0};
  for (size_t ways = 0;; ways++) {
    if (ways == MOST_WAYS)
      english_refuse(r, &statement->sentence, (remark){NULL, "this can be read in too many ways"});
    const form *clause = reader_choose_parse(r, &statement->parses);
    prop meaning =
        r->puzzle->role_count && form_has(clause, MARK_GEMS | MARK_QUOTES)
            ? reader_trouble(r, clause, "an islander can speak only of roles and of what is true")
            : meaning_of_clause(&(context){.reader = r, .speaker = statement->speaker}, clause);
    if (thing_is_rule(statement->speaker) && meaning->meaning == BDD_FALSE)
      reader_trouble(r, clause,
                     r->puzzle->role_count
                         ? "this could never hold"
                         : "this could never hold, with one thing hidden in exactly one place");
    if (!r->trouble.text)
      add_candidate(r, statement, (candidate){meaning, advice});
    else if (!trouble.text)
      trouble = r->trouble;
    const doubt *changed = reader_next_way(r);
    if (!changed)
      break;
    advice = changed->advice;
  }
  if (!statement->candidates.count)
    english_refuse(r, &statement->sentence, trouble);
}

static const char *settle(reader *r, shorthands *known, size_t index) {
  const parsed_statement *statement = &r->statements[index];
  r->props->where = statement->sentence.statement->where;
  const char *formula = english_formula(r->task, known, statement->candidates.items[0].meaning);
  const candidate *harmless = NULL;
  for (size_t i = 1; i < statement->candidates.count; i++) {
    const candidate *rival = &statement->candidates.items[i];
    stakes at_stake = r->puzzle->is_whole ? english_stakes(r, index, i) : STAKES_ANSWER;
    harmless = at_stake == STAKES_CASES ? rival : harmless;
    if (at_stake != STAKES_ANSWER)
      continue;
    const char *reason =
        text_format(r->task, "this could mean '%s' or '%s'; %s", formula,
                    english_formula(r->task, known, rival->meaning), rival->advice.text);
    english_refuse(r, &statement->sentence, (remark){rival->advice.at, reason});
  }
  if (harmless)
    warn_at(r->task, english_place(&statement->sentence, harmless->advice.at),
            "this could also mean '%s', but the answer is the same",
            english_formula(r->task, known, harmless->meaning));
  return formula;
}

static void parse_all(reader *r) {
  const english_puzzle *puzzle = r->puzzle;
  thing_list said = universe_things(r->universe, SORT_STATEMENT);
  r->count = said.count + puzzle->rule_count;
  r->statements = NEW_ARRAY(r->task, parsed_statement, r->count + 1);
  for (size_t i = 0; i < r->count; i++) {
    thing x = r->statements[i].speaker = i < said.count ? said.items[i] : r->universe->rule;
    const english_statement *source = i < said.count
                                          ? &puzzle->boxes[x->box].statements[x->position]
                                          : &puzzle->rules[i - said.count];
    r->statements[i].sentence.statement = source;
    if (source->is_english)
      parse(r, &r->statements[i], source);
  }
}

const english_reading *english_read(task *t, const english_puzzle *puzzle) {
  task *scratch = task_open(t);
  reader r = {.task = scratch,
              .puzzle = puzzle,
              .english = english_language(scratch, puzzle),
              .props = prop_start(scratch, puzzle),
              .universe = universe_build(scratch, puzzle)};
  parse_all(&r);
  for (size_t i = 0; i < r.count; i++)
    if (r.statements[i].parses.forms.count && !r.statements[i].is_opinion)
      find_meanings(&r, &r.statements[i]);

  english_reading *readings = NEW_ARRAY(t, english_reading, r.count + 1);
  shorthands *known = shorthand_start(r.props);
  for (size_t i = 0; i < r.count; i++) {
    readings[i].is_opinion = r.statements[i].is_opinion;
    readings[i].is_cited = r.statements[i].is_cited;
    if (r.statements[i].candidates.count)
      readings[i].formula = text_format(t, "%s", settle(&r, known, i));
  }
  task_close(scratch);
  return readings;
}

bool english_is_statement(task *t, const char *text) {
  task *scratch = task_open(t);
  english_statement source = {.text = text};
  english_sentence sentence = english_tokenise(scratch, &source);
  bool parses =
      sentence.tokens.count <= MOST_WORDS &&
      english_parse(english_language(scratch, &(english_puzzle){0}), &sentence).forms.count;
  task_close(scratch);
  return parses;
}

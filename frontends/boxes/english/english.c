// The stages of reading, in order: cut each statement into words (token.c), parse it into forms
// (parse.c, from lexicon.c and grammar_*.c), work out every meaning that they can have (meaning.h),
// make sure that any second meaning does not matter (ambiguity.c), and print the first (formula.c).

#include "frontends/boxes/english/english.h"

#include "frontends/boxes/english/logic/shorthand.h"
#include "frontends/boxes/english/reader.h"
#include "frontends/boxes/english/semantics/meaning.h"

// The first also bounds the depth of a form, and so of every walk over one.
enum { MOST_WORDS = 100, MOST_WAYS = 512 };

static void parse(reader *r, parsed_statement *into, const english_statement *source) {
  into->sentence = english_tokenise(r->task, source);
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
}

static void add_candidate(reader *r, parsed_statement *statement, candidate found) {
  for (size_t i = 0; i < statement->candidates.count; i++)
    if (statement->candidates.items[i].meaning->meaning == found.meaning->meaning)
      return;
  vec_push(r->task, &statement->candidates, found);
}

// A way of reading that runs into trouble is not what was meant, unless they all do.
static void find_meanings(reader *r, thing speaker) {
  parsed_statement *statement = &r->statements[speaker->index];
  r->props->where = statement->sentence.statement->where;
  remark trouble = {0}, advice = {0};
  for (size_t ways = 0;; ways++) {
    if (ways == MOST_WAYS)
      english_refuse(r, &statement->sentence, (remark){NULL, "this can be read in too many ways"});
    const form *clause = reader_choose_parse(r, &statement->parses);
    prop meaning = meaning_of_clause(&(context){.reader = r, .speaker = speaker}, clause);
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

static const char *settle(reader *r, shorthands *known, size_t index, bool parlor) {
  const parsed_statement *statement = &r->statements[index];
  r->props->where = statement->sentence.statement->where;
  const char *formula = english_formula(r->task, known, statement->candidates.items[0].meaning);
  const candidate *harmless = NULL;
  for (size_t i = 1; i < statement->candidates.count; i++) {
    const candidate *rival = &statement->candidates.items[i];
    stakes at_stake = parlor ? english_stakes(r, index, i) : STAKES_ANSWER;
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

const english_reading *english_read(task *t, const english_box *boxes, size_t count, bool parlor) {
  task *scratch = task_open(t);
  reader r = {.task = scratch,
              .english = english_language(scratch, boxes, count),
              .props = prop_start(scratch, boxes, count),
              .universe = universe_build(scratch, boxes, count)};
  thing_list all = universe_things(r.universe, SORT_STATEMENT);
  r.statements = NEW_ARRAY(scratch, parsed_statement, all.count + 1);
  for (size_t i = 0; i < all.count; i++) {
    const english_statement *source = &boxes[all.items[i]->box].statements[all.items[i]->position];
    r.statements[i].sentence.statement = source;
    if (source->is_english)
      parse(&r, &r.statements[i], source);
  }
  for (size_t i = 0; i < all.count; i++)
    if (r.statements[i].parses.forms.count && !r.statements[i].is_opinion)
      find_meanings(&r, all.items[i]);

  english_reading *readings = NEW_ARRAY(t, english_reading, all.count + 1);
  shorthands *known = shorthand_start(r.props);
  for (size_t i = 0; i < all.count; i++) {
    readings[i].is_opinion = r.statements[i].is_opinion;
    if (r.statements[i].candidates.count)
      readings[i].formula = text_format(t, "%s", settle(&r, known, i, parlor));
  }
  task_close(scratch);
  return readings;
}

// The frontend's table for knights and knaves.

#include "frontends/boxes/island/island.h"

#include "base/text.h"
#include "frontends/lang/ground/lower.h"

#include <string.h>

// Reading

static void add_utterances(task *t, island *here, const speaker *who, const english_statement *said,
                           size_t count) {
  const char *name = who ? text_format(t, "%s's statement", who->name) : "rule";
  for (size_t i = 0; i < count; i++)
    vec_push(t, &here->utterances,
             (utterance){.speaker = who,
                         .said = &said[i],
                         .name = count > 1 ? text_format(t, "%s %zu", name, i + 1)
                                 : who     ? name
                                           : "the rule"});
}

static void read_english(task *t, island *here) {
  const story *s = here->story;
  english_box *people = NEW_ARRAY(t, english_box, s->cast.count);
  for (size_t i = 0; i < s->cast.count; i++) {
    const speaker *who = &s->cast.items[i];
    people[i] = (english_box){who->symbol, who->statements.items, who->statements.count};
    add_utterances(t, here, who, people[i].statements, people[i].count);
  }
  add_utterances(t, here, NULL, s->rules.items, s->rules.count);
  english_puzzle puzzle = story_english(s);
  puzzle.boxes = people;
  puzzle.count = s->cast.count;
  puzzle.is_whole = true;
  const english_reading *readings = english_read(t, &puzzle);
  for (size_t i = 0; i < here->utterances.count; i++)
    here->utterances.items[i].reading = readings[i];
}

// A statement that is cited has an unknown for its truth.
static void write_utterance(buffer *unknowns, buffer *out, const utterance *u) {
  task *t = out->task;
  if (!u->speaker) {
    buffer_printf(out, "given %s: %s\n", text_quote(t, u->said->text), u->reading.formula);
    return;
  }
  const char *who = u->speaker->symbol, *truth = u->reading.formula;
  buffer_printf(out, "given %s: ", text_quote(t, text_format(t, "%s: %s", who, u->said->text)));
  if (u->reading.is_cited) {
    truth = text_format(t, "%s_%zu", who, (size_t)(u->said - u->speaker->statements.items) + 1);
    buffer_printf(unknowns, "unknown %s in bool\n", truth);
    buffer_printf(out, "(%s <-> (%s)) && ", truth, u->reading.formula);
  }
  buffer_printf(out, "said(%s, %s)\n", who, truth);
}

static const char *to_pzl(void *puzzle, task *t) {
  const island *here = puzzle;
  const story *s = here->story;
  buffer names = {.task = t}, roles = {.task = t}, out = {.task = t}, givens = {.task = t};
  for (size_t i = 0; i < s->cast.count; i++)
    buffer_printf(&names, "%s%s", i ? ", " : "", s->cast.items[i].symbol);
  for (size_t i = 0; i < s->role_count; i++)
    buffer_printf(&roles, "%s\"%s\"", i ? ", " : "", s->roles[i]);
  buffer_printf(&out, "puzzle logic\nunknown %s in [%s]\n", names.bytes, roles.bytes);
  for (size_t i = 0; i < here->utterances.count; i++)
    write_utterance(&out, &givens, &here->utterances.items[i]);
  buffer_add(&out, "define said(who, claim) = ");
  if (s->role_count > ISLAND_SPY)
    buffer_printf(&out, "who == \"%s\" || ", s->roles[ISLAND_SPY]);
  buffer_printf(&out, "((who == \"%s\") <-> claim)\n%sask %s\n", s->roles[ISLAND_KNIGHT],
                buffer_text(&givens), names.bytes);
  return buffer_text(&out);
}

static bool recognise(task *t, const source *text) {
  return story_recognise(t, text) == STORY_ISLAND;
}

static void *parse(task *t, const source *text, const settings *changes) {
  static const dialect logic = {0};
  island *here = NEW(t, island);
  here->story = story_read(t, text, STORY_ISLAND);
  read_english(t, here);
  source *file = NEW(t, source);
  *file = (source){.name = "<the reading>", .text = to_pzl(here, t)};
  file->length = strlen(file->text);
  program *p = here->program = program_new(t, parse_script(t, file), &logic);
  program_unroll(p, changes);
  for (size_t i = 0; i < here->utterances.count; i++)
    here->utterances.items[i].holds =
        eval_condition(p->evaluator, p->steps.items[i].statement->value, NULL);
  program_evaluate_asks(p);
  return here;
}

// Solving

static const char *lower(void *puzzle, ir *g, bool presolve) {
  (void)presolve;
  const island *here = puzzle;
  lowering *l = lower_program(here->program, g);
  for (size_t i = 0; i < here->utterances.count; i++) {
    const utterance *u = &here->utterances.items[i];
    ir_require(g, (ir_constraint){.holds = lower_condition(l, u->holds),
                                  .name = u->name,
                                  .sentence = u->said->text,
                                  .where = u->said->where,
                                  .index = i});
  }
  lower_asks(l);
  return NULL;
}

static bool recheck(void *puzzle, task *scratch, const int64_t *values) {
  const program *p = ((const island *)puzzle)->program;
  for (size_t i = 0; i < p->variables.count; i++)
    if (!variable_can_be(&p->variables.items[i], values[i]))
      return false;
  evaluator *ev = eval_case(p, scratch, values);
  for (size_t i = 0; i < p->steps.count; i++)
    if (eval_condition(ev, p->steps.items[i].statement->value, NULL) != &term_true)
      return false;
  return true;
}

// Showing

const char *island_role_name(task *t, const island *here, int64_t role) {
  const char *name = here->story->roles[role];
  return text_format(t, "%s %s", strchr("aeiou", *name) ? "an" : "a", name);
}

static void answer(void *puzzle, task *scratch, const int64_t *values, json_t *object) {
  const story *s = ((const island *)puzzle)->story;
  for (size_t i = 0; i < s->cast.count; i++)
    json_put(scratch, object, s->cast.items[i].name, json_string(s->roles[values[i]]));
}

static void show_answer(void *puzzle, task *scratch, const int64_t *values, page *out) {
  const story *s = ((const island *)puzzle)->story;
  const char **each = NEW_ARRAY(scratch, const char *, s->cast.count);
  for (size_t i = 0; i < s->cast.count; i++)
    each[i] = text_format(scratch, "%s is %s", s->cast.items[i].name,
                          island_role_name(scratch, puzzle, values[i]));
  page_say(out, TONE_STRONG, "%s.", text_list(scratch, each, s->cast.count, "and"));
}

static void introduce(void *puzzle, const report *out) {
  const island *here = puzzle;
  task *t = out->task;
  if (!out->json)
    return;
  json_t *people = json_put(t, out->json, "statements", json_object());
  json_t *rules = json_put(t, out->json, "rules", json_array());
  for (size_t i = 0; i < here->story->cast.count; i++)
    json_put(t, people, here->story->cast.items[i].name, json_array());
  for (size_t i = 0; i < here->utterances.count; i++) {
    const utterance *u = &here->utterances.items[i];
    json_t *list = u->speaker ? json_object_get(people, u->speaker->name) : rules;
    json_t *item = json_push(t, list, json_object());
    json_put(t, item, "label", json_string(u->said->text));
    json_put(t, item, "english", json_true());
    json_put(t, item, "formula", json_string(u->reading.formula));
  }
}

// The text may have asked after one of these alone.
static void show_settled(task *t, const island *here, const findings *found, page *out) {
  VEC(const char *) settled = {0};
  for (size_t i = 0; i < here->story->cast.count; i++) {
    size_t alike = 1;
    while (alike < found->kept && found->cases[alike][i] == found->cases[0][i])
      alike++;
    if (alike == found->kept)
      vec_push(t, &settled,
               text_format(t, "%s is %s", here->story->cast.items[i].name,
                           island_role_name(t, here, found->cases[0][i])));
  }
  if (settled.count)
    page_say(out, TONE_STRONG, "In every answer, %s.",
             text_list(t, settled.items, settled.count, "and"));
}

static void conclude(void *puzzle, const findings *found, oracle *ask, const report *out) {
  (void)ask;
  const island *here = puzzle;
  if (out->page && found->complete && found->kept > 1 && found->kept == found->count)
    show_settled(out->task, here, found, out->page);
  if (out->page)
    page_gap(out->page);
  for (size_t i = 0; out->page && i < here->utterances.count; i++) {
    const utterance *u = &here->utterances.items[i];
    page_cell(out->page, TONE_STRONG, "%s", u->speaker ? u->speaker->name : "Rule");
    page_cell(out->page, TONE_PLAIN, "\"%s\"", u->said->text);
    page_end_row(out->page);
    page_cell(out->page, TONE_PLAIN, "%s", "");
    page_cell(out->page, TONE_FAINT, "%s", u->reading.formula);
    page_end_row(out->page);
  }
}

static const ignored_list *ignored(void *puzzle) {
  return &((const island *)puzzle)->story->ignored;
}

static void outline(const source *text, const report *out) {
  island *here = parse(out->task, text, &(settings){0});
  introduce(here, out);
  ignored_report(ignored(here), out);
}

const frontend knights_frontend = {
    .kind = "knights",
    .recognise = recognise,
    .parse = parse,
    .lower = lower,
    .recheck = recheck,
    .answer = answer,
    .show_answer = show_answer,
    .introduce = introduce,
    .ignored = ignored,
    .conclude = conclude,
    .outline = outline,
    .to_pzl = to_pzl,
    .wording = &island_wording,
};

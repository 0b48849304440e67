// Strings a step's sentences together, and frames its cases: which values there are to try, and
// what is left when they have failed. Where a case rests on a search, the text says so.

#include "engine/explain/text/paragraph.h"

#include "engine/explain/text/chain.h"
#include "engine/explain/text/sentence.h"

#include <string.h>

enum { MOST_TOPICS_NAMED = 6, MOST_CHOICES_NAMED = 5 };

static int_list atoms_tried(const model *m, const move *made, bool searched) {
  int_list atoms = {0};
  for (size_t i = 0; i < made->cases.count; i++)
    if ((made->cases.items[i]->searched != NULL) == searched)
      vec_push(m->subject.task, &atoms, made->cases.items[i]->atom);
  return atoms;
}

static fact fact_among(const model *m, int variable, int_list atoms) {
  int64_t *values = NEW_ARRAY(m->subject.task, int64_t, atoms.count);
  for (size_t i = 0; i < atoms.count; i++)
    values[i] = m->values[atoms.items[i]];
  return (fact){(size_t)variable, values, atoms.count, NULL};
}

// Says which values there are to try, unless that is plain or they are many.
static void tell_choices(const model *m, const move *made, const move *before, buffer *out) {
  const char *grounds = sentence_leaving(m, made, before);
  if (!*grounds || (made->uses.count == 0 && made->cases.count > MOST_CHOICES_NAMED))
    return;
  if (made->exclusions.count > 0)
    grounds =
        text_format(m->subject.task, "%s, so %s is %s", grounds, phrase_name(m, made->variable),
                    phrase_values(m, move_knowledge(m, made).items[0]));
  sentence_add(m, out, grounds);
}

static case_list tell_cases(const model *m, const move *made);

// Tells one branch for all the atoms, which fail alike.
static told_case tell_case(const model *m, const branch *failing, int_list atoms, bool alone) {
  told_case told = {.assumes = fact_among(m, m->owners[failing->atom], atoms)};
  buffer out = {.task = m->subject.task};
  buffer_add(&out, chain_of(m, &failing->why, phrase_fact(m, told.assumes), alone));
  const move *last = &vec_last(&failing->why.moves);
  if (last->technique == BY_CASES) {
    fact tried = fact_among(m, last->variable, atoms_tried(m, last, false));
    bool just_said = failing->why.moves.count > 1 && move_gives(m, last - 1, last->variable) &&
                     last->exclusions.count == 0;
    if (m->variables[last->variable].declared.is_bool)
      buffer_add(&out, " Two cases remain, and both fail:");
    else if (just_said)
      buffer_add(&out, tried.count == 2 ? " Either way it fails:" : " Each of these fails:");
    else
      buffer_printf(&out, " Now %s can only be %s, and each fails:", phrase_name(m, last->variable),
                    phrase_values(m, tried));
    told.cases = tell_cases(m, last);
  }
  told.text = buffer_text(&out);
  return told;
}

static told_case tell_searched(const model *m, const move *made, const char *outcome) {
  fact assumed = fact_among(m, made->variable, atoms_tried(m, made, true));
  return (told_case){.assumes = assumed,
                     .text = text_format(m->subject.task, "If %s is %s, %s.",
                                         phrase_name(m, made->variable), phrase_values(m, assumed),
                                         outcome)};
}

// The atoms of the cases from `first` on that read the same, whose `tails` are then cleared.
static int_list alike(const model *m, const move *made, const char **tails, size_t first) {
  int_list atoms = {0};
  const char *tail = tails[first];
  for (size_t i = first; i < made->cases.count; i++) {
    const branch *c = made->cases.items[i];
    task_poll(m->subject.task);
    if (i > first &&
        (!tails[i] || strcmp(tails[i], tail) != 0 || vec_last(&c->why.moves).technique == BY_CASES))
      continue;
    vec_push(m->subject.task, &atoms, c->atom);
    tails[i] = NULL;
  }
  return atoms;
}

static case_list tell_cases(const model *m, const move *made) {
  task *t = m->subject.task;
  case_list cases = {0};
  const char **tails = NEW_ARRAY(t, const char *, made->cases.count);
  for (size_t i = 0; i < made->cases.count; i++)
    if (!made->cases.items[i]->searched)
      tails[i] = chain_of(m, &made->cases.items[i]->why, "", false);
  for (size_t i = 0; i < made->cases.count; i++) {
    if (!tails[i])
      continue;
    int_list atoms = alike(m, made, tails, i);
    told_case told = tell_case(m, made->cases.items[i], atoms, atoms.count == made->cases.count);
    vec_push(t, &cases, told);
  }
  if (atoms_tried(m, made, true).count > 0) {
    told_case told = tell_searched(
        m, made, "a computer search finds no solution (the argument is too long to show)");
    vec_push(t, &cases, told);
  }
  return cases;
}

static void open_cases(const model *m, const move *made, buffer *out) {
  task *t = m->subject.task;
  int_list topics = steps_topics(m, made, 1);
  bool named = m->wording->column && topics.count > 0 &&
               m->wording->column(&m->subject, model_constraint(m, topics.items[0])) &&
               topics.count <= MOST_TOPICS_NAMED;
  const ir_declaration *declared = &m->variables[made->variable].declared;
  const char *text = text_format(
      t, "try each %s for %s%s%s", m->variables[made->variable].is_digit ? "free digit" : "case",
      declared->about.labels && declared->about.sentence ? declared->about.sentence
                                                         : phrase_name(m, made->variable),
      named ? " in " : "", named ? phrase_cite(m, topics) : "");
  if (declared->is_bool)
    text = "there are two cases";
  buffer_printf(out, "%s%s:", out->length > 0 ? " " : "", phrase_opening(m, text));
}

// A lone case needs no list.
static case_list tell_split(const model *m, const move *made, const move *before, buffer *out) {
  tell_choices(m, made, before, out);
  case_list cases = tell_cases(m, made);
  if (cases.count != 1) {
    open_cases(m, made, out);
    return cases;
  }
  buffer_printf(out, "%s%s", out->length > 0 ? " " : "", cases.items[0].text);
  return cases.items[0].cases;
}

static const char *verdict_of(const model *m, const move *made) {
  if (made->absurd)
    return "every case fails";
  return text_format(m->subject.task, "so %s", phrase_result(m, made));
}

static paragraph tell_search(const model *m, const step *s) {
  task *t = m->subject.task;
  paragraph told = {.text =
                        "No short argument was found here, so a computer search tries each case:",
                    .then = "Every case fails."};
  for (size_t i = 0; i < s->moves.count; i++) {
    told_case failing = tell_searched(m, &s->moves.items[i], "it finds no solution");
    vec_push(t, &told.cases, failing);
  }
  if (!s->absurd)
    told.then = text_format(t, "So %s.", phrase_facts(m, facts_without(m, s->gives)));
  return told;
}

static bool all_moves(const step *s, bool (*test)(const move *made)) {
  for (size_t i = 0; i < s->moves.count; i++)
    if (!test(&s->moves.items[i]))
      return false;
  return true;
}

// Whether the step only repeats what the puzzle says, in which its wording has nothing to add.
static bool is_recital(const model *m, const step *s) {
  const move *first = s->moves.items;
  return all_moves(s, move_is_given) && (first->rule->worked || s->moves.count > 1) &&
         !phrase_application(m, first, false) && !phrase_prohibition(m, first->rule);
}

static paragraph tell_givens(const model *m, const step *s) {
  buffer out = {.task = m->subject.task};
  const char *facts = phrase_facts(m, facts_without(m, s->gives));
  const char *told = model_constraint(m, s->constraints.items[0])->sentence;
  bool worked = s->moves.items->rule->worked;
  if (worked && s->constraints.count == 1 && strcmp(told, facts) != 0)
    buffer_printf(&out, "We are told that %s, so %s", told, facts);
  else
    buffer_printf(&out, "We are told that %s", facts);
  if (s->constraints.count <= MOST_TOPICS_NAMED && !worked)
    buffer_printf(&out, " (%s)", phrase_cite(m, s->constraints));
  buffer_add(&out, ".");
  return (paragraph){.text = buffer_text(&out), .then = ""};
}

static paragraph tell_choice(const model *m, const step *s) {
  return (paragraph){
      .text =
          text_format(m->subject.task, "Choose %s%s. This is a free choice, not a deduction.",
                      form_of(m, facts_without(m, s->gives).items[0]) == FORM_TRUTH ? "that " : "",
                      phrase_facts(m, facts_without(m, s->gives))),
      .then = ""};
}

paragraph paragraph_of(const model *m, const step *s) {
  task *t = m->subject.task;
  if (all_moves(s, move_is_search))
    return tell_search(m, s);
  if (all_moves(s, move_is_choice))
    return tell_choice(m, s);
  if (is_recital(m, s))
    return tell_givens(m, s);
  paragraph told = {0};
  buffer text = {.task = t}, then = {.task = t}, *out = &text;
  for (size_t i = 0; i < s->moves.count; i++) {
    const move *made = &s->moves.items[i];
    if (made->technique == BY_CASES) {
      told.cases = tell_split(m, made, i > 0 ? made - 1 : NULL, out);
      out = told.cases.count > 0 ? &then : out;
      sentence_add(m, out, verdict_of(m, made));
    } else {
      buffer_printf(out, "%s%s", out->length > 0 ? " " : "",
                    sentence_of(m, made, i > 0 ? made - 1 : NULL));
    }
    task_poll(t);
  }
  told.text = buffer_text(&text);
  told.then = buffer_text(&then);
  return told;
}

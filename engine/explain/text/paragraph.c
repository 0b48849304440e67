// Strings a step's sentences together, and frames its cases: which values there are to try, and
// what is left when they have failed. Where a case rests on a search, the text says so.

#include "engine/explain/text/paragraph.h"

#include "engine/explain/text/algebra.h"
#include "engine/explain/text/chain.h"
#include "engine/explain/text/sentence.h"

#include <string.h>

enum { LEAST_NUMBERED = 16, LEAST_TERSE = 24 }; // moves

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

static case_list tell_cases(const model *m, const move *made, const char *given);

// Tells one branch for all the atoms, which fail alike.
static told_case tell_case(const model *m, const branch *failing, int_list atoms,
                           const char *lead) {
  told_case told = {.assumes = fact_among(m, m->owners[failing->atom], atoms)};
  buffer out = {.task = m->subject.task};
  buffer_add(&out, chain_of(m, &failing->why, phrase_fact(m, told.assumes), lead));
  const move *last = &vec_last(&failing->why.moves);
  if (last->technique == BY_CASES) {
    const quantity *q = &m->variables[last->variable];
    bool just_said = failing->why.moves.count > 1 && move_gives(m, last - 1, last->variable) &&
                     last->exclusions.count == 0;
    if (q->declared.is_bool)
      buffer_add(&out, " Two cases remain, and both fail:");
    else if (just_said)
      buffer_add(&out, last->cases.count == 2 ? " Both fail:" : " Each fails:");
    else if (m->wording->manner == MANNER_EQUATIONS)
      buffer_printf(&out, " Every %s%s fails:", q->is_digit ? "free " : "", q->name);
    else
      buffer_printf(&out, " Now %s can only be %s, and each fails:", q->name,
                    phrase_values(m, fact_among(m, last->variable, atoms_tried(m, last, false))));
    told.cases = tell_cases(m, last, NULL);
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

// A case as it reads without its supposition, and as a row. Either is empty if there is none.
typedef struct outline {
  const char *tail;
  row row;
  bool told;
} outline;

static outline outline_of(const model *m, const branch *c) {
  if (c->searched || vec_last(&c->why.moves).technique == BY_CASES)
    return (outline){.told = c->searched != NULL};
  bool sums = m->wording->manner == MANNER_EQUATIONS;
  return (outline){chain_of(m, &c->why, "", NULL), .row = sums ? chain_row(m, c) : (row){0}};
}

// Tells a case together with the later ones that read the same, or else are alike as rows.
static told_case tell_alike(const model *m, const move *made, outline *all, size_t first,
                            const char *given) {
  task *t = m->subject.task;
  int_list atoms = {0};
  row_list rows = {0};
  bool same = true;
  for (size_t i = first; i < made->cases.count; i++) {
    bool reads_so =
        i == first || (all[first].tail && all[i].tail && strcmp(all[first].tail, all[i].tail) == 0);
    task_poll(t);
    if (all[i].told || !(reads_so || rows_are_alike(&all[first].row, &all[i].row)))
      continue;
    vec_push(t, &atoms, made->cases.items[i]->atom);
    vec_push(t, &rows, all[i].row);
    all[i].told = true;
    same &= reads_so;
  }
  const char *lead = atoms.count == made->cases.count ? given : NULL;
  if (same)
    return tell_case(m, made->cases.items[first], atoms, lead);
  const char *text =
      text_format(t, "%s%s.", lead ? lead : "", rows_together(m, made->variable, rows));
  return (told_case){fact_among(m, made->variable, atoms), .text = phrase_opening(m, text)};
}

// Unless `given` is NULL, a case that turns out to be the only one is told as running text after
// it.
static case_list tell_cases(const model *m, const move *made, const char *given) {
  task *t = m->subject.task;
  case_list cases = {0};
  row_list rows = {0};
  outline *all = NEW_ARRAY(t, outline, made->cases.count);
  for (size_t i = 0; i < made->cases.count; i++) {
    all[i] = outline_of(m, made->cases.items[i]);
    if (all[i].row.fault)
      vec_push(t, &rows, all[i].row);
  }
  for (size_t i = 0; i < made->cases.count; i++) {
    if (all[i].told)
      continue;
    told_case told = tell_alike(m, made, all, i, given);
    vec_push(t, &cases, told);
  }
  if (rows.count == made->cases.count && cases.count > 2)
    cases.table = rows_table(m, made->variable, rows);
  if (atoms_tried(m, made, true).count > 0) {
    told_case told = tell_searched(
        m, made, "a computer search finds no solution (the argument is too long to show)");
    vec_push(t, &cases, told);
  }
  return cases;
}

// What a step has said so far, so that it gives each reason once.
typedef struct teller {
  model *model; // a copy that the steps share
  const step *step;
  rule_list said; // the bans that it has explained, and the combinations that it has made
} teller;

static bool is_news(teller *w, const rule *r) {
  size_t known = w->said.count;
  rule_list_add(w->model, &w->said, r);
  return w->said.count > known;
}

// NULL for the step's first move.
static const move *move_before(const teller *w, const move *made) {
  return made == w->step->moves.items ? NULL : made - 1;
}

// What a split's cases use without saying why.
typedef struct groundwork {
  rule_list combinations, distinct;
  exclusion_list bans;
} groundwork;

static void gather(teller *w, const move *made, bool inside, groundwork *found) {
  const model *m = w->model;
  if (made->rule && made->rule->part_count > 0 && (is_news(w, made->rule) || inside))
    rule_list_add(m, &found->combinations, made->rule);
  if (made->rule && phrase_prohibition(m, made->rule, true) && is_news(w, made->rule))
    vec_push(m->subject.task, &found->bans, (exclusion){.rule = made->rule, .holder = -1});
  for (size_t i = 0; i < made->exclusions.count; i++)
    if (made->exclusions.items[i].holder < 0 && !(inside && chain_names_bans(m, made)) &&
        is_news(w, made->exclusions.items[i].rule))
      vec_push(m->subject.task, &found->bans, made->exclusions.items[i]);
  rule_list others = move_side_rules(m, made);
  if (made->technique == BY_COUNTING)
    rule_list_add(m, &others, made->rule);
  for (size_t i = 0; i < others.count && inside; i++)
    if (others.items[i]->kind == RULE_DISTINCT && !others.items[i]->background)
      rule_list_add(m, &found->distinct, others.items[i]);
  for (size_t i = 0; i < made->cases.count; i++)
    for (size_t k = 0; k < made->cases.items[i]->why.moves.count; k++)
      gather(w, &made->cases.items[i]->why.moves.items[k], true, found);
  task_poll(m->subject.task);
}

typedef struct needs {
  task *task;
  int_list atoms;
} needs;

static void note_need(void *context, int atom) {
  needs *n = context;
  vec_push(n->task, &n->atoms, atom);
}

// What a split and its cases need of all that went before.
static fact_list known_before(const model *m, const move *made) {
  needs n = {.task = m->subject.task};
  move_visit_needs(m, made, note_need, &n);
  int_list_sort(&n.atoms);
  return facts_without(m, n.atoms);
}

// Writes out each combination and gives it a letter, unless an earlier step has.
static void tell_combinations(teller *w, const move *made, rule_list combinations, buffer *out) {
  const model *m = w->model;
  task *t = m->subject.task;
  rule_list recalled = {0};
  fact_list fixed = facts_select(m, known_before(m, made), true);
  for (size_t i = 0; i < combinations.count; i++) {
    const rule *r = combinations.items[i];
    if (phrase_letter(m, r)) {
      vec_push(t, &recalled, r);
      continue;
    }
    VEC(fact) own = {0};
    for (const fact *f = fixed.items; f != vec_end(&fixed); f++)
      if (rule_place(r, (int)f->variable) >= 0)
        vec_push(t, &own, *f);
    const char *derivation = algebra_derivation(m, r, (fact_list){own.items, own.count}, true);
    rule_list_add(m, &w->model->lettered, r);
    sentence_add(m, out, text_format(t, "%s (%s)", derivation, phrase_rule(m, r)));
  }
  if (recalled.count > 0)
    sentence_add(m, out, text_format(t, "recall %s", algebra_recall(m, recalled)));
}

static void lay_groundwork(teller *w, const move *made, buffer *out) {
  const model *m = w->model;
  groundwork found = {0};
  clause_list bans = {0};
  gather(w, made, false, &found);
  tell_combinations(w, made, found.combinations, out);
  phrase_bans(m, found.bans, m->terse, &bans);
  if (bans.texts.count > 0)
    sentence_add(m, out, clause_join(m, bans));
  if (found.distinct.count > 0)
    sentence_add(m, out,
                 text_format(m->subject.task, "the cases below also use %s",
                             phrase_rules(m, found.distinct)));
}

// "T even", for "T is even".
static const char *without_verb(task *t, const char *said) {
  const char *verb = strstr(said, " is ");
  return verb ? text_format(t, "%.*s%s", (int)(verb - said), said, verb + strlen(" is")) : said;
}

// "with R ≥ 3 and 1 and 9 taken, ": what a split in arithmetic starts from.
static const char *recollection(const teller *w, const move *made) {
  const model *m = w->model;
  task *t = m->subject.task;
  const move *before = move_before(w, made);
  fact_list known = known_before(m, made);
  int_list digits = {0};
  clause_list parts = {0};
  for (const fact *f = known.items; f != vec_end(&known); f++) {
    bool just_said = before && move_gives(m, before, (int)f->variable);
    if (f->count == 1 && m->variables[f->variable].is_digit)
      vec_push(t, &digits, (int)f->values[0]);
    else if (f->count > 1 && !just_said)
      clause_add(m, &parts, without_verb(t, phrase_fact(m, *f)), false);
  }
  int_list_sort(&digits);
  phrase_list taken = {0};
  for (size_t i = 0; i < digits.count; i++)
    vec_push(t, &taken, text_format(t, "%d", digits.items[i]));
  int_list said = before && !before->crowded ? move_holders(m, before, true) : (int_list){0};
  bool news = false;
  for (size_t i = 0; i < digits.count; i++)
    news |= i >= said.count || m->values[said.items[i]] != digits.items[i];
  if (news)
    clause_add(m, &parts, text_format(t, "%s taken", phrase_join(m, taken)), true);
  return parts.texts.count > 0 ? text_format(t, "with %s, ", clause_join(m, parts)) : "";
}

// Says which values a clue's variable has left, unless that is plain.
static void tell_choices(const teller *w, const move *made, buffer *out) {
  const model *m = w->model;
  move rest = *made;
  rest.exclusions = (exclusion_list){0};
  for (size_t i = 0; i < made->exclusions.count; i++)
    if (made->exclusions.items[i].holder >= 0)
      vec_push(m->subject.task, &rest.exclusions, made->exclusions.items[i]);
  const char *grounds = sentence_leaving(m, &rest, move_before(w, made));
  if (rest.exclusions.count > 0)
    grounds =
        text_format(m->subject.task, "%s, so %s is %s", grounds, phrase_name(m, made->variable),
                    phrase_values(m, move_knowledge(m, made).items[0]));
  if (*grounds)
    sentence_add(m, out, grounds);
}

static const char *invitation(const model *m, const move *made) {
  const quantity *q = &m->variables[made->variable];
  const ir_variable *about = &q->declared.about;
  if (q->declared.is_bool)
    return "there are two cases";
  return text_format(m->subject.task, "try each %s for %s", q->is_digit ? "free digit" : "case",
                     about->labels && about->sentence ? about->sentence : q->name);
}

static size_t count_moves(const move *moves, size_t count) {
  size_t total = count;
  for (size_t i = 0; i < count; i++)
    for (size_t k = 0; k < moves[i].cases.count; k++)
      total += count_moves(moves[i].cases.items[k]->why.moves.items,
                           moves[i].cases.items[k]->why.moves.count);
  return total;
}

// Long cases in one sum cite its columns as one cites numbered equations.
static void number_the_columns(teller *w, const move *made, buffer *out) {
  const model *m = w->model;
  int_list topics = steps_topics(m, made, 1), columns = {0};
  bool numbered =
      m->wording->column && count_moves(made, 1) >= LEAST_NUMBERED && m->lettered.count < 'z' - 'a';
  for (size_t i = 0; i < topics.count && numbered; i++) {
    const ir_constraint *c = model_constraint(m, topics.items[i]);
    size_t column = m->wording->column(&m->subject, c);
    numbered = m->wording->is_rule(c) ||
               strcmp(c->name, text_format(m->subject.task, "column %zu", column)) == 0;
    if (column > 0)
      vec_push(m->subject.task, &columns, topics.items[i]);
  }
  for (size_t i = 0; i < m->rules.count; i++)
    numbered &= m->rules.items[i].kind != RULE_OTHER || m->rules.items[i].arity == 1;
  w->model->numbered = numbered && columns.count > 0;
  if (m->numbered)
    sentence_add(m, out, text_format(m->subject.task, "brackets cite %s", phrase_cite(m, columns)));
}

// A lone case needs no list.
static case_list tell_split(teller *w, const move *made, buffer *out) {
  const model *m = w->model;
  bool sums = m->wording->manner == MANNER_EQUATIONS;
  lay_groundwork(w, made, out);
  if (!sums)
    tell_choices(w, made, out);
  const char *given = sums ? recollection(w, made) : "";
  number_the_columns(w, made, out);
  case_list cases = tell_cases(m, made, given);
  w->model->numbered = false;
  const char *opening =
      cases.count == 1
          ? cases.items[0].text
          : phrase_opening(m, text_format(m->subject.task, "%s%s:", given, invitation(m, made)));
  buffer_printf(out, "%s%s", out->length > 0 ? " " : "", opening);
  return cases.count == 1 ? cases.items[0].cases : cases;
}

// The move, made brief if the step has explained all its bans.
static move in_context(teller *w, const move *made) {
  move told = *made;
  groundwork found = {0};
  gather(w, made, false, &found);
  for (size_t i = 0; i < made->exclusions.count; i++)
    told.banned_before |= made->exclusions.items[i].holder < 0 && found.bans.count == 0;
  told.again = made->rule && made->rule->part_count > 0 && found.combinations.count == 0;
  return told;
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
         !phrase_application(m, first, false) && !phrase_prohibition(m, first->rule, true);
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
  if (!worked || s->constraints.count > 1)
    buffer_printf(&out, " (%s)", phrase_cite(m, s->constraints));
  buffer_add(&out, ".");
  return (paragraph){.text = buffer_text(&out), .then = ""};
}

static paragraph tell_choice(const model *m, const step *s) {
  fact_list chosen = facts_without(m, s->gives);
  return (paragraph){.text = text_format(m->subject.task,
                                         "Choose %s%s. This is a free choice, not a deduction.",
                                         form_of(m, chosen.items[0]) == FORM_TRUTH ? "that " : "",
                                         phrase_facts(m, chosen)),
                     .then = ""};
}

static paragraph paragraph_of(model *m, const step *s) {
  task *t = m->subject.task;
  if (all_moves(s, move_is_search))
    return tell_search(m, s);
  if (all_moves(s, move_is_choice))
    return tell_choice(m, s);
  if (is_recital(m, s))
    return tell_givens(m, s);
  paragraph told = {0};
  teller w = {m, .step = s};
  buffer text = {.task = t}, then = {.task = t}, *out = &text;
  for (size_t i = 0; i < s->moves.count; i++) {
    const move *made = &s->moves.items[i];
    if (made->technique == BY_CASES) {
      told.cases = tell_split(&w, made, out);
      out = told.cases.count > 0 ? &then : out;
      sentence_add(m, out, verdict_of(m, made));
    } else {
      move one = in_context(&w, made);
      buffer_printf(out, "%s%s", out->length > 0 ? " " : "",
                    sentence_of(m, &one, move_before(&w, made)));
    }
    task_poll(t);
  }
  told.text = buffer_text(&text);
  told.then = buffer_text(&then);
  return told;
}

const paragraph *paragraphs_of(const model *m, step_list steps) {
  paragraph *paragraphs = NEW_ARRAY(m->subject.task, paragraph, steps.count);
  size_t moves = 0;
  for (size_t i = 0; i < steps.count; i++)
    moves += count_moves(steps.items[i].moves.items, steps.items[i].moves.count);
  model told = *m;
  told.terse = m->tactics->substitutes && moves >= LEAST_TERSE;
  for (size_t i = 0; i < steps.count; i++)
    paragraphs[i] = paragraph_of(&told, &steps.items[i]);
  return paragraphs;
}

static size_t count_words(const char *text, case_list cases) {
  size_t count = *text != 0;
  for (; *text; text++)
    count += *text == ' ';
  for (size_t i = 0; i < cases.count; i++)
    count += count_words(cases.items[i].text, cases.items[i].cases);
  return count;
}

size_t paragraphs_length(const model *m, step_list steps) {
  const paragraph *told = paragraphs_of(m, steps);
  size_t count = 0;
  for (size_t i = 0; i < steps.count; i++)
    count += count_words(told[i].text, told[i].cases) + count_words(told[i].then, (case_list){0});
  return count;
}

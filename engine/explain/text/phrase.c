// A fact is put in whichever way is shortest: its values, a bound, or the values that it denies.

#include "engine/explain/text/phrase.h"

#include "base/text.h"
#include "engine/explain/reason/steps.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { FEW_VALUES = 3, MOST_LISTED = 12, NINE = 9 };

fact_list facts_without(const model *m, int_list atoms) {
  task *t = m->subject.task;
  VEC(fact) facts = {0};
  for (size_t i = 0; i < atoms.count;) {
    int variable = m->owners[atoms.items[i]];
    const quantity *q = &m->variables[variable];
    VEC(int64_t) values = {0};
    for (int atom = q->first; atom < q->first + q->size; atom++)
      if (i < atoms.count && atoms.items[i] == atom)
        i++;
      else
        vec_push(t, &values, m->values[atom]);
    vec_push(t, &facts, (fact){(size_t)variable, values.items, values.count, NULL});
  }
  return (fact_list){facts.items, facts.count};
}

fact fact_of_atom(const model *m, int atom) {
  return (fact){(size_t)m->owners[atom], &m->values[atom], 1, NULL};
}

const fact *facts_find(fact_list facts, int variable) {
  for (size_t i = 0; i < facts.count; i++)
    if (facts.items[i].variable == (size_t)variable)
      return &facts.items[i];
  return NULL;
}

fact_list facts_select(const model *m, fact_list facts, bool fixed) {
  VEC(fact) chosen = {0};
  for (size_t i = 0; i < facts.count; i++)
    if ((facts.items[i].count == 1) == fixed)
      vec_push(m->subject.task, &chosen, facts.items[i]);
  return (fact_list){chosen.items, chosen.count};
}

const char *phrase_name(const model *m, int variable) {
  return m->variables[variable].name;
}

const char *phrase_value(const model *m, int variable, int64_t value) {
  const quantity *q = &m->variables[variable];
  if (q->declared.about.labels)
    return q->declared.about.labels[model_atom(m, variable, value) - q->first];
  if (q->declared.is_bool)
    return value ? "true" : "false";
  return text_format(m->subject.task, "%" PRId64, value);
}

const char *phrase_values(const model *m, fact f) {
  task *t = m->subject.task;
  if (f.count > MOST_LISTED && !m->variables[f.variable].declared.about.labels &&
      f.values[0] + (int64_t)(f.count - 1) == f.values[f.count - 1])
    return text_format(t, "%" PRId64 " to %" PRId64, f.values[0], f.values[f.count - 1]);
  phrase_list values = {0};
  size_t listed = f.count > MOST_LISTED ? MOST_LISTED - 1 : f.count;
  for (size_t i = 0; i < listed; i++)
    vec_push(t, &values, phrase_value(m, (int)f.variable, f.values[i]));
  if (listed < f.count)
    vec_push(t, &values, text_format(t, "one of %zu more", f.count - listed));
  return text_list(t, values.items, values.count, "or");
}

// The values that the fact denies.
static fact opposite(const model *m, fact f) {
  const quantity *q = &m->variables[f.variable];
  VEC(int64_t) values = {0};
  size_t next = 0;
  for (int atom = q->first; atom < q->first + q->size; atom++)
    if (next < f.count && f.values[next] == m->values[atom])
      next++;
    else
      vec_push(m->subject.task, &values, m->values[atom]);
  return (fact){f.variable, values.items, values.count, NULL};
}

// The fact's values are an unbroken run of numbers.
static const char *as_bounds(const model *m, fact f) {
  task *t = m->subject.task;
  const quantity *q = &m->variables[f.variable];
  const char *name = q->name;
  int64_t least = f.values[0], greatest = f.values[f.count - 1];
  int first = model_atom(m, (int)f.variable, least);

  if (first == q->first)
    return text_format(t, "%s ≤ %" PRId64, name, greatest);
  if (first + (int)f.count == q->first + q->size)
    return text_format(t, "%s ≥ %" PRId64, name, least);
  return text_format(t, "%" PRId64 " ≤ %s ≤ %" PRId64, least, name, greatest);
}

static bool is_parity(const quantity *q, fact f) {
  for (size_t i = 1; i < f.count; i++)
    if (f.values[i] != f.values[i - 1] + 2)
      return false;
  return f.count > FEW_VALUES && f.values[0] < q->declared.about.least + 2 &&
         f.values[f.count - 1] > q->declared.about.greatest - 2;
}

static bool is_run(const model *m, fact f) {
  int first = model_atom(m, (int)f.variable, f.values[0]);
  return !m->variables[f.variable].declared.about.labels &&
         m->values[first + (int)f.count - 1] == f.values[f.count - 1];
}

fact_form form_of(const model *m, fact f) {
  const quantity *q = &m->variables[f.variable];
  size_t denied = (size_t)q->size - f.count;
  if (q->declared.is_bool)
    return FORM_TRUTH;
  if (q->is_digit && is_parity(q, f))
    return FORM_PARITY;
  if (f.count > FEW_VALUES && denied > 1 && is_run(m, f))
    return FORM_BOUNDS;
  if (f.count > 2 && denied > 0 && (denied == 1 || 2 * denied < f.count))
    return denied == 1 ? FORM_UNEQUAL : FORM_DENIALS;
  return f.count == 1 ? FORM_EQUAL : FORM_CHOICES;
}

const char *phrase_fact(const model *m, fact f) {
  task *t = m->subject.task;
  const char *own = m->wording->state ? m->wording->state(&m->subject, f) : NULL;
  const char *name = phrase_name(m, (int)f.variable);
  fact_form form = form_of(m, f);
  if (own || form == FORM_BOUNDS)
    return own ? own : as_bounds(m, f);
  if (form == FORM_PARITY)
    return text_format(t, "%s is %s", name, f.values[0] % 2 ? "odd" : "even");
  if (form == FORM_UNEQUAL || form == FORM_DENIALS)
    return text_format(t, "%s %s %s", name, form == FORM_UNEQUAL ? "≠" : "is not",
                       phrase_values(m, opposite(m, f)));
  return text_format(t, "%s %s %s", name, form == FORM_TRUTH ? "is" : "=", phrase_values(m, f));
}

const char *phrase_join(const model *m, phrase_list phrases) {
  return text_list(m->subject.task, phrases.items, phrases.count, "and");
}

void clause_add(const model *m, clause_list *to, const char *text, bool has_list) {
  vec_push(m->subject.task, &to->texts, text);
  to->has_list |= has_list;
}

// Whether a comma would run two clauses into one list: "L cannot be 0, 1 and 2 are taken".
static bool commas_mislead(phrase_list texts) {
  for (size_t i = 1; i + 1 < texts.count; i++)
    if (isdigit((unsigned char)strchr(texts.items[i - 1], 0)[-1]) &&
        isdigit((unsigned char)texts.items[i][0]))
      return true;
  return false;
}

const char *clause_join(const model *m, clause_list clauses) {
  phrase_list texts = clauses.texts;
  const char *between = commas_mislead(texts) ? "; " : clauses.has_list ? ", " : NULL;
  if (texts.count < 2 || !between)
    return phrase_join(m, texts);
  buffer out = {.task = m->subject.task};
  for (size_t i = 0; i < texts.count; i++)
    buffer_printf(&out, "%s%s%s", i > 0 ? between : "", i + 1 == texts.count ? "and " : "",
                  texts.items[i]);
  return buffer_text(&out);
}

const char *phrase_facts(const model *m, fact_list facts) {
  phrase_list phrases = {0};
  for (size_t i = 0; i < facts.count; i++) {
    const char *text = phrase_fact(m, facts.items[i]);
    vec_push(m->subject.task, &phrases, text);
  }
  return phrase_join(m, phrases);
}

size_t phrase_position(const model *m, const rule *r, int variable) {
  if (r->part_count > 0 || !m->wording->position)
    return SIZE_MAX;
  return m->wording->position(&m->subject, model_constraint(m, r->constraint), (size_t)variable);
}

const char *phrase_result(const model *m, const move *made) {
  fact_list facts = facts_without(m, made->gives);
  fact *sorted = task_copy(m->subject.task, facts.items, facts.count, sizeof(fact));
  for (size_t i = 1; i < facts.count && made->rule; i++) {
    size_t k = i, place = phrase_position(m, made->rule, (int)facts.items[i].variable);
    for (; k > 0 && phrase_position(m, made->rule, (int)sorted[k - 1].variable) > place; k--)
      sorted[k] = sorted[k - 1];
    sorted[k] = facts.items[i];
  }
  if (!made->brief || !made->rule || !made->rule->worked || facts_select(m, facts, false).count > 0)
    return phrase_facts(m, (fact_list){sorted, facts.count});
  buffer values = {.task = m->subject.task};
  for (size_t i = 0; i < facts.count; i++)
    buffer_printf(&values, "%s%s", i > 0 ? ", " : "", phrase_fact(m, sorted[i]));
  return buffer_text(&values);
}

const char *phrase_cite(const model *m, int_list constraints) {
  const ir_constraint **cited =
      NEW_ARRAY(m->subject.task, const ir_constraint *, constraints.count);
  for (size_t i = 0; i < constraints.count; i++)
    cited[i] = model_constraint(m, constraints.items[i]);
  return m->wording->cite(&m->subject, cited, constraints.count);
}

bool rule_casts_out_nines(const model *m, const rule *r) {
  bool nines = r->part_count > 2;
  for (int i = 0; i < r->arity && nines; i++)
    nines = !m->variables[r->scope[i]].declared.about.derived || r->coefficients[i] == -NINE;
  return nines;
}

const char *phrase_letter(const model *m, const rule *r) {
  for (size_t i = 0; i < m->lettered.count && i <= 'z' - 'a'; i++)
    if (m->lettered.items[i] == r)
      return text_format(m->subject.task, "%c", (char)('a' + i));
  return NULL;
}

bool rule_is_plural(const model *m, const rule *r) {
  return r->part_count > 0 && !phrase_letter(m, r);
}

const char *phrase_sources(const model *m, rule_list combinations) {
  int_list sources = {0};
  for (size_t i = 0; i < combinations.count; i++)
    for (size_t k = 0; k < combinations.items[i]->part_count; k++) {
      ingredient part = combinations.items[i]->parts[k];
      if (!m->rules.items[part.rule].background)
        vec_push(m->subject.task, &sources, part.constraint);
    }
  int_list_sort(&sources);
  return phrase_cite(m, sources);
}

const char *phrase_rule(const model *m, const rule *r) {
  const char *letter = phrase_letter(m, r);
  if (letter)
    return text_format(m->subject.task, "equation %s", letter);
  if (r->corollary || r->region)
    return r->corollary ? r->corollary->name : r->region;
  if (r->part_count == 0)
    return phrase_cite(m, (int_list){(int[]){r->constraint}, 1, 1});
  return text_format(m->subject.task, "%s together", phrase_sources(m, (rule_list){&r, 1, 1}));
}

const char *phrase_tag(const model *m, const char *source) {
  const char *space = strchr(source, ' ');
  return m->numbered && space && strcmp(source, BY_ELIMINATION) != 0 ? space + 1 : source;
}

void rule_list_add(const model *m, rule_list *rules, const rule *r) {
  for (size_t i = 0; i < rules->count; i++)
    if (rules->items[i] == r)
      return;
  vec_push(m->subject.task, rules, r);
}

const char *phrase_rules(const model *m, rule_list rules) {
  phrase_list names = {0};
  int_list unnamed = {0};
  for (size_t i = 0; i < rules.count; i++)
    if (rules.items[i]->region)
      vec_push(m->subject.task, &names, rules.items[i]->region);
    else
      vec_push(m->subject.task, &unnamed, rules.items[i]->constraint);
  int_list_sort(&unnamed);
  if (unnamed.count > 0)
    vec_push(m->subject.task, &names, phrase_cite(m, unnamed));
  return phrase_join(m, names);
}

rule_list move_side_rules(const model *m, const move *made) {
  rule_list rules = {0};
  for (size_t i = 0; i < made->exclusions.count; i++)
    if (made->exclusions.items[i].rule != made->rule)
      rule_list_add(m, &rules, made->exclusions.items[i].rule);
  if (made->different)
    rule_list_add(m, &rules, made->different);
  return rules;
}

const char *phrase_quotation(const model *m, const rule *r) {
  return text_format(m->subject.task, "“%s” (%s)", model_constraint(m, r->constraint)->sentence,
                     phrase_rule(m, r));
}

const char *phrase_constraint(const model *m, int index) {
  task *t = m->subject.task;
  const ir_constraint *c = model_constraint(m, index);
  const char *name = phrase_cite(m, (int_list){&index, 1, 1});
  if (!c->where.source || (m->wording->is_rule && m->wording->is_rule(c)))
    return c->sentence;
  const char *line = text_format(t, "line %zu", span_position(c->where).line);
  bool needs_line =
      strchr(c->where.source->text, '\n') && m->wording->has_title && m->wording->has_title(c);
  return text_format(t, "%s (%s%s%s)", c->sentence, name, needs_line ? ", " : "",
                     needs_line ? line : "");
}

static const char *prohibition_of(const model *m, rule_list rules, bool brief) {
  const ir_constraint **bans = NEW_ARRAY(m->subject.task, const ir_constraint *, rules.count);
  for (size_t i = 0; i < rules.count; i++)
    bans[i] = model_constraint(m, rules.items[i]->constraint);
  return m->wording->forbid(&m->subject, bans, rules.count, brief);
}

const char *phrase_prohibition(const model *m, const rule *r, bool brief) {
  if (r->arity != 1 || rule_is_derived(r) || !m->wording->forbid)
    return NULL;
  return prohibition_of(m, (rule_list){&r, 1, 1}, brief);
}

void phrase_bans(const model *m, exclusion_list exclusions, bool brief, clause_list *reasons) {
  rule_list worded = {0};
  for (exclusion *why = exclusions.items; why != vec_end(&exclusions); why++)
    if (why->holder < 0 && phrase_prohibition(m, why->rule, true))
      rule_list_add(m, &worded, why->rule);
    else if (why->holder < 0)
      clause_add(
          m, reasons,
          text_format(m->subject.task, "%s (%s)",
                      phrase_fact(m, facts_without(m, (int_list){&why->atom, 1, 1}).items[0]),
                      phrase_rule(m, why->rule)),
          false);
  if (worded.count > 0)
    clause_add(m, reasons, prohibition_of(m, worded, brief), worded.count > 1);
}

int_list move_holders(const model *m, const move *made, bool plain) {
  int_list holders = {0};
  for (size_t i = 0; i < made->exclusions.count; i++)
    if (made->exclusions.items[i].holder >= 0 && (!plain || made->exclusions.items[i].rule->plain))
      vec_push(m->subject.task, &holders, made->exclusions.items[i].holder);
  int_list_sort(&holders);
  for (size_t i = 1; i < holders.count; i++) {
    int holder = holders.items[i];
    size_t k = i;
    for (; k > 0 && m->values[holders.items[k - 1]] > m->values[holder]; k--)
      holders.items[k] = holders.items[k - 1];
    holders.items[k] = holder;
  }
  return holders;
}

const char *phrase_free_digits(const model *m, const move *made) {
  int_list holders = move_holders(m, made, true);
  const quantity *q = &m->variables[m->owners[holders.items[0]]];
  phrase_list values = {0};
  size_t next = 0;
  for (int atom = q->first; atom < q->first + q->size; atom++)
    if (next < holders.count && m->values[holders.items[next]] == m->values[atom])
      next++;
    else
      vec_push(m->subject.task, &values, phrase_values(m, fact_of_atom(m, atom)));
  return phrase_join(m, values);
}

// "1 and 5 are taken", "row 3 has 1 and 5": what one rule excludes.
static clause taken_by(const model *m, const move *made, const rule *r) {
  task *t = m->subject.task;
  move part = {0};
  for (size_t i = 0; i < made->exclusions.count; i++)
    if (made->exclusions.items[i].rule == r)
      vec_push(t, &part.exclusions, made->exclusions.items[i]);
  int_list holders = move_holders(m, &part, true);
  phrase_list values = {0}, pairs = {0};
  for (size_t i = 0; i < holders.count; i++) {
    vec_push(t, &values, phrase_values(m, fact_of_atom(m, holders.items[i])));
    vec_push(t, &pairs,
             text_format(t, "%s %sby %s", values.items[i], i ? "" : "is taken ",
                         phrase_name(m, m->owners[holders.items[i]])));
  }
  if (made->crowded)
    return (clause){text_format(t, "only %s %s free", phrase_free_digits(m, made),
                                holders.count + 1 == (size_t)r->image_count ? "is" : "are"),
                    true};
  const char *text =
      r->region ? text_format(t, "%s has %s", r->region, phrase_join(m, values))
      : !r->background
          ? text_format(t, "%s (%s)", phrase_join(m, pairs), phrase_rule(m, r))
          : text_format(t, "%s %s taken", phrase_join(m, values), holders.count > 1 ? "are" : "is");
  return (clause){text, holders.count > 1};
}

// "red cannot be 2 (as blue = 2)", for the variable of the first exclusion.
static clause barred_values(const model *m, const exclusion_list *barred, size_t first) {
  task *t = m->subject.task;
  int variable = m->owners[barred->items[first].atom];
  phrase_list values = {0}, facts = {0};
  int_list holders = {0};
  rule_list rules = {0};
  for (size_t i = 0; i < barred->count; i++) {
    exclusion why = barred->items[i];
    if (m->owners[why.atom] != variable)
      continue;
    if (i < first)
      return (clause){0};
    vec_push(t, &values, phrase_value(m, variable, m->values[why.atom]));
    vec_push(t, &holders, why.holder);
    rule_list_add(m, &rules, why.rule);
  }
  int_list_sort(&holders);
  for (size_t i = 0; i < holders.count; i++)
    vec_push(t, &facts, phrase_fact(m, fact_of_atom(m, holders.items[i])));
  return (clause){text_format(t, "%s cannot be %s (as %s; %s)", phrase_name(m, variable),
                              text_list(t, values.items, values.count, "or"), phrase_join(m, facts),
                              phrase_rules(m, rules)),
                  values.count > 1};
}

// A value is simply "taken" where it is clear from whom: in arithmetic, or from a move's one
// variable.
void phrase_exclusions(const model *m, const move *made, clause_list *reasons) {
  task *t = m->subject.task;
  bool simply = !made->rule || (made->exclusions.count > 0 &&
                                m->variables[m->owners[made->exclusions.items[0].atom]].is_digit);
  exclusion_list barred = {0};
  rule_list takers = {0};
  phrase_bans(m, made->exclusions, made->brief || made->banned_before, reasons);
  for (size_t i = 0; i < made->exclusions.count; i++) {
    exclusion why = made->exclusions.items[i];
    if (why.holder >= 0 && simply && why.rule->plain)
      rule_list_add(m, &takers, why.rule);
    else if (why.holder >= 0)
      vec_push(t, &barred, why);
  }
  for (size_t i = 0; i < barred.count; i++) {
    clause why = barred_values(m, &barred, i);
    if (why.text)
      clause_add(m, reasons, why.text, why.has_list);
  }
  for (size_t i = 0; i < takers.count; i++) {
    clause why = taken_by(m, made, takers.items[i]);
    clause_add(m, reasons, why.text, why.has_list || reasons->texts.count > 0);
  }
}

fact_list move_knowledge(const model *m, const move *made) {
  int_list atoms = {0};
  for (size_t i = 0; i < made->uses.count; i++)
    vec_push(m->subject.task, &atoms, made->uses.items[i]);
  for (size_t i = 0; i < made->exclusions.count; i++)
    vec_push(m->subject.task, &atoms, made->exclusions.items[i].atom);
  int_list_sort(&atoms);
  return facts_without(m, atoms);
}

static fact_list with_texts(const model *m, fact_list facts) {
  fact *worded = task_copy(m->subject.task, facts.items, facts.count, sizeof(fact));
  for (size_t i = 0; i < facts.count; i++)
    worded[i].text = phrase_fact(m, worded[i]);
  return (fact_list){worded, facts.count};
}

const char *phrase_application(const model *m, const move *made, bool brief) {
  if (!m->wording->apply || rule_is_derived(made->rule))
    return NULL;
  application use = {.constraint = model_constraint(m, made->rule->constraint),
                     .known = with_texts(m, move_knowledge(m, made)),
                     .derived = with_texts(m, facts_without(m, made->gives))};
  return m->wording->apply(&m->subject, &use, brief);
}

const char *phrase_opening(const model *m, const char *text) {
  for (int v = 0; v < m->variable_count && islower((unsigned char)text[0]); v++) {
    size_t length = strlen(phrase_name(m, v));
    if (strncmp(text, phrase_name(m, v), length) == 0 && !isalnum((unsigned char)text[length]))
      return text;
  }
  char *copy = text_copy(m->subject.task, text, strlen(text));
  if (copy[0] >= 'a' && copy[0] <= 'z')
    copy[0] = (char)(copy[0] - 'a' + 'A');
  return copy;
}

// A move is told as it would be worked: what is written into the rule, what the rule then says,
// what else there is to notice, and what follows.

#include "engine/explain/text/sentence.h"

#include "engine/explain/text/algebra.h"

#include <string.h>

enum { MOST_GROUNDS = 6 };

void sentence_add(const model *m, buffer *out, const char *clause) {
  buffer_printf(out, "%s%s.", out->length > 0 ? " " : "", phrase_opening(m, clause));
}

static void add_facts(const model *m, fact_list facts, clause_list *clauses) {
  for (const fact *f = facts.items; f < vec_end(&facts); f++)
    clause_add(m, clauses, phrase_fact(m, *f),
               form_of(m, *f) == FORM_CHOICES || form_of(m, *f) == FORM_DENIALS);
}

// Whether the facts are all formulas, which can follow "we get".
static bool are_formulas(const model *m, fact_list facts) {
  for (size_t i = 0; i < facts.count; i++)
    if (form_of(m, facts.items[i]) > FORM_CHOICES)
      return false;
  return true;
}

clause_list sentence_grounds(const model *m, const move *made) {
  clause_list grounds = {0};
  add_facts(m, facts_without(m, made->uses), &grounds);
  phrase_exclusions(m, made, &grounds);
  return grounds;
}

// Whether a remark would rest on nothing that is still to be said, and so can come first.
static bool stands_alone(const model *m, const move *made) {
  fact_list open = facts_select(m, move_knowledge(m, made), false);
  return !made->absurd &&
         (open.count == 0 ||
          (open.count == 1 && open.items[0].variable == (size_t)m->owners[made->gives.items[0]]));
}

const char *sentence_leaving(const model *m, const move *made, const move *before) {
  task *t = m->subject.task;
  clause_list taken = {0};
  phrase_exclusions(m, made, &taken);
  bool just_said = before && move_gives(m, before, made->variable);
  const char *why = clause_join(m, taken);
  if (!just_said && made->uses.count > 0)
    return text_format(t, "we know that %s%s%s", phrase_facts(m, facts_without(m, made->uses)),
                       *why ? ", but " : "", why);
  if (!*why)
    return "";
  if (just_said)
    return text_format(t, "but %s", why);
  const char *name = phrase_name(m, made->variable), *named = text_format(t, "%s cannot ", name);
  return strncmp(why, named, strlen(named)) == 0 ? why : text_format(t, "as for %s: %s", name, why);
}

// What a move needs besides the single values that are written into its rule.
static clause_list reasons_for(const model *m, const move *made) {
  task *t = m->subject.task;
  clause_list reasons = {0};
  clause remark = made->crowded ? (clause){0} : algebra_remark(m, made);
  bool leads = remark.text && stands_alone(m, made);
  if (leads)
    clause_add(m, &reasons, remark.text, remark.has_list);
  fact_list ranges = facts_select(m, facts_without(m, made->uses), false);
  if (!made->brief || (!remark.text && made->exclusions.count == 0)) // a case has just said them
    add_facts(m, ranges, &reasons);
  phrase_exclusions(m, made, &reasons);
  if (made->different && !made->crowded) {
    fact_list known = facts_select(m, facts_without(m, made->uses), true);
    phrase_list names = {0};
    for (int i = 0; i < made->rule->arity; i++)
      if (rule_place(made->different, made->rule->scope[i]) >= 0 &&
          !facts_find(known, made->rule->scope[i]))
        vec_push(t, &names, phrase_name(m, made->rule->scope[i]));
    const char *differ = text_format(t, "%s differ", phrase_join(m, names));
    if (!made->different->background)
      differ = text_format(t, "%s (%s)", differ, phrase_rule(m, made->different));
    clause_add(m, &reasons, differ, true);
  }
  if (remark.text && !leads)
    clause_add(m, &reasons, remark.text, remark.has_list);
  return reasons;
}

static bool is_column(const model *m, const rule *r) {
  return m->wording->column && m->wording->column(&m->subject, model_constraint(m, r->constraint));
}

static const char *written_in(const model *m, const move *made) {
  return algebra_read(m, made->rule, facts_select(m, facts_without(m, made->uses), true));
}

// What a rule is called when it is written out, which says which ending of an equation is meant.
static const char *subject_of(const model *m, const rule *r) {
  int constraint = r->constraint;
  return r->corollary ? phrase_cite(m, (int_list){&constraint, 1, 1}) : phrase_rule(m, r);
}

// "with G = 1, column 4 reads 2*B + c3 = A + 10"
static const char *reading(const model *m, const move *made, const move *before) {
  task *t = m->subject.task;
  const rule *r = made->rule;
  fact_list fixed = facts_select(m, facts_without(m, made->uses), true);
  const char *text = written_in(m, made), *with = phrase_facts(m, fixed);
  if (before && before->rule == r && !m->terse)
    return text_format(t,
                       fixed.count != facts_select(m, facts_without(m, before->uses), true).count
                           ? "that leaves %s"
                           : "again, %s",
                       text);
  if (r->part_count > 0 && !made->again)
    return algebra_derivation(m, r, fixed, false);
  const char *verb = rule_is_plural(m, r)        ? "give"
                     : r->part_count > 0         ? "gives"
                     : !is_column(m, r)          ? "needs"
                     : fixed.count > 0           ? "becomes"
                     : algebra_is_reworded(m, r) ? "simplifies to"
                                                 : "reads";
  if (m->terse && fixed.count > 0)
    return is_column(m, r) && r->part_count == 0
               ? text_format(t, "%s becomes %s", subject_of(m, r), text)
               : text_format(t, "%s now %s %s", subject_of(m, r), verb, text);
  text = text_format(t, "%s %s %s", subject_of(m, r), verb, text);
  return fixed.count ? text_format(t, "with %s, %s", with, text) : text;
}

// Whether a product has just one open letter, and perhaps a carry.
static bool is_solved_at_sight(const model *m, const move *made) {
  size_t known = facts_select(m, facts_without(m, made->uses), true).count;
  size_t found = facts_select(m, facts_without(m, made->gives), true).count;
  return found > 0 && known + 1 + is_column(m, made->rule) >= (size_t)made->rule->arity;
}

// Whether a column has all its values but one, or but its digit and carry, and needs no writing
// out.
static bool is_mere_addition(const model *m, const move *made) {
  return made->rule->kind == RULE_EQUATION && made->rule->part_count == 0 && made->uses.count > 0 &&
         m->terse && is_column(m, made->rule) && algebra_is_plain(m, made);
}

static void tell_working(const model *m, const move *made, const move *before, buffer *out) {
  task *t = m->subject.task;
  const char *read = reading(m, made, before);
  clause_list reasons = reasons_for(m, made);
  const char *why = clause_join(m, reasons);
  const char *result = phrase_result(m, made);
  if (made->absurd) {
    sentence_add(m, out,
                 text_format(t, "%s, which is impossible%s%s", read, *why ? ", as " : "", why));
  } else if (made->rule->kind == RULE_OTHER && !is_solved_at_sight(m, made)) {
    sentence_add(m, out, read);
    sentence_add(
        m, out,
        text_format(
            t, "%s%s%s%s %s %s", *why ? "since " : "", why, *why ? ", " : "",
            move_is_by_size(m, made) ? "comparing the sizes of the two sides" : "trying each digit",
            are_formulas(m, facts_without(m, made->gives)) ? "leaves" : "shows that", result));
  } else if (reasons.texts.count == 0 && is_mere_addition(m, made)) {
    sentence_add(m, out, text_format(t, "%s now gives %s", phrase_rule(m, made->rule), result));
  } else if (reasons.texts.count == 0 && made->rule->arity > 0 &&
             strcmp(written_in(m, made), result) == 0) {
    sentence_add(m, out, read);
  } else if (m->terse && reasons.texts.count > 0 && !strchr(why, '(') &&
             facts_select(m, facts_without(m, made->uses), false).count == 0) {
    sentence_add(m, out, text_format(t, "%s, so %s (%s)", read, result, why));
  } else if (reasons.texts.count == 0) {
    sentence_add(m, out, text_format(t, "%s, so %s", read, result));
  } else {
    sentence_add(m, out,
                 text_format(t, "%s. Since %s, %s%s", read, why,
                             are_formulas(m, facts_without(m, made->gives)) ? "we get " : "",
                             result));
  }
}

// " (with line 4)", for a sentence that does not otherwise say what a move needs besides its rule.
static const char *with_side_rules(const model *m, const move *made) {
  rule_list rules = move_side_rules(m, made);
  return rules.count > 0 ? text_format(m->subject.task, " (with %s)", phrase_rules(m, rules)) : "";
}

// All that a clue needs, or as much of it as a reader would sit through. It may be "".
static const char *circumstances(const model *m, const move *made) {
  task *t = m->subject.task;
  clause_list grounds = sentence_grounds(m, made);
  if (grounds.texts.count > MOST_GROUNDS)
    return text_format(t, "given the values found so far%s", with_side_rules(m, made));
  if (made->different)
    clause_add(m, &grounds,
               text_format(t, "no value repeats (%s)", phrase_rule(m, made->different)), false);
  return grounds.texts.count ? text_format(t, "since %s", clause_join(m, grounds)) : "";
}

static void tell_clue(const model *m, const move *made, const move *before, buffer *out) {
  task *t = m->subject.task;
  const char *known = circumstances(m, made);
  const char *result = phrase_result(m, made);
  bool again = before && before->rule && before->rule->part_count == 0 &&
               before->rule->constraint == made->rule->constraint;
  const char *clue = again ? "the same clue" : phrase_quotation(m, made->rule);
  sentence_add(m, out,
               text_format(t, "%s%s%s means that %s", known, *known ? ", " : "", clue, result));
}

static const char *shortage(const model *m, const move *made) {
  if (made->rule->background)
    return text_format(m->subject.task, "too few digits are left for the letters to differ%s",
                       with_side_rules(m, made));
  return text_format(m->subject.task, "too few values are left for %s%s",
                     made->rule->region ? made->rule->region : phrase_quotation(m, made->rule),
                     with_side_rules(m, made));
}

// What keeps the value from the open variables: the regions that have it already, or else the
// variables that do; and what is known of them besides.
static clause_list blockers(const model *m, const move *made, const char *value) {
  task *t = m->subject.task;
  clause_list grounds = {0};
  rule_list regions = {0}, others = {0};
  phrase_list holders = {0};
  add_facts(m, facts_select(m, facts_without(m, made->uses), false), &grounds);
  phrase_bans(m, made->exclusions, made->brief || made->banned_before, &grounds);
  move rest = {0};
  for (size_t i = 0; i < made->exclusions.count; i++) {
    exclusion why = made->exclusions.items[i];
    if (why.holder < 0 || why.rule->background)
      continue;
    bool has_it =
        why.rule->region && strcmp(phrase_values(m, fact_of_atom(m, why.holder)), value) == 0;
    rule_list_add(m, has_it ? &regions : &others, why.rule);
    if (!has_it)
      vec_push(t, &rest.exclusions, why);
  }
  if (regions.count > 0)
    clause_add(m, &grounds,
               text_format(t, "%s %s %s already", phrase_rules(m, regions),
                           regions.count > 1 ? "have their" : "has its", value),
               regions.count > 1);
  int_list atoms = move_holders(m, &rest, false);
  for (size_t i = 0; i < atoms.count; i++)
    vec_push(t, &holders, phrase_fact(m, fact_of_atom(m, atoms.items[i])));
  if (atoms.count > 0)
    clause_add(m, &grounds,
               text_format(t, "%s (%s)", phrase_join(m, holders), phrase_rules(m, others)),
               atoms.count > 1);
  return grounds;
}

static void tell_only_place(const model *m, const move *made, buffer *out) {
  task *t = m->subject.task;
  fact found = facts_without(m, made->gives).items[0];
  const char *name = phrase_name(m, (int)found.variable), *value = phrase_values(m, found);
  const char *clue = phrase_quotation(m, made->rule);
  const char *why = clause_join(m, blockers(m, made, value));
  if (made->rule->region) {
    sentence_add(m, out,
                 text_format(t, "the only place for %s in %s is %s%s%s", value, made->rule->region,
                             name, *why ? ", as " : "", why));
    return;
  }
  if (made->rule->background)
    sentence_add(m, out, text_format(t, "every digit is needed, so some letter is %s", value));
  else if (made->rule->plain)
    sentence_add(m, out, text_format(t, "%s needs the value %s somewhere", clue, value));
  else
    sentence_add(m, out, text_format(t, "%s has no value to spare", clue));
  sentence_add(m, out,
               text_format(t, "%s%s%sonly %s can still take %s, so %s", *why ? "since " : "", why,
                           *why ? ", " : "", name, made->rule->plain ? "it" : "one of them",
                           phrase_fact(m, found)));
}

// "but 1 is taken by G, so M = 9", where the step has just said what M can be.
static void tell_elimination(const model *m, const move *made, const move *before, buffer *out) {
  task *t = m->subject.task;
  fact found = facts_without(m, made->gives).items[0];
  const char *grounds = sentence_leaving(m, made, before);
  const char *name = phrase_name(m, made->variable);
  clause_list bans = {0};
  phrase_bans(m, made->exclusions, made->brief || made->banned_before, &bans);
  if (m->variables[made->variable].is_digit && made->uses.count == 0 &&
      made->exclusions.count > MOST_GROUNDS)
    sentence_add(m, out,
                 text_format(t, "%s%sthe only digit left for %s is %s", clause_join(m, bans),
                             bans.texts.count ? ", so " : "", name, phrase_values(m, found)));
  else if (made->uses.count == 0 && made->exclusions.count > 0 &&
           made->exclusions.items->rule->region)
    sentence_add(m, out,
                 text_format(t, "the only value for %s is %s, as %s", name, phrase_values(m, found),
                             clause_join(m, sentence_grounds(m, made))));
  else
    sentence_add(m, out, text_format(t, "%s, so %s", grounds, phrase_fact(m, found)));
}

// A variable has no value left. Most often its only one belongs to another.
static const char *exhaustion(const model *m, const move *made) {
  task *t = m->subject.task;
  const char *name = phrase_name(m, made->variable);
  const exclusion *why = made->exclusions.items;
  if (made->exclusions.count != 1 || why->holder < 0)
    return text_format(t, "nothing is left for %s, as %s", name,
                       clause_join(m, sentence_grounds(m, made)));
  if (why->rule->background)
    return text_format(t, "%s and %s cannot both be %s", name,
                       phrase_name(m, m->owners[why->holder]),
                       phrase_values(m, fact_of_atom(m, why->atom)));
  return text_format(t, "%s and %s together break %s", phrase_fact(m, fact_of_atom(m, why->atom)),
                     phrase_fact(m, fact_of_atom(m, why->holder)),
                     why->rule->region ? why->rule->region : phrase_quotation(m, why->rule));
}

const char *sentence_objection(const model *m, const move *made) {
  task *t = m->subject.task;
  if (!made->rule)
    return exhaustion(m, made);
  const char *own = phrase_application(m, made, true);
  own = own ? own : phrase_prohibition(m, made->rule, made->brief);
  if (own || made->technique == BY_COUNTING)
    return own ? own : shortage(m, made);
  if (!made->rule->worked) {
    const char *known = circumstances(m, made);
    return text_format(t, "%s cannot hold%s%s", phrase_quotation(m, made->rule), *known ? ", " : "",
                       known);
  }
  clause_list reasons = reasons_for(m, made);
  const char *why = clause_join(m, reasons),
             *verb = rule_is_plural(m, made->rule) ? "need" : "needs";
  if (made->crowded && reasons.texts.count == 1 && !made->rule->corollary)
    return text_format(t, "%s %s %s, with only %s free", subject_of(m, made->rule), verb,
                       written_in(m, made), phrase_free_digits(m, made));
  bool numbers =
      facts_select(m, facts_without(m, made->uses), true).count == (size_t)made->rule->arity;
  return text_format(t, "%s %s %s%s%s", subject_of(m, made->rule), verb, written_in(m, made),
                     *why      ? ", impossible as "
                     : numbers ? ""
                               : ", which is impossible",
                     why);
}

static bool is_worked(const model *m, const move *made) {
  return made->rule && made->technique != BY_COUNTING &&
         !phrase_prohibition(m, made->rule, made->brief) && made->rule->worked;
}

const char *sentence_of(const model *m, const move *made, const move *before) {
  task *t = m->subject.task;
  buffer out = {.task = t};
  const char *result = phrase_result(m, made);
  const char *own = made->rule ? phrase_application(m, made, false) : NULL;
  own = own ? text_format(t, "%s%s", own, with_side_rules(m, made)) : NULL;
  const char *ban = made->rule ? phrase_prohibition(m, made->rule, made->brief) : NULL;
  if (made->absurd && !is_worked(m, made))
    sentence_add(
        m, &out,
        text_format(t, "%s%s", before ? "but " : "", own ? own : sentence_objection(m, made)));
  else if (own)
    sentence_add(m, &out, own);
  else if (ban)
    sentence_add(m, &out, text_format(t, "%s%s, so %s", ban, with_side_rules(m, made), result));
  else if (!made->rule)
    tell_elimination(m, made, before, &out);
  else if (made->technique == BY_COUNTING)
    tell_only_place(m, made, &out);
  else if (is_worked(m, made))
    tell_working(m, made, before, &out);
  else
    tell_clue(m, made, before, &out);
  return buffer_text(&out);
}

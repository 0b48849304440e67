// A move is told as it would be worked: what is written into the rule, what the rule then says, what
// else there is to notice, and what follows.

#include "engine/explain/sentence.h"

#include "engine/explain/algebra.h"

#include <string.h>

enum { MOST_GROUNDS = 6 };

void sentence_add(const model *m, buffer *out, const char *clause) {
  buffer_printf(out, "%s%s.", out->length > 0 ? " " : "", phrase_opening(m, clause));
}

static void add_facts(const model *m, fact_list facts, phrase_list *phrases) {
  for (size_t i = 0; i < facts.count; i++) {
    const char *text = phrase_fact(m, facts.items[i]);
    vec_push(m->subject.task, phrases, text);
  }
}

phrase_list sentence_grounds(const model *m, const move *made) {
  phrase_list grounds = {0};
  add_facts(m, facts_without(m, made->uses), &grounds);
  phrase_exclusions(m, made, &grounds);
  return grounds;
}

// Clauses with lists of their own are easier to tell apart with a comma between them.
static const char *join_clauses(const model *m, phrase_list clauses) {
  bool has_list = false;
  for (size_t i = 0; i < clauses.count; i++)
    has_list |= strstr(clauses.items[i], " and ") || strstr(clauses.items[i], " or ");
  if (clauses.count == 2 && has_list)
    return text_format(m->subject.task, "%s, and %s", clauses.items[0], clauses.items[1]);
  return phrase_join(m, clauses);
}

// What a move needs besides the single values that are written into its rule.
static phrase_list reasons_for(const model *m, const move *made) {
  task *t = m->subject.task;
  phrase_list reasons = {0};
  add_facts(m, facts_select(m, facts_without(m, made->uses), false), &reasons);
  phrase_exclusions(m, made, &reasons);
  if (made->different) {
    fact_list known = facts_select(m, facts_without(m, made->uses), true);
    phrase_list names = {0};
    for (int i = 0; i < made->rule->arity; i++)
      if (rule_place(made->different, made->rule->scope[i]) >= 0 &&
          !facts_find(known, made->rule->scope[i]))
        vec_push(t, &names, phrase_name(m, made->rule->scope[i]));
    vec_push(t, &reasons, text_format(t, "%s differ", phrase_join(m, names)));
  }
  const char *remark = algebra_remark(m, made);
  if (remark)
    vec_push(t, &reasons, remark);
  return reasons;
}

// "with G = 1, column 4 reads 2*B + c3 = A + 10"
static const char *reading(const model *m, const move *made, const move *before) {
  task *t = m->subject.task;
  const rule *r = made->rule;
  fact_list fixed = facts_select(m, facts_without(m, made->uses), true);
  const char *text = algebra_read(m, r, fixed), *with = phrase_facts(m, fixed);
  if (before && before->rule == r)
    return text_format(t, "that leaves %s", text);
  if (r->partner >= 0) {
    const char *plain = text_format(t, "%s, leaving %s", algebra_derivation(m, r),
                                    algebra_read(m, r, (fact_list){0}));
    return fixed.count ? text_format(t, "%s. With %s, that is %s", plain, with, text) : plain;
  }
  if (m->wording->column && m->wording->column(&m->subject, model_constraint(m, r->constraint)))
    text = text_format(t, "%s reads %s", phrase_rule(m, r), text);
  else
    text = text_format(t, "we need %s", text);
  return fixed.count ? text_format(t, "with %s, %s", with, text) : text;
}

static void tell_working(const model *m, const move *made, const move *before, buffer *out) {
  task *t = m->subject.task;
  const char *read = reading(m, made, before);
  phrase_list reasons = reasons_for(m, made);
  const char *why = join_clauses(m, reasons);
  const char *result = phrase_facts(m, facts_without(m, made->gives));
  if (made->absurd) {
    sentence_add(m, out, text_format(t, "%s, which cannot be%s%s", read, *why ? ", as " : "", why));
  } else if (made->rule->kind == RULE_OTHER) {
    sentence_add(m, out, read);
    sentence_add(m, out,
                 text_format(t, "%s%s%s%s leaves %s", *why ? "since " : "", why, *why ? ", " : "",
                             made->technique == BY_BOUNDS ? "comparing the sizes of the two sides"
                                                          : "trying each digit",
                             result));
  } else if (reasons.count == 0) {
    sentence_add(m, out, text_format(t, "%s, so %s", read, result));
  } else {
    sentence_add(m, out, read);
    sentence_add(m, out, text_format(t, "since %s, we get %s", why, result));
  }
}

// All that a clue needs, or as much of it as a reader would sit through.
static const char *circumstances(const model *m, const move *made) {
  phrase_list grounds = sentence_grounds(m, made);
  return grounds.count > MOST_GROUNDS ? "so much is already known" : join_clauses(m, grounds);
}

static void tell_clue(const model *m, const move *made, const move *before, buffer *out) {
  task *t = m->subject.task;
  const char *known = circumstances(m, made);
  const char *result = phrase_facts(m, facts_without(m, made->gives));
  bool again = before && before->rule && before->rule->constraint == made->rule->constraint;
  const char *clue = again ? "the same clue" : phrase_quotation(m, made->rule);
  if (*known)
    sentence_add(m, out, text_format(t, "since %s, %s means that %s", known, clue, result));
  else
    sentence_add(m, out, text_format(t, "%s means that %s", clue, result));
}

static const char *shortage(const model *m, const move *made) {
  task *t = m->subject.task;
  const char *known = circumstances(m, made);
  const char *what = m->wording->arithmetic
                         ? text_format(t, "there are too few digits for %d different letters",
                                       made->rule->arity)
                         : text_format(t, "too few values are left for %s", phrase_quotation(m, made->rule));
  return *known ? text_format(t, "%s, as %s", what, known) : what;
}

static void tell_only_place(const model *m, const move *made, buffer *out) {
  task *t = m->subject.task;
  fact found = facts_without(m, made->gives).items[0];
  const char *name = phrase_name(m, (int)found.variable), *value = phrase_values(m, found);
  if (m->wording->arithmetic)
    sentence_add(m, out, "there are as many letters as digits, so every digit is used");
  else
    sentence_add(m, out, text_format(t, "%s uses every value once", phrase_quotation(m, made->rule)));
  const char *known = circumstances(m, made);
  sentence_add(m, out,
               text_format(t, "%s%s%sonly %s can take the place of %s, so %s", *known ? "given " : "",
                           known, *known ? ", " : "", name, value, phrase_fact(m, found)));
}

// A variable has no value left. Most often its only one belongs to another.
static const char *exhaustion(const model *m, const move *made) {
  task *t = m->subject.task;
  const char *name = phrase_name(m, made->variable);
  const exclusion *why = made->exclusions.items;
  if (made->exclusions.count != 1 || why->holder < 0)
    return text_format(t, "nothing is left for %s, as %s", name,
                       join_clauses(m, sentence_grounds(m, made)));
  if (m->wording->arithmetic)
    return text_format(t, "%s and %s cannot both be %s", name, phrase_name(m, m->owners[why->holder]),
                       phrase_values(m, fact_of_atom(m, why->atom)));
  return text_format(t, "%s and %s together break %s", phrase_fact(m, fact_of_atom(m, why->atom)),
                     phrase_fact(m, fact_of_atom(m, why->holder)), phrase_quotation(m, why->rule));
}

const char *sentence_objection(const model *m, const move *made) {
  task *t = m->subject.task;
  if (!made->rule)
    return exhaustion(m, made);
  const char *own = phrase_application(m, made, true);
  own = own ? own : phrase_prohibition(m, made->rule);
  if (own || made->technique == BY_COUNTING)
    return own ? own : shortage(m, made);
  if (!m->wording->arithmetic && made->rule->partner < 0) {
    const char *known = circumstances(m, made);
    return text_format(t, "%s cannot hold%s%s", phrase_quotation(m, made->rule), *known ? " when " : "",
                       known);
  }
  const char *why = join_clauses(m, reasons_for(m, made));
  fact_list fixed = facts_select(m, facts_without(m, made->uses), true);
  return text_format(t, "%s would need %s, which cannot be%s%s", phrase_rule(m, made->rule),
                     algebra_read(m, made->rule, fixed), *why ? ", as " : "", why);
}

static bool is_worked(const model *m, const move *made) {
  return made->rule && made->technique != BY_COUNTING && !phrase_prohibition(m, made->rule) &&
         (m->wording->arithmetic || made->rule->partner >= 0);
}

const char *sentence_of(const model *m, const move *made, const move *before) {
  task *t = m->subject.task;
  buffer out = {.task = t};
  const char *result = phrase_facts(m, facts_without(m, made->gives));
  const char *own = made->rule ? phrase_application(m, made, false) : NULL;
  const char *ban = made->rule ? phrase_prohibition(m, made->rule) : NULL;
  if (made->absurd && !is_worked(m, made))
    sentence_add(m, &out,
                 text_format(t, "%s%s", before ? "but " : "", own ? own : sentence_objection(m, made)));
  else if (own)
    sentence_add(m, &out, own);
  else if (ban || !made->rule)
    sentence_add(m, &out,
                 text_format(t, "%s, so %s", ban ? ban : join_clauses(m, sentence_grounds(m, made)),
                             result));
  else if (made->technique == BY_COUNTING)
    tell_only_place(m, made, &out);
  else if (is_worked(m, made))
    tell_working(m, made, before, &out);
  else
    tell_clue(m, made, before, &out);
  return buffer_text(&out);
}

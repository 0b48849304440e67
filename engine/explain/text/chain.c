// Each move of a case is cut down to what it gives and where that comes from. Only the last, which
// fails, says why.

#include "engine/explain/text/chain.h"

#include "engine/explain/reason/infer.h"
#include "engine/explain/text/algebra.h"
#include "engine/explain/text/sentence.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_CLASHES = 3 };

static bool is_elimination(const move *made) {
  return !made->absurd && (!made->rule || made->technique == BY_COUNTING);
}

// "column 3", "by size"
static const char *source_of(const model *m, const move *made) {
  const char *name = phrase_rule(m, made->rule);
  return move_is_by_size(m, made) ? text_format(m->subject.task, "%s, by size", name) : name;
}

// The carry out of a column, if the move is about one; else -1.
static int carry_of(const model *m, const move *made) {
  const rule *r = made->rule;
  for (int i = 0;
       r->kind == RULE_EQUATION && m->wording->column && r->part_count == 0 && i < r->arity; i++)
    if (m->variables[r->scope[i]].declared.about.derived && llabs(r->coefficients[i]) > 1)
      return r->scope[i];
  return -1;
}

// "G = 7, carry 1", as it is said when adding.
static const char *result_of(const model *m, const move *made) {
  fact_list all = facts_without(m, made->gives);
  const fact *carry = all.count > 1 ? facts_find(all, carry_of(m, made)) : NULL;
  if (!carry || carry->count > 1)
    return phrase_result(m, made);
  move rest = {.rule = made->rule, .brief = true};
  for (size_t i = 0; i < made->gives.count; i++)
    if ((size_t)m->owners[made->gives.items[i]] != carry->variable)
      vec_push(m->subject.task, &rest.gives, made->gives.items[i]);
  return text_format(m->subject.task, "%s, carry %s", phrase_result(m, &rest),
                     phrase_values(m, *carry));
}

static const char *link_of(const model *m, const move *made) {
  const char *own = phrase_application(m, made, true);
  return own ? own
             : text_format(m->subject.task, "%s (%s)", result_of(m, made),
                           phrase_tag(m, source_of(m, made)));
}

// For all moves before `end`. A run of eliminations makes one link.
static phrase_list links_of(const model *m, const move *made, const move *end) {
  task *t = m->subject.task;
  phrase_list links = {0}, run = {0};
  for (; made != end; made++) {
    if (!is_elimination(made)) {
      vec_push(t, &links, link_of(m, made));
      continue;
    }
    vec_push(t, &run, phrase_result(m, made));
    if (made + 1 == end || !is_elimination(made + 1)) {
      vec_push(t, &links, text_format(t, "%s (" BY_ELIMINATION ")", phrase_join(m, run)));
      run.count = 0;
    }
  }
  return links;
}

// The values that a failing rule would be content with, were they not excluded.
typedef struct clash {
  exclusion items[MOST_CLASHES];
  size_t count;
} clash;

static clash clash_on(const trail *tr, const move *made, int variable) {
  clash found = {0};
  for (size_t i = 0; i < made->exclusions.count; i++) {
    exclusion why = made->exclusions.items[i];
    if (tr->model->owners[why.atom] != variable || tr->out[why.atom])
      continue;
    if (found.count == MOST_CLASHES)
      return (clash){0};
    found.items[found.count++] = why;
  }
  return found.count == (size_t)tr->left[variable].count ? found : (clash){0};
}

static clash find_clash(const model *m, const move *made) {
  clash found = {0};
  if (!made->rule || made->exclusions.count == 0 || made->technique == BY_COUNTING)
    return found;
  task *scratch = task_open(m->subject.task);
  trail *tr = trail_new(scratch, m);
  tr->depth = 1;
  for (size_t i = 0; i < made->uses.count; i++)
    trail_remove(tr, made->uses.items[i]);
  technique how = made->technique;
  if (how < BY_TRIAL && made->rule->kind == RULE_EQUATION &&
      infer_applies(tr, made->rule, BY_TRIAL))
    how = BY_TRIAL;
  deduction seen = infer_applies(tr, made->rule, how) ? infer(tr, made->rule, how) : (deduction){0};
  for (size_t i = 0; i < seen.count && !seen.absurd; i++)
    trail_remove(tr, seen.atoms[i]);
  for (int i = 0; i < made->rule->arity && found.count == 0; i++)
    found = clash_on(tr, made, made->rule->scope[i]);
  task_close(scratch);
  return found;
}

// "M = 5 (column 3), which is L"
static const char *clash_text(const model *m, const move *made, clash found) {
  task *t = m->subject.task;
  int64_t values[MOST_CLASHES];
  move rest = {.technique = BY_DEFAULT, .brief = true};
  for (size_t i = 0; i < found.count; i++) {
    values[i] = m->values[found.items[i].atom];
    vec_push(t, &rest.exclusions, found.items[i]);
  }
  fact needed = {(size_t)m->owners[found.items[0].atom], values, found.count, NULL};
  const char *text =
      text_format(t, "%s = %s (%s)", phrase_name(m, (int)needed.variable), phrase_values(m, needed),
                  phrase_tag(m, phrase_rule(m, made->rule)));
  if (found.count == 1 && found.items[0].holder >= 0)
    return text_format(t, "%s, which is %s", text,
                       phrase_name(m, m->owners[found.items[0].holder]));
  if (move_holders(m, &rest, true).count == found.count)
    return text_format(t, "%s, %s taken", text, found.count == 2 ? "both" : "all");
  return text_format(t, "%s, but %s", text, clause_join(m, sentence_grounds(m, &rest)));
}

static const char *objection(const model *m, const move *made) {
  task *t = m->subject.task;
  int pair[2];
  if (made->rule && algebra_equates_two(m, made, pair))
    return text_format(t, "%s would make %s equal to %s", phrase_rule(m, made->rule),
                       phrase_name(m, pair[0]), phrase_name(m, pair[1]));
  return sentence_objection(m, made);
}

static const char *in_turn(const model *m, phrase_list links, const char *between) {
  buffer out = {.task = m->subject.task};
  for (size_t i = 0; i < links.count; i++)
    buffer_printf(&out, "%s%s", i > 0 ? between : "", links.items[i]);
  return buffer_text(&out);
}

// Whether the move's equation has one unknown left, and needs a value that it cannot have.
static bool overflows(const model *m, const move *made, int *variable, int64_t *value) {
  return algebra_solves(m, made, variable, value) && model_atom(m, *variable, *value) < 0;
}

// "N = 11 (column 4), too large", if that is all that is wrong; else NULL.
static const char *overflow(const model *m, const move *made) {
  int variable;
  int64_t value;
  if (!overflows(m, made, &variable, &value))
    return NULL;
  return text_format(m->subject.task, "%s = %" PRId64 " (%s), too %s", phrase_name(m, variable),
                     value, phrase_tag(m, phrase_rule(m, made->rule)),
                     value < m->values[m->variables[variable].first] ? "small" : "large");
}

// Whether the case ends because `before` has just given a letter the last digit that another had.
static bool is_collision(const model *m, const move *before, const move *last) {
  const exclusion *why = last->exclusions.items;
  return last->technique == BY_DEFAULT && last->exclusions.count == 1 && why->holder >= 0 &&
         why->rule->background && before->technique == BY_DEFAULT &&
         (before->variable == last->variable || before->variable == m->owners[why->holder]);
}

// The failure as a last link, if it can be put so; else NULL. It may take in moves before `end`.
static const char *last_link(const model *m, const argument *why, const move **end) {
  const move *last = *end;
  clash found = find_clash(m, last);
  if (found.count > 0)
    return clash_text(m, last, found);
  if (last->rule || last == why->moves.items || !is_collision(m, last - 1, last))
    return last->rule ? overflow(m, last) : NULL;
  while (*end != why->moves.items && is_collision(m, *end - 1, last))
    --*end;
  return text_format(m->subject.task, "only %s for both %s and %s",
                     phrase_values(m, fact_of_atom(m, last->exclusions.items->atom)),
                     phrase_name(m, m->owners[last->exclusions.items->holder]),
                     phrase_name(m, last->variable));
}

static void tell_sums(const model *m, const argument *why, const char *start, const char *lead,
                      buffer *out) {
  task *t = m->subject.task;
  const move *last = &vec_last(&why->moves), *end = last;
  const char *ending = last_link(m, why, &end);
  phrase_list links = links_of(m, why->moves.items, end);
  if (ending)
    vec_push(t, &links, ending);
  const char *supposed = text_format(t, "%ssuppose %s", lead ? lead : "", start);
  const char *gives = text_format(t, "%s%s gives %s", lead ? supposed : start, lead ? ". That" : "",
                                  in_turn(m, links, "; "));
  if (!ending && last->technique != BY_CASES)
    sentence_add(m, out,
                 links.count
                     ? text_format(t, "%s; but %s", gives, objection(m, last))
                     : text_format(t, "%sif %s, %s", lead ? lead : "", start, objection(m, last)));
  else
    sentence_add(m, out, links.count ? gives : supposed);
}

static void tell_words(const model *m, const char *start, phrase_list links, const move *last,
                       buffer *out) {
  task *t = m->subject.task;
  sentence_add(m, out, text_format(t, "suppose %s", start));
  if (links.count > 0)
    sentence_add(m, out, text_format(t, "then %s", in_turn(m, links, "; ")));
  if (last->technique != BY_CASES)
    sentence_add(m, out, text_format(t, "%s %s", links.count ? "but" : "then", objection(m, last)));
}

static void add_cells(const model *m, const move *made, row *to) {
  fact_list facts = facts_without(m, made->gives);
  for (const fact *f = facts.items; f != vec_end(&facts); f++) {
    cell c = {(int)f->variable, is_elimination(made) ? BY_ELIMINATION : source_of(m, made),
              form_of(m, *f) == FORM_EQUAL || form_of(m, *f) == FORM_CHOICES ? phrase_values(m, *f)
                                                                             : phrase_fact(m, *f)};
    to->kind = f->count > 1 ? NULL : to->kind;
    vec_push(m->subject.task, &to->cells, c);
  }
}

row chain_row(const model *m, const branch *failing) {
  task *t = m->subject.task;
  const move *last = &vec_last(&failing->why.moves);
  row r = {phrase_values(m, fact_of_atom(m, failing->atom)), .kind = "taken"};
  for (const move *made = failing->why.moves.items; made != last; made++)
    add_cells(m, made, &r);
  clash found = find_clash(m, last);
  cell wrong;
  int64_t value;
  if (found.count == 1 && found.items->holder >= 0) {
    wrong = (cell){m->owners[found.items->atom], phrase_rule(m, last->rule),
                   phrase_values(m, fact_of_atom(m, found.items->atom))};
    r.fault =
        text_format(t, "%s is %s", wrong.value, phrase_name(m, m->owners[found.items->holder]));
  } else if (last->rule && overflows(m, last, &wrong.variable, &value)) {
    wrong = (cell){wrong.variable, phrase_rule(m, last->rule), text_format(t, "%" PRId64, value)};
    r.kind = r.kind ? "out of range" : NULL;
    r.fault = text_format(t, "%s is out of range", phrase_name(m, wrong.variable));
  } else {
    r.kind = NULL;
    r.fault = found.count > 0 ? clash_text(m, last, found) : objection(m, last);
    return r;
  }
  vec_push(t, &r.cells, wrong);
  return r;
}

bool chain_names_bans(const model *m, const move *made) {
  int pair[2];
  return made->absurd && made->rule && made->rule->worked && made->technique != BY_COUNTING &&
         find_clash(m, made).count == 0 && !overflow(m, made) &&
         !algebra_equates_two(m, made, pair);
}

const char *chain_of(const model *m, const argument *why, const char *start, const char *lead) {
  task *t = m->subject.task;
  buffer out = {.task = t};
  const move *last = &vec_last(&why->moves);
  if (m->wording->manner == MANNER_CLUES)
    tell_words(m, start, links_of(m, why->moves.items, last), last, &out);
  else
    tell_sums(m, why, start, lead, &out);
  return buffer_text(&out);
}

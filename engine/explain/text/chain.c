// Each move of a case is cut down to what it gives and where that comes from. Only the last, which
// fails, says why.

#include "engine/explain/text/chain.h"

#include "engine/explain/reason/infer.h"
#include "engine/explain/text/algebra.h"
#include "engine/explain/text/sentence.h"

enum { MOST_CLASHES = 3 };

static bool is_elimination(const move *made) {
  return !made->absurd && (!made->rule || made->technique == BY_COUNTING);
}

// "column 3", "by size"
static const char *source_of(const model *m, const move *made) {
  const char *name = phrase_rule(m, made->rule);
  return move_is_by_size(m, made) ? text_format(m->subject.task, "%s, by size", name) : name;
}

static const char *link_of(const model *m, const move *made) {
  const char *own = phrase_application(m, made, true);
  return own ? own
             : text_format(m->subject.task, "%s (%s)", phrase_result(m, made), source_of(m, made));
}

// For all moves but the last. A run of eliminations makes one link.
static phrase_list links_of(const model *m, const argument *why) {
  task *t = m->subject.task;
  phrase_list links = {0}, run = {0};
  for (const move *made = why->moves.items; !made->absurd; made++) {
    if (!is_elimination(made)) {
      vec_push(t, &links, link_of(m, made));
      continue;
    }
    vec_push(t, &run, phrase_result(m, made));
    if (!is_elimination(made + 1)) {
      vec_push(t, &links, text_format(t, "%s (by elimination)", phrase_join(m, run)));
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
  move rest = {.technique = BY_DEFAULT};
  for (size_t i = 0; i < found.count; i++) {
    values[i] = m->values[found.items[i].atom];
    vec_push(t, &rest.exclusions, found.items[i]);
  }
  fact needed = {(size_t)m->owners[found.items[0].atom], values, found.count, NULL};
  const char *text = text_format(t, "%s = %s (%s)", phrase_name(m, (int)needed.variable),
                                 phrase_values(m, needed), phrase_rule(m, made->rule));
  if (found.count == 1 && found.items[0].holder >= 0)
    return text_format(t, "%s, which is %s", text,
                       phrase_name(m, m->owners[found.items[0].holder]));
  return text_format(t, "%s, but %s", text, phrase_join(m, sentence_grounds(m, &rest).texts));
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

static void tell_sums(const model *m, const char *start, phrase_list links, const move *last,
                      bool alone, buffer *out) {
  task *t = m->subject.task;
  clash found = find_clash(m, last);
  if (found.count > 0)
    vec_push(t, &links, clash_text(m, last, found));
  const char *gives = text_format(t, alone ? "suppose %s. That gives %s" : "%s gives %s", start,
                                  in_turn(m, links, ", then "));
  if (found.count == 0 && last->technique != BY_CASES)
    sentence_add(m, out,
                 links.count ? text_format(t, "%s, but %s", gives, objection(m, last))
                             : text_format(t, "if %s, %s", start, objection(m, last)));
  else
    sentence_add(m, out, links.count ? gives : text_format(t, "suppose %s", start));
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

const char *chain_of(const model *m, const argument *why, const char *start, bool alone) {
  task *t = m->subject.task;
  phrase_list links = links_of(m, why);
  buffer out = {.task = t};
  const move *last = &vec_last(&why->moves);
  if (m->wording->manner == MANNER_CLUES)
    tell_words(m, start, links, last, &out);
  else
    tell_sums(m, start, links, last, alone, &out);
  return buffer_text(&out);
}

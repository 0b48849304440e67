// A box puzzle is explained as a player would argue it: where the gems are, which statements are
// true, and the two rules of the room.

#include "frontends/wording.h"

#include "base/text.h"
#include "frontends/boxes/room.h"
#include "ir/node.h"

#include <string.h>

static const char *const ordinals[] = {"first", "second", "third", "fourth", "fifth"};

// "the blue statement", "the second black statement"
static const char *claim_name(const subject *s, const claim *c) {
  const room *r = s->puzzle;
  const box *b = &r->boxes.items[c->box];
  if (r->scene->noun_first)
    return b->count == 1 ? text_format(s->task, "the statement on %s", b->title)
                         : text_format(s->task, "statement %zu on %s", c->place + 1, b->title);
  if (b->count == 1)
    return text_format(s->task, "the %s statement", b->name);
  if (c->place < COUNT_OF(ordinals))
    return text_format(s->task, "the %s %s statement", ordinals[c->place], b->name);
  return text_format(s->task, "%s statement %zu", b->name, c->place + 1);
}

static const char *claim_quoted(const subject *s, const claim *c) {
  return text_format(s->task, "%s (“%s”)", claim_name(s, c),
                     *c->label ? c->label : claim_formula(s->task, c));
}

static void set_out(const subject *s, page *out) {
  const room *r = s->puzzle;
  page_heading(out, "The statements");
  for (const box *b = r->boxes.items; b < vec_end(&r->boxes); b++) {
    for (const claim *c = b->claims; c < b->claims + b->count; c++)
      page_item(out, 0, 0, "%s: %s%s", c->name, *c->label ? c->label : claim_formula(s->task, c),
                c->is_opinion ? " (an opinion, which may be true or false)" : "");
    if (b->count == 0)
      page_item(out, 0, 0, "%s is blank", b->title);
  }
  page_gap(out);
  page_say(out, TONE_PLAIN, "Exactly one %s holds the %s.%s", r->scene->noun, r->scene->prize,
           r->parlor_rules ? " At least one box shows only true statements, and at least one shows "
                             "only false ones."
                           : "");
  for (size_t i = 0; i < ir_constraint_count(s->graph); i++) {
    const ir_constraint *c = ir_constraint_at(s->graph, i);
    if (c->role == ROLE_PREMISE && r->story)
      page_say(out, TONE_PLAIN, "We are also told %s: “%s”.", c->name, c->sentence);
    else if (c->role == ROLE_PREMISE)
      page_say(out, TONE_PLAIN, "We are also told, in %s: %s", c->name, c->sentence);
  }
}

static const char *state_gems(const subject *s, fact f) {
  const room *r = s->puzzle;
  bool deny = f.count > 1 && 2 * f.count > r->boxes.count && f.count < r->boxes.count;
  VEC(const char *) names = {0};
  for (size_t i = 0, next = 0; i < r->boxes.count; i++) {
    bool listed = next < f.count && f.values[next] == (int64_t)i;
    next += listed;
    if (listed != deny)
      vec_push(s->task, &names, r->boxes.items[i].name);
  }
  const char *verb = deny ? text_format(s->task, "%s not", r->scene->is) : NULL;
  const char *boxes = scene_boxes(s->task, r->scene, names.items, names.count);
  return text_format(s->task, "the %s", scene_place(s->task, r->scene, verb, boxes));
}

// The claims' variables are the last, in order.
static const claim *claim_of(const room *r, size_t variable) {
  bool is_truth = r->claim_count > 0 && variable >= r->claims[0].variable;
  return is_truth ? &r->claims[variable - r->claims[0].variable] : NULL;
}

static const char *truth_name(bool truth) {
  return truth ? "true" : "false";
}

static const char *state(const subject *s, fact f) {
  const claim *c = claim_of(s->puzzle, f.variable);
  if (c && f.count == 1)
    return text_format(s->task, "%s is %s", claim_name(s, c), truth_name(f.values[0]));
  return f.variable == GEMS_VARIABLE ? state_gems(s, f) : NULL;
}

static const char *cite(const subject *s, const ir_constraint *const *constraints, size_t count) {
  const room *r = s->puzzle;
  const char **names = NEW_ARRAY(s->task, const char *, count);
  for (size_t i = 0; i < count; i++) {
    const ir_constraint *c = constraints[i];
    names[i] = c->role == ROLE_CLAIM     ? claim_name(s, &r->claims[c->index])
               : c->role == ROLE_PREMISE ? c->name
                                         : text_format(s->task, "the rule of the %s box",
                                                       truth_name(c->role == ROLE_SOME_BOX_TRUE));
  }
  return text_list(s->task, names, count, "and");
}

static bool has_title(const ir_constraint *c) {
  return c->role != ROLE_PREMISE;
}

// Facts, split into the one about a claim's own truth and the others.
typedef struct sorted_facts {
  const fact *own;
  const char *others; // as one clause; "" if there are none
} sorted_facts;

// Statements with the same truth share a clause.
static sorted_facts sort_facts(const subject *s, fact_list facts, const claim *c) {
  task *t = s->task;
  sorted_facts sorted = {0};
  VEC(const char *) others = {0}, claims[2] = {0};
  for (size_t k = 0; k < facts.count; k++) {
    const fact *f = &facts.items[k];
    const claim *about = claim_of(s->puzzle, f->variable);
    if (c && about == c)
      sorted.own = f;
    else if (about)
      vec_push(t, &claims[f->values[0]], claim_name(s, about));
    else
      vec_push(t, &others, f->text);
  }
  for (int truth = 1; truth >= 0; truth--)
    if (claims[truth].count > 0)
      vec_push(t, &others,
               text_format(t, "%s %s %s",
                           text_list(t, claims[truth].items, claims[truth].count, "and"),
                           claims[truth].count > 1 ? "are" : "is", truth_name(truth)));
  sorted.others = text_list(t, others.items, others.count, "and");
  return sorted;
}

static bool mentions(const term *a, size_t variable, bool *seen) {
  if (seen[a->id])
    return false;
  seen[a->id] = true;
  for (size_t i = 0; i < a->count; i++)
    if (mentions(a->operands[i], variable, seen))
      return true;
  return a->kind == TERM_VARIABLE && a->variable == variable;
}

// Whether it speaks of its own truth.
static bool is_circular(const subject *s, const claim *c) {
  const room *r = s->puzzle;
  bool *seen = NEW_ARRAY(s->task, bool, term_count(r->program->evaluator->terms));
  return mentions(c->when_true, c->variable, seen);
}

static const char *since(task *t, const char *grounds, const char *clause) {
  return *grounds ? text_format(t, "since %s, %s", grounds, clause) : clause;
}

static const char *claim_fails(const subject *s, const claim *c, sorted_facts known) {
  task *t = s->task;
  const char *name = claim_quoted(s, c);
  if (!known.own)
    return text_format(t, "%s %s itself, whether true or false", name,
                       *known.others ? "would then contradict" : "contradicts");
  bool truth = known.own->values[0];
  if (c->if_false)
    return text_format(t, "%s cannot be %s", name, truth_name(truth));
  return text_format(t, "%s would be %s, not %s", name, truth_name(!truth), truth_name(truth));
}

static const char *apply_claim(const subject *s, const application *use, bool brief) {
  task *t = s->task;
  const claim *c = &((const room *)s->puzzle)->claims[use->constraint->index];
  sorted_facts known = sort_facts(s, use->known, c), derived = sort_facts(s, use->derived, c);
  const char *name = brief ? claim_name(s, c) : claim_quoted(s, c);
  const char *grounds = brief ? "" : known.others;
  if (use->derived.count == 0)
    return since(t, grounds, claim_fails(s, c, known));
  if (known.own && brief)
    return text_format(t, "%s (by %s)", derived.others, name);
  if (known.own)
    return text_format(t, "since %s is %s%s%s, %s", name, truth_name(known.own->values[0]),
                       *grounds ? " and " : "", grounds, derived.others);
  if (!derived.own)
    return since(t, grounds,
                 text_format(t,
                             brief ? "%s (or %s would contradict itself)"
                                   : "%s: otherwise %s would contradict itself, true or false",
                             derived.others, name));
  bool truth = derived.own->values[0];
  const char *clause =
      text_format(t, "%s is %s%s", name, use->known.count ? "" : "plainly ", truth_name(truth));
  if (c->if_false)
    clause =
        text_format(t, "%s cannot be %s, so it is %s", name, truth_name(!truth), truth_name(truth));
  else if ((*derived.others || use->known.count == 0) && is_circular(s, c))
    clause =
        text_format(t, "%s must be %s, or it would contradict itself", name, truth_name(truth));
  if (*derived.others)
    clause = text_format(t, "%s, and so %s", clause, derived.others);
  return since(t, grounds, clause);
}

static const char *apply_rule(const subject *s, const application *use, bool brief) {
  task *t = s->task;
  const char *truth = truth_name(use->constraint->role == ROLE_SOME_BOX_TRUE);
  const char *known = sort_facts(s, use->known, NULL).others;
  const char *derived = sort_facts(s, use->derived, NULL).others;
  if (use->derived.count == 0)
    return since(t, brief ? "" : known,
                 text_format(t, "no box shows only %s statements, as one must", truth));
  if (brief)
    return text_format(t, "%s (some box must be all %s)", derived, truth);
  const room *r = s->puzzle;
  const char *only =
      room_box_text(t, r, &r->boxes.items[claim_of(r, use->derived.items[0].variable)->box]);
  return text_format(t, "some box must show only %s statements. %s%s%s only be %s, so %s", truth,
                     *known ? "Since " : "", known, *known ? ", that can" : "That can", only,
                     derived);
}

static const char *apply(const subject *s, const application *use, bool brief) {
  if (use->constraint->role == ROLE_PREMISE)
    return NULL;
  return (use->constraint->role == ROLE_CLAIM ? apply_claim : apply_rule)(s, use, brief);
}

// A box's name alone says that the gems are there.
static const char *candidate(const subject *s, const char *text) {
  return strchr(text, '=') ? NULL : text_format(s->task, "gems=%s", text);
}

static const char *case_label(const subject *s, const int64_t *values, json_t *object) {
  task *t = s->task;
  const room *r = s->puzzle;
  const char *gems = r->boxes.items[values[GEMS_VARIABLE]].name;
  json_t *truths = object ? json_put(t, object, "truth", json_object()) : NULL;
  if (object)
    json_put(t, object, "gems", json_string(gems));
  buffer label = {.task = t};
  buffer_printf(&label, "%s %s %s:", r->scene->prize, r->scene->in,
                r->boxes.items[values[GEMS_VARIABLE]].title);
  for (const box *b = r->boxes.items; b < vec_end(&r->boxes); b++) {
    json_t *list = truths ? json_put(t, truths, b->name, json_array()) : NULL;
    buffer_printf(&label, "%s %s %s", b == r->boxes.items ? "" : ",", b->title,
                  b->count ? "" : "-");
    for (const claim *c = b->claims; c < b->claims + b->count; c++) {
      buffer_add(&label, values[c->variable] ? "T" : "F");
      if (list)
        json_push(t, list, json_boolean(values[c->variable]));
    }
  }
  for (size_t v = GEMS_VARIABLE + 1; v < ir_variable_count(s->graph) && !claim_of(r, v); v++)
    buffer_printf(&label, ", %s = %s", r->program->variables.items[v].about.name,
                  value_text(t, eval_variable(eval_case(r->program, t, values), v)));
  return buffer_text(&label);
}

const wording boxes_wording = {
    .set_out = set_out,
    .state = state,
    .cite = cite,
    .has_title = has_title,
    .apply = apply,
    .candidate = candidate,
    .case_label = case_label,
};

// Walks down a term, at each operator into the operands that settle its value. Where an agent
// fails to know something, the walk moves to a world that the agent cannot rule out and goes on
// there, in the conditional. What does not speak of knowledge is settled by the unknowns it reads.

#include "frontends/knowledge/explain/witness.h"

#include "frontends/knowledge/explain/formula.h"
#include "frontends/knowledge/explain/outlook.h"
#include "frontends/knowledge/probe.h"
#include "frontends/knowledge/set.h"

enum {
  OPTIONS_MOST = 4, // worlds named in one breath
  REASONS_MOST = 2, // operands gone into, where all of them count
  HOPS_MOST = 4,    // of a chain of doubts
  CLAUSES_MOST = 12,
};

typedef struct witness {
  const narrator *n;
  buffer text;
  size_t clauses;   // so far
  const stage *now; // at which the line is heard
  bool looked_back; // since the last clause about `now`
} witness;

// Where the walk stands.
typedef struct scene {
  const stage *at;
  const int64_t *world;
  bool supposed; // the world is one that an agent only cannot rule out
} scene;

static void give_reason(witness *w, const term *a, scene here);

static bool holds(const witness *w, const term *a, scene here) {
  return number_sign(probe_term(w->n->task, here.at, here.world, a)) != 0;
}

static const char *agent_name(const witness *w, size_t agent) {
  return w->n->k->program->agents.items[agent];
}

static const char *agents_text(const witness *w, const term *a) {
  return team_text(w->n, team_of(a));
}

// Facts

static void mark_terms(task *t, const term *a, set_word *marked) {
  if (set_has(marked, a->id))
    return;
  task_poll(t);
  set_add(marked, a->id);
  for (size_t i = 0; i < a->count; i++)
    mark_terms(t, a->operands[i], marked);
}

static set_word *no_terms(const narrator *n) {
  return NEW_ARRAY(n->task, set_word, set_words(term_count(n->k->program->evaluator->terms)));
}

static size_t variable_beneath(const term *a) {
  for (size_t i = 0; a->kind != TERM_VARIABLE && i < a->count; i++)
    if (!term_is_constant(a->operands[i]))
      return variable_beneath(a->operands[i]);
  return a->id;
}

// The unknowns that a term reads. If that is all of them, arrays stay whole.
static quantity_list unknowns_read(const narrator *n, const term *a) {
  set_word *marked = no_terms(n);
  mark_terms(n->task, a, marked);
  quantity_list read = {0};
  for (size_t i = 0; i < n->scalars.count; i++) {
    const quantity *q = &n->scalars.items[i];
    if (q->keys.count && set_has(marked, variable_beneath(q->keys.items[0])))
      vec_push(n->task, &read, *q);
  }
  return read.count == n->scalars.count ? n->unknowns : read;
}

static void state_facts(witness *w, const term *a, scene here) {
  quantity_list read = unknowns_read(w->n, a);
  w->clauses++;
  const char *truth = holds(w, a, here) ? "true" : "false";
  if (!read.count) {
    buffer_printf(&w->text, "it is %s whatever the world", truth);
    return;
  }
  buffer_add(&w->text, facts_text(w->n, read, here.world));
  const bool bare = (a->kind == TERM_NOT ? a->operands[0] : a)->kind == TERM_VARIABLE;
  const char *formula = formula_of_term(w->n->task, w->n->k->program, a);
  if (formula && term_is_condition(a) && !bare)
    buffer_printf(&w->text, ", which makes %s %s", formula, truth);
}

// Knowing

// " b" for knowsValue(A, b), and "" if the operands are all the unknowns.
static const char *object_text(const witness *w, const term *a) {
  const narrator *n = w->n;
  set_word *asked = no_terms(n), *named = no_terms(n);
  for (size_t i = 0; i < a->count; i++)
    set_add(asked, a->operands[i]->id);
  text_vector names = {0};
  for (size_t i = 0; i < n->scalars.count; i++) {
    term_list keys = n->scalars.items[i].keys;
    if (keys.count != 1 || !set_has(asked, keys.items[0]->id))
      continue;
    set_add(named, keys.items[0]->id);
    vec_push(n->task, &names, n->scalars.items[i].name);
  }
  if (names.count == n->scalars.count)
    return "";
  for (size_t i = 0; i < a->count; i++)
    if (!set_has(named, a->operands[i]->id))
      return " the value in question";
  return text_format(n->task, " %s", some_text(n, names.items, names.count, OPTIONS_MOST, "and"));
}

static bool has_been_shown(const stage *at, team agents) {
  for (const stage *s = at->last_private; s; s = s->parent->last_private)
    if (revelation_reaches(&s->revealed, agents))
      return true;
  return at->shown != NULL;
}

// ", which could be 2 * 26 or 4 * 13", for some of the worlds that the term's agents allow, or
// `only` for them all.
static void say_options(witness *w, const term *a, scene here, const char *options, bool only) {
  const size_t agent = a->agents[0];
  const char *verb = only ? "leaves only" : "leaves open";
  if (a->agent_count == 1 && outlook_is_one_value(w->n, agent))
    verb = only ? "can only be" : "could be";
  const char *when = only && !count_equal(here.at->count, w->n->start->count) ? "by now " : "";
  buffer_printf(&w->text, ", which %s%s %s",
                has_been_shown(here.at, team_of(a)) ? "with what has been revealed " : when, verb,
                options);
}

static void say_who_sees(witness *w, const term *a, scene here) {
  if (a->agent_count > 1)
    buffer_printf(&w->text, "%s pool what they see", agents_text(w, a));
  else
    buffer_printf(&w->text, "%s %s %s", agents_text(w, a), here.supposed ? "would see" : "sees",
                  outlook_sight(w->n, a->agents[0], here.world));
}

// The first of the doubts after the world in hand, going round, that differs from it in an operand.
static const int64_t *dissenter(const witness *w, const term *a, scene here, world_set doubts) {
  task *t = w->n->task;
  const world_set others =
      worlds_minus(t, doubts, worlds_agreeing(w->n, doubts, operands_of(a), here.at, here.world));
  const world_list later = worlds_list(t, others, (excerpt){.most = 1, .from = here.world});
  return later.count ? later.values : worlds_first(t, others);
}

static void reason_for_values(witness *w, const term *a, scene here) {
  const narrator *n = w->n;
  const size_t agent = a->agents[0];
  const world_set doubts = outlook_doubts(n, here.at, team_of(a), here.world);
  const bool known = holds(w, a, here);
  const char *options = known || count_capped(worlds_count(n->task, doubts)) <= OPTIONS_MOST
                            ? outlook_options(n, agent, doubts, OPTIONS_MOST)
                            : text_format(n->task, "%s or %s", outlook_option(n, agent, here.world),
                                          outlook_option(n, agent, dissenter(w, a, here, doubts)));
  const char *who = agents_text(w, a), *object = object_text(w, a);
  if (here.supposed)
    buffer_printf(&w->text, "%s would %shave known%s, seeing %s", who, known ? "" : "not ", object,
                  outlook_sight(w->n, a->agents[0], here.world));
  else
    say_who_sees(w, a, here);
  say_options(w, a, here, options, known);
  if (!here.supposed)
    buffer_printf(&w->text, ", so %s %s%s", who, known ? "knows" : "does not know", object);
}

static void reason_for_knowing(witness *w, const term *a, scene here) {
  const term *fact = a->operands[0];
  const world_set doubts = outlook_doubts(w->n, here.at, team_of(a), here.world);
  say_who_sees(w, a, here);
  if (!holds(w, a, here)) {
    const int64_t *other = dissenter(w, a, here, doubts);
    say_options(w, a, here, outlook_option(w->n, a->agents[0], other), false);
    buffer_add(&w->text, ", and then ");
    give_reason(w, fact, (scene){here.at, other, true});
    return;
  }
  say_options(w, a, here, outlook_options(w->n, a->agents[0], doubts, OPTIONS_MOST), true);
  if (fact->modal) {
    const bool several = count_capped(worlds_count(w->n->task, doubts)) > 1;
    buffer_add(&w->text, several ? ", and each of those is like this one: " : ", where ");
    give_reason(w, fact, here);
    return;
  }
  const char *formula = formula_of_term(w->n->task, w->n->k->program, fact);
  if (formula)
    buffer_printf(&w->text, ", so %s that %s",
                  a->agent_count > 1 ? "together they know"
                                     : text_format(w->n->task, "%s knows", agents_text(w, a)),
                  formula);
  else
    buffer_add(&w->text, ", and that leaves no doubt");
}

static void reason_for_common(witness *w, const term *a, scene here) {
  if (holds(w, a, here)) {
    buffer_printf(&w->text, "no chain of doubts among %s leads to a world that says otherwise",
                  agents_text(w, a));
    return;
  }
  chain doubts = here.at->alive.universe->how->chain_to_doubt(w->n->task, here.at, a, here.world);
  for (size_t i = 0; i < doubts.count; i++) {
    if (i + 1 == HOPS_MOST && doubts.count > HOPS_MOST) {
      buffer_printf(&w->text, "after %zu more such steps ", doubts.count - HOPS_MOST);
      i = doubts.count - 1;
    }
    buffer_printf(&w->text, "%s cannot rule out %s, %s ", agent_name(w, doubts.items[i].agent),
                  world_text(w->n, doubts.items[i].world),
                  i + 1 < doubts.count ? "where" : "and then");
  }
  give_reason(w, a->operands[0], (scene){here.at, vec_last(&doubts).world, true});
}

// Time

static void reason_for_after(witness *w, const term *a, scene here) {
  if (!holds(w, a->operands[0], here)) {
    buffer_add(&w->text, "the announcement could not be made, since ");
    give_reason(w, a->operands[0], here);
    return;
  }
  here.at = stage_announce(here.at, a->operands[0]);
  buffer_printf(&w->text, "the announcement would leave %s, and then ",
                world_count_text(w->n->task, here.at->count));
  give_reason(w, a->operands[1], here);
}

static void reason_from_the_past(witness *w, const term *a, scene here) {
  moment then = moment_of(a, here.at);
  if (then.stage && then.stage != here.at) {
    bool first = then.stage == w->n->story->model->start;
    buffer_add(&w->text, first ? "at the start, " : "earlier, ");
    here.at = then.stage;
    w->looked_back = true;
  }
  give_reason(w, then.term, here);
}

// Other operators

// One false operand settles an &&, and one true operand an ||. Otherwise all count.
static void reason_from_operands(witness *w, const term *a, scene here) {
  if (a->kind == TERM_AND || a->kind == TERM_OR)
    for (size_t i = 0; i < a->count; i++)
      if (holds(w, a->operands[i], here) == (a->kind == TERM_OR)) {
        give_reason(w, a->operands[i], here);
        return;
      }
  size_t given = 0;
  for (size_t i = 0; i < a->count; i++) {
    if (term_is_constant(a->operands[i]))
      continue;
    if (given++ == REASONS_MOST || (given > 1 && w->clauses >= CLAUSES_MOST)) {
      buffer_add(&w->text, "; and so on");
      return;
    }
    if (given > 1)
      buffer_add(&w->text,
                 w->looked_back && here.at == w->now ? "; and as things are now, " : "; and ");
    w->looked_back = w->looked_back && here.at != w->now;
    give_reason(w, a->operands[i], here);
  }
}

// Whether the term speaks of nothing but what the agent knows or knew. `seen` marks those visited.
static bool is_own_knowledge(const term *a, size_t agent, set_word *seen) {
  if (set_has(seen, a->id) || term_is_constant(a))
    return true;
  set_add(seen, a->id);
  if (a->agent_count || !a->modal || a->kind == TERM_AFTER)
    return a->agent_count == 1 && a->agents[0] == agent;
  for (size_t i = 0; i < a->count; i++)
    if (!is_own_knowledge(a->operands[i], agent, seen))
      return false;
  return true;
}

// Nobody knows what is false. And agents who say what they know about their own knowledge need no
// other reason than that knowledge.
static bool operand_is_reason_enough(const witness *w, const term *a, scene here) {
  if (a->kind != TERM_KNOWS && a->kind != TERM_COMMON)
    return false;
  return !holds(w, a->operands[0], here) ||
         (a->agent_count == 1 && is_own_knowledge(a->operands[0], a->agents[0], no_terms(w->n)));
}

static void give_reason(witness *w, const term *a, scene here) {
  if (!a->modal)
    state_facts(w, a, here);
  else if (operand_is_reason_enough(w, a, here))
    give_reason(w, a->operands[0], here);
  else if (a->kind < TERM_KNOWS)
    reason_from_operands(w, a, here);
  else if (a->kind == TERM_BEFORE || a->kind == TERM_INITIALLY)
    reason_from_the_past(w, a, here);
  else if (++w->clauses > CLAUSES_MOST)
    buffer_add(&w->text, "the reasoning goes on in the same way");
  else if (a->kind == TERM_KNOWS_VALUE)
    reason_for_values(w, a, here);
  else if (a->kind == TERM_KNOWS)
    reason_for_knowing(w, a, here);
  else if (a->kind == TERM_COMMON)
    reason_for_common(w, a, here);
  else
    reason_for_after(w, a, here);
}

const char *witness_text(const narrator *n, size_t index, const int64_t *world) {
  const stage *at = story_stage(n->story, index);
  witness w = {.n = n, .text = {.task = n->task}, .now = at};
  give_reason(&w, n->story->lines.items[index].condition, (scene){at, world, false});
  return buffer_text(&w.text);
}

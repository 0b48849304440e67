// Applies rules in the order in which a person would reach for them: whatever settles a variable
// comes first, by a single rule before one that combines others, and then what merely narrows one.
// Much of what is logged will prove needless; argument.c keeps the rest.

#include "engine/explain/reason/propagate.h"

#include "engine/explain/reason/infer.h"

enum { SETTLING, DERIVED, NARROWING, TIER_COUNT };

// Two bounds can chase each other through a large domain, which nobody wants to read.
enum { NARROWINGS_PER_RULE = 6 };

typedef struct agenda {
  int_list waiting[TIER_COUNT]; // rules
  size_t next[TIER_COUNT];
  bool *listed[TIER_COUNT];
  size_t noticed;  // how much of the trail has been followed up
  size_t *cleared; // for each variable, the last run in which its value was taken from the others
  size_t run;
  bool halts; // at the first move that settles something
  bool halted;
} agenda;

static agenda *fresh_agenda(trail *tr, size_t noticed) {
  if (!tr->agenda) {
    tr->agenda = NEW(tr->task, agenda);
    tr->agenda->cleared = NEW_ARRAY(tr->task, size_t, (size_t)tr->model->variable_count);
    for (int tier = 0; tier < TIER_COUNT; tier++)
      tr->agenda->listed[tier] = NEW_ARRAY(tr->task, bool, tr->model->rules.count);
  }
  agenda *a = tr->agenda;
  for (int tier = 0; tier < TIER_COUNT; tier++) {
    for (size_t i = a->next[tier]; i < a->waiting[tier].count; i++)
      a->listed[tier][a->waiting[tier].items[i]] = false;
    a->waiting[tier].count = a->next[tier] = 0;
  }
  a->noticed = noticed;
  a->halts = a->halted = false;
  a->run++;
  return a;
}

static void list_in(trail *tr, int tier, int index) {
  if (!tr->agenda->listed[tier][index]) {
    tr->agenda->listed[tier][index] = true;
    vec_push(tr->task, &tr->agenda->waiting[tier], index);
  }
}

static void list_rule(trail *tr, int index) {
  const rule *r = &tr->model->rules.items[index];
  if (trail_allows(tr, r) &&
      (!tr->sparing || tr->depth > 0 || r->part_count == 0 || rule_unknowns(tr->model, r) <= 1))
    list_in(tr, rule_is_derived(r) ? DERIVED : SETTLING, index);
}

static bool exclude(trail *tr, exclusion why) {
  int variable = tr->model->owners[why.atom], left = tr->left[variable].count;
  trail_begin(tr, (entry){.technique = left <= 2 ? BY_DEFAULT : BY_EXCLUSION,
                          .rule = why.rule,
                          .variable = variable,
                          .absurd = left == 1});
  trail_rule_out(tr, why.atom);
  tr->excluded[why.atom] = why;
  return left > 1;
}

// Takes a fixed variable's value from the others in an all-different rule.
static bool take_value(trail *tr, const rule *r, int variable) {
  const quantity *variables = tr->model->variables;
  int holder = tr->left[variable].first;
  int image = r->images[rule_place(r, variable)][holder - variables[variable].first];
  for (int i = 0; i < r->arity; i++) {
    domain left = tr->left[r->scope[i]];
    int first = variables[r->scope[i]].first;
    tr->effort += (uint64_t)left.count;
    for (int atom = left.first; atom <= left.last; atom++)
      if (r->images[i][atom - first] == image && !tr->out[atom] && atom != holder &&
          !exclude(tr, (exclusion){atom, r, holder}))
        return false;
  }
  return true;
}

static bool notice(trail *tr, int variable) {
  const int_list *rules = &tr->model->variables[variable].rules;
  bool newly_fixed =
      trail_is_fixed(tr, variable) && tr->agenda->cleared[variable] != tr->agenda->run;
  if (newly_fixed)
    tr->agenda->cleared[variable] = tr->agenda->run;
  tr->effort += rules->count;
  for (size_t i = 0; i < rules->count; i++) {
    const rule *r = &tr->model->rules.items[rules->items[i]];
    list_rule(tr, rules->items[i]);
    if (newly_fixed && r->kind == RULE_DISTINCT && trail_allows(tr, r) &&
        !take_value(tr, r, variable))
      return false;
  }
  return true;
}

static bool notice_changes(trail *tr) {
  for (int last = -1; tr->agenda->noticed < tr->removed.count;) {
    int variable = tr->model->owners[tr->removed.items[tr->agenda->noticed++]];
    if (variable != last && !notice(tr, variable))
      return false;
    last = variable;
  }
  return true;
}

// Outside a case an equation with several open terms takes a sentence or two, which may be wasted.
// One with a single letter is always worth a look.
static bool is_left_to_planner(const trail *tr, const rule *r) {
  if (!tr->sparing || tr->depth > 0 || tr->narrows || tr->agenda->halts || r->kind != RULE_EQUATION)
    return false;
  return trail_count_open(tr, r) > 2 && rule_unknowns(tr->model, r) > 1;
}

static bool apply(trail *tr, int index, int tier) {
  const rule *r = &tr->model->rules.items[index];
  technique how;
  deduction seen = infer_most(tr, r, &how);
  if (!seen.absurd && (seen.count == 0 || is_left_to_planner(tr, r)))
    return true;
  if (!seen.absurd && r->arity == 1 && seen.count == 1 && !rule_is_derived(r) &&
      tr->left[r->scope[0]].count > 2)
    return exclude(tr, (exclusion){seen.atoms[0], r, -1});
  bool narrows = !seen.absurd && !deduction_settles(tr, seen);
  bool may_narrow = tr->narrows || tr->agenda->halts;
  if (narrows && may_narrow && tier != NARROWING)
    list_in(tr, NARROWING, index);
  if (narrows && tier != NARROWING)
    return true;
  tr->agenda->halted = tr->agenda->halts && !narrows;
  trail_begin(tr, (entry){.technique = how, .rule = r, .absurd = seen.absurd});
  size_t count = how == BY_COUNTING ? deduction_run(tr, seen, 0) : seen.count;
  for (size_t i = 0; i < count && !seen.absurd; i++)
    trail_rule_out(tr, seen.atoms[i]);
  return !seen.absurd;
}

static bool work_through(trail *tr) {
  agenda *a = tr->agenda;
  size_t narrowings = NARROWINGS_PER_RULE * tr->model->rules.count;
  while (notice_changes(tr)) {
    int tier = 0;
    while (tier < TIER_COUNT && a->next[tier] == a->waiting[tier].count)
      tier++;
    if (tier == TIER_COUNT || (tier == NARROWING && narrowings == 0) || trail_is_spent(tr))
      return true;
    int index = a->waiting[tier].items[a->next[tier]++];
    size_t logged = tr->log.count;
    a->listed[tier][index] = false;
    if (!apply(tr, index, tier))
      return false;
    if (a->halted)
      return true;
    narrowings -= tier == NARROWING && tr->log.count > logged;
  }
  return false;
}

bool propagate_all(trail *tr) {
  const model *m = tr->model;
  fresh_agenda(tr, tr->removed.count);
  for (size_t r = 0; r < m->rules.count; r++)
    if (m->rules.items[r].arity <= 1)
      list_rule(tr, (int)r);
  for (size_t r = 0; r < m->rules.count; r++)
    list_rule(tr, (int)r);
  for (int v = 0; v < m->variable_count; v++)
    if (trail_is_fixed(tr, v) && !notice(tr, v))
      return false;
  return work_through(tr);
}

bool propagate_until_settled(trail *tr) {
  fresh_agenda(tr, tr->removed.count)->halts = true;
  for (size_t r = 0; r < tr->model->rules.count; r++)
    list_rule(tr, (int)r);
  return work_through(tr);
}

bool propagate(trail *tr) {
  fresh_agenda(tr, vec_last(&tr->log).start);
  return work_through(tr);
}

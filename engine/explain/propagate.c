// Applies rules in the order in which a person would reach for them: whatever settles a variable
// comes first, by a single rule before one that combines others, and then what merely narrows one.
// Much of what is logged will prove needless; argument.c keeps the rest.

#include "engine/explain/propagate.h"

#include "engine/explain/infer.h"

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

static agenda *fresh_agenda(board *b, size_t noticed) {
  if (!b->agenda) {
    b->agenda = NEW(b->task, agenda);
    b->agenda->cleared = NEW_ARRAY(b->task, size_t, (size_t)b->model->variable_count);
    for (int tier = 0; tier < TIER_COUNT; tier++)
      b->agenda->listed[tier] = NEW_ARRAY(b->task, bool, b->model->rules.count);
  }
  agenda *a = b->agenda;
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

static void list_in(board *b, int tier, int index) {
  if (!b->agenda->listed[tier][index]) {
    b->agenda->listed[tier][index] = true;
    vec_push(b->task, &b->agenda->waiting[tier], index);
  }
}

static void list_rule(board *b, int index) {
  const rule *r = &b->model->rules.items[index];
  if (board_allows(b, r))
    list_in(b, rule_is_derived(r) ? DERIVED : SETTLING, index);
}

static bool exclude(board *b, exclusion why) {
  int variable = b->model->owners[why.atom], left = b->left[variable].count;
  board_begin(b, (entry){.technique = left <= 2 ? BY_DEFAULT : BY_EXCLUSION,
                         .rule = why.rule,
                         .variable = variable,
                         .absurd = left == 1});
  board_rule_out(b, why.atom);
  b->excluded[why.atom] = why;
  return left > 1;
}

// Takes a fixed variable's value from the others in an all-different rule.
static bool take_value(board *b, const rule *r, int variable) {
  const quantity *variables = b->model->variables;
  int holder = b->left[variable].first;
  int image = r->images[rule_place(r, variable)][holder - variables[variable].first];
  for (int i = 0; i < r->arity; i++) {
    extent left = b->left[r->scope[i]];
    int first = variables[r->scope[i]].first;
    b->effort += (uint64_t)left.count;
    for (int atom = left.first; atom <= left.last; atom++)
      if (r->images[i][atom - first] == image && !b->out[atom] && atom != holder &&
          !exclude(b, (exclusion){atom, r, holder}))
        return false;
  }
  return true;
}

static bool notice(board *b, int variable) {
  const int_list *rules = &b->model->variables[variable].rules;
  bool newly_fixed = board_is_fixed(b, variable) && b->agenda->cleared[variable] != b->agenda->run;
  if (newly_fixed)
    b->agenda->cleared[variable] = b->agenda->run;
  b->effort += rules->count;
  for (size_t i = 0; i < rules->count; i++) {
    const rule *r = &b->model->rules.items[rules->items[i]];
    list_rule(b, rules->items[i]);
    if (newly_fixed && r->kind == RULE_DISTINCT && board_allows(b, r) &&
        !take_value(b, r, variable))
      return false;
  }
  return true;
}

static bool notice_changes(board *b) {
  for (int last = -1; b->agenda->noticed < b->trail.count;) {
    int variable = b->model->owners[b->trail.items[b->agenda->noticed++]];
    if (variable != last && !notice(b, variable))
      return false;
    last = variable;
  }
  return true;
}

static bool apply(board *b, int index, int tier) {
  const rule *r = &b->model->rules.items[index];
  technique how;
  insight seen = infer_most(b, r, &how);
  if (!seen.absurd && seen.count == 0)
    return true;
  if (!seen.absurd && r->arity == 1 && seen.count == 1 && !rule_is_derived(r) &&
      b->left[r->scope[0]].count > 2)
    return exclude(b, (exclusion){seen.atoms[0], r, -1});
  bool narrows = !seen.absurd && !insight_settles(b, seen);
  bool may_narrow = b->narrows || b->agenda->halts;
  if (narrows && may_narrow && tier != NARROWING)
    list_in(b, NARROWING, index);
  if (narrows && tier != NARROWING)
    return true;
  b->agenda->halted = b->agenda->halts && !narrows;
  board_begin(b, (entry){.technique = how, .rule = r, .absurd = seen.absurd});
  size_t count = how == BY_COUNTING ? insight_run(b, seen, 0) : seen.count;
  for (size_t i = 0; i < count && !seen.absurd; i++)
    board_rule_out(b, seen.atoms[i]);
  return !seen.absurd;
}

static bool work_through(board *b) {
  agenda *a = b->agenda;
  size_t narrowings = NARROWINGS_PER_RULE * b->model->rules.count;
  while (notice_changes(b)) {
    int tier = 0;
    while (tier < TIER_COUNT && a->next[tier] == a->waiting[tier].count)
      tier++;
    if (tier == TIER_COUNT || (tier == NARROWING && narrowings == 0) || board_is_spent(b))
      return true;
    int index = a->waiting[tier].items[a->next[tier]++];
    size_t logged = b->log.count;
    a->listed[tier][index] = false;
    if (!apply(b, index, tier))
      return false;
    if (a->halted)
      return true;
    narrowings -= tier == NARROWING && b->log.count > logged;
  }
  return false;
}

bool propagate_all(board *b) {
  const model *m = b->model;
  fresh_agenda(b, b->trail.count);
  for (size_t r = 0; r < m->rules.count; r++)
    if (m->rules.items[r].arity <= 1)
      list_rule(b, (int)r);
  for (size_t r = 0; r < m->rules.count; r++)
    list_rule(b, (int)r);
  for (int v = 0; v < m->variable_count; v++)
    if (board_is_fixed(b, v) && !notice(b, v))
      return false;
  return work_through(b);
}

bool propagate_until_settled(board *b) {
  fresh_agenda(b, b->trail.count)->halts = true;
  for (size_t r = 0; r < b->model->rules.count; r++)
    list_rule(b, (int)r);
  return work_through(b);
}

bool propagate(board *b) {
  fresh_agenda(b, vec_last(&b->log).start);
  return work_through(b);
}
